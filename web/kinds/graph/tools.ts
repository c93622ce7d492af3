import { queryTools } from '../../editing/query-tools.ts';
import type { Point } from '../../engine/index.ts';
import type { GraphMap, Stop } from '../../scene/map-data.ts';
import { GraphGeometry } from './geometry.ts';
import { addNode, join, moveNode, removeEdge, removeNode, setEdgeCost } from './edits.ts';
import { changePlaces, waypointTool } from '../../editing/stops.ts';
import { INSPECT, type Tool, type ToolContext, type Toolset } from '../../editing/tool.ts';

function eraseAt({ store, reach, say }: ToolContext<GraphGeometry>, at: Point): void {
  const { map, stops } = store.scene;
  const geometry = new GraphGeometry(map as GraphMap);
  const node = geometry.nodeAt(at, reach * 0.6);
  const edge = node < 0 ? geometry.edgeAt(at, reach * 0.6) : -1;
  if (edge >= 0) store.draft({ map: removeEdge(geometry, edge) });
  else if (stops.includes(node)) say('Move the marker off that node before erasing it.');
  else if (node >= 0) {
    const renumber = (places: readonly Stop[]): Stop[] =>
      places
        .filter((place) => place !== node)
        .map((place) => (typeof place === 'number' && place > node ? place - 1 : place));
    store.draft({
      map: removeNode(geometry, node),
      stops: renumber(stops),
      ...changePlaces(store.scene, renumber),
    });
  }
}

const graphTools: readonly Tool<GraphGeometry>[] = [
  {
    id: 'node',
    label: 'Node',
    key: 'n',
    hint: 'Click empty space to add a node. Drag a node to move it.',
    reachesUnderMarkers: true,
    twoPlaces: true,
    begin({ store, geometry, reach }, at) {
      const held = geometry.nodeAt(at, reach);
      const move = (to: Point): void =>
        store.draft({ map: held < 0 ? addNode(geometry, to) : moveNode(geometry, held, to) });
      if (held < 0) move(at);
      return { move };
    },
  },
  {
    id: 'join',
    label: 'Join',
    key: 'j',
    hint: 'Drag from a node to another, or to empty space for a new one.',
    settings: ['oneWay'],
    reachesUnderMarkers: true,
    twoPlaces: true,
    begin({ store, geometry, reach, settings, say }, at) {
      const map = store.scene.map as GraphMap;
      const from = geometry.nodeAt(at, reach);
      if (from < 0) {
        say('Start on a node to join it to another.');
        return undefined;
      }
      return {
        move(position) {
          const to = geometry.nodeAt(position, reach);
          if (to === from) return store.abandon();
          const grown = to < 0 ? addNode(geometry, position) : map;
          store.draft({ map: join(grown, from, to < 0 ? geometry.nodeCount : to, settings.oneWay) });
        },
      };
    },
  },
  {
    id: 'cost',
    label: 'Cost',
    key: 'c',
    hint: 'Click an edge to give it this cost.',
    settings: ['linkCost'],
    begin({ store, geometry, reach, settings }, at) {
      const edge = geometry.edgeAt(at, reach);
      if (edge >= 0) store.draft({ map: setEdgeCost(geometry, edge, settings.linkCost) });
      return {};
    },
  },
  {
    id: 'erase',
    label: 'Erase',
    key: 'e',
    hint: 'Click or drag over nodes and edges.',
    begin(context, at) {
      eraseAt(context, at);
      return { move: (to) => eraseAt(context, to) };
    },
  },
];

export const toolset: Toolset = { tools: [...graphTools, waypointTool, ...queryTools], first: INSPECT };
