// A scene whose graph has been edited as text. What the text does not hold goes with the nodes' names.
import { changePlaces } from '../../editing/stops.ts';
import { apart } from '../../engine/plane.ts';
import { GraphGeometry } from '../../kinds/graph/geometry.ts';
import { estimatesIn, renameEstimates, setEstimates } from '../../scene/estimates.ts';
import type { GraphMap, Positions, Stop } from '../../scene/map-data.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Point } from '../../engine/index.ts';

const TURNS = 24;
const MOST_PLACED = 100;

/** Nodes that were there stay where they were. Each new one goes in free space, near to those that it is joined to. */
function positionsOf(before: GraphGeometry, after: GraphGeometry, origins: readonly (number | undefined)[]): Positions {
  const at = origins.map((origin) => (origin === undefined ? undefined : before.centre(origin)));
  const { from, to } = after.data.edges;
  origins.forEach((_, node) => {
    if (at[node]) return;
    const placed = at.filter((each) => each !== undefined);
    const joined = [...from.keys()].flatMap((edge) =>
      from[edge] === node || to[edge] === node ? (at[from[edge] + to[edge] - node] ?? []) : [],
    );
    const spots = (joined.length > 0 ? joined : placed).flatMap(({ x, y }) =>
      Array.from({ length: TURNS }, (_, turn): Point => ({
        x: x + before.spacing * Math.cos((2 * Math.PI * turn) / TURNS),
        y: y + before.spacing * Math.sin((2 * Math.PI * turn) / TURNS),
      })),
    );
    const costOf = (spot: Point): number =>
      joined.reduce((sum, other) => sum + apart(spot, other) / before.spacing, 0) +
      placed.reduce((sum, other) => sum + (before.spacing / apart(spot, other)) ** 3, 0) +
      (before.edgeAt(spot, before.spacing / 4) < 0 ? 0 : 5);
    at[node] = spots.map((spot) => ({ spot, cost: costOf(spot) })).reduce((a, b) => (b.cost < a.cost ? b : a)).spot;
  });
  return { x: Float64Array.from(at, (each) => each?.x ?? 0), y: Float64Array.from(at, (each) => each?.y ?? 0) };
}

/** `typed` is what the text gives, and `selected` the search whose h it showed. */
export function retyped(scene: Scene, selected: number, typed: Scene): Scene {
  const [before, after] = [scene, typed].map(({ map }) => new GraphGeometry(map as GraphMap));
  const indicesIn = (geometry: GraphGeometry): Map<string, number> =>
    new Map(Array.from({ length: geometry.nodeCount }, (_, node) => [geometry.labelOf(node), node]));
  const [old, now] = [indicesIn(before), indicesIn(after)];
  const origins = [...now.keys()].map((name) => old.get(name));
  const carried = (places: readonly Stop[]): Stop[] =>
    places.flatMap((place) => now.get(before.labelOf(place as number)) ?? []);

  const isAkin = 2 * origins.filter((origin) => origin !== undefined).length > origins.length;
  const at =
    isAkin && origins.length <= MOST_PLACED && !after.data.positions ? positionsOf(before, after, origins) : undefined;
  const { data } = after;
  const map: Scene['map'] = !at
    ? typed.map
    : before.data.positions
      ? { kind: 'graph', data: { ...data, positions: at } }
      : { kind: 'graph', data, drawnAt: at };
  const { query, searches } = changePlaces(scene, carried);
  const table = typed.searches.map(estimatesIn).at(0);
  const kept = renameEstimates(searches, (id) => (now.has(id) ? id : undefined));
  return {
    ...scene,
    map,
    stops: [typed.stops[0], ...carried(scene.stops.slice(1, -1)), ...typed.stops.slice(-1)],
    query,
    searches: table || estimatesIn(kept[selected]) ? setEstimates(kept, selected, table) : kept,
  };
}
