// A scene's trace, and the maps that it fits.
import type { MapData } from './map-data.ts';
import { nodeCountOf } from './map-model.ts';
import type { Scene, SceneTrace } from './scene.ts';

/** What a trace notes of the map that it was made on. */
export const sizeOfTraced = (map: MapData): Pick<SceneTrace, 'width' | 'height'> =>
  map.kind === 'grid' ? { width: map.data.width, height: map.data.height } : { width: nodeCountOf(map), height: 1 };

/** For each node of the map that a trace came with, the same node of another map, or undefined where it has none. */
function counterpartsOf(own: MapData, other: MapData): (node: number) => number | undefined {
  if (own.kind === 'grid' && other.kind === 'grid') {
    const { width, height, walls } = other.data;
    return (node) => {
      const [x, y] = [node % own.data.width, Math.floor(node / own.data.width)];
      return x < width && y < height && !walls[y * width + x] ? y * width + x : undefined;
    };
  }
  if (own.kind === 'navmesh' || other.kind !== 'graph') return () => undefined;
  const keyOf = (map: typeof own, node: number, byName: boolean): string => {
    if (map.kind === 'grid') return `${node % map.data.width} ${Math.floor(node / map.data.width)}`;
    return byName
      ? String(map.data.ids?.[node] ?? node)
      : `${map.data.positions?.x[node]} ${map.data.positions?.y[node]}`;
  };
  // Programs number their nodes in their own ways, so positions are the surer guide.
  const byName = own.kind === 'graph' && !(own.data.positions && other.data.positions);
  const nodes = new Map(Array.from({ length: other.data.nodeCount }, (_, node) => [keyOf(other, node, byName), node]));
  return (node) => nodes.get(keyOf(own, node, byName));
}

/** A scene's trace and stops, moved to another map. Undefined unless each node that it reaches is an open one there. */
export function traceOn(
  { map: own, stops, trace }: Scene,
  map: MapData,
): Pick<Scene, 'map' | 'stops' | 'trace'> | undefined {
  if (!trace) return undefined;
  const counterpart = counterpartsOf(own, map);
  const ends = stops.map((stop) => (typeof stop === 'number' ? stop : stop.y * trace.width + stop.x));
  const [node, parent, path, movedEnds] = [trace.node, trace.parent, trace.path, ends].map((nodes) =>
    nodes.map((each) => (each < 0 ? each : (counterpart(each) ?? NaN))),
  );
  if (node.includes(NaN) || movedEnds.includes(NaN)) return undefined;
  return {
    map,
    stops: map.kind === 'grid' ? stops : movedEnds,
    trace: { ...trace, ...sizeOfTraced(map), node, parent, path },
  };
}
