import { waypointTool } from '../../editing/stops.ts';
import type { NavMeshData, Point } from '../../engine/index.ts';
import type { MeshMap } from '../../scene/map-data.ts';
import type { MeshGeometry } from './geometry.ts';
import { cutObstacle } from './cut.ts';
import { fillHole } from './holes.ts';
import { convexHull } from './plane.ts';
import type { Stroke, Tool, ToolContext, Toolset } from '../../editing/tool.ts';
import { cornersBetween } from '../../render/view.ts';

/** On a larger mesh an obstacle is outlined while it is dragged, and cut when it is let go. */
const MOST_LIVE_POLYGONS = 5000;
/** A wall of size 1 is this share of the mesh's size thick. */
const WALL_THICKNESS = 1 / 100;

function draft(store: ToolContext<MeshGeometry>['store'], data: NavMeshData): void {
  // An edited mesh is no longer what its plan says.
  const { plan: _plan, ...map } = store.scene.map as MeshMap;
  store.draft({ map: { ...map, data } });
}

function obstacle({ store, geometry, ghost }: ToolContext<MeshGeometry>, cornersTo: (to: Point) => Point[]): Stroke {
  const isLive = geometry.nodeCount <= MOST_LIVE_POLYGONS;
  let hull: Point[] = [];
  const cut = (): void => {
    const data = cutObstacle(geometry, hull);
    if (data) draft(store, data);
    else store.abandon();
  };
  return {
    move(to) {
      hull = convexHull(cornersTo(to).map((corner) => geometry.stopAt(corner)));
      ghost(hull);
      if (isLive) cut();
    },
    end: () => isLive || cut(),
  };
}

const meshTools: readonly Tool<MeshGeometry>[] = [
  {
    id: 'rectangle',
    label: 'Block',
    key: 'r',
    hint: 'Drag from corner to corner to put down an obstacle.',
    twoPlaces: true,
    begin: (context, from) => obstacle(context, (to) => cornersBetween(from, to)),
  },
  {
    id: 'line',
    label: 'Wall',
    key: 'l',
    hint: 'Drag from one end of a wall to the other.',
    settings: ['size'],
    twoPlaces: true,
    begin: (context, from) =>
      obstacle(context, (to) => {
        const { width, height } = context.geometry.bounds;
        const half = (Math.max(width, height) * WALL_THICKNESS * context.settings.size) / 2;
        const angle = Math.atan2(to.y - from.y, to.x - from.x);
        return [from, to].flatMap(({ x, y }) =>
          [half, -half].map((aside) => ({ x: x - Math.sin(angle) * aside, y: y + Math.cos(angle) * aside })),
        );
      }),
  },
  {
    id: 'lasso',
    label: 'Lasso',
    key: 'b',
    hint: 'Draw around a patch to make it an obstacle.',
    twoPlaces: true,
    begin(context, from) {
      // Points are kept well apart, since each corner of the obstacle makes more polygons.
      const points = [from];
      return obstacle(context, (to) => {
        const last = points[points.length - 1];
        if (Math.hypot(to.x - last.x, to.y - last.y) > 2 * context.reach) points.push(to);
        return [...points, to];
      });
    },
  },
  {
    id: 'erase',
    label: 'Erase',
    key: 'e',
    hint: 'Click an obstacle to make it floor again.',
    begin({ store, geometry, say }, at) {
      if (geometry.nodeAt(at) >= 0) return undefined;
      const data = fillHole(geometry.data, at);
      if (data) draft(store, data);
      else
        say(
          'Only an obstacle that stands by itself, with floor all round it, can be erased. Undo removes any that you drew.',
        );
      return {};
    },
  },
];

export const toolset: Toolset = { tools: [...meshTools, waypointTool], first: meshTools[0] };
