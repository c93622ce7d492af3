// Turns a search between two nodes into answers like the engine's, with an object for each place on the path.
import type { GraphMap, GridMap } from '../../scene/map-data.ts';
import type { Answer, Runner } from './contender.ts';
import { nodeAt } from './network.ts';

export interface SegmentSearch {
  /** The path's cost: `Infinity` if there is none, and NaN if `limit` expansions were not enough to tell. */
  run: (start: number, goal: number, limit: number) => number;
  /** By the last run. */
  readonly expanded: number;
  /** The nodes of the path just found, from its start. */
  path: () => ArrayLike<number>;
}

export function askBySegments(search: SegmentSearch, map: GridMap | GraphMap, optimal: boolean): Runner['ask'] {
  const width = map.kind === 'grid' ? map.data.width : 0;

  function answer(stops: readonly number[], isBlocked: boolean, limit: number): Answer {
    const path: unknown[] = [];
    const stats = { expanded: 0 };
    let cost = isBlocked ? Infinity : 0;
    for (let segment = 1; segment < stops.length && cost < Infinity; segment++) {
      cost += search.run(stops[segment - 1], stops[segment], limit - stats.expanded);
      stats.expanded += search.expanded;
      const nodes = cost < Infinity ? search.path() : [];
      for (let i = segment > 1 ? 1 : 0; i < nodes.length; i++) {
        path.push(width > 0 ? { x: nodes[i] % width, y: Math.floor(nodes[i] / width) } : nodes[i]);
      }
    }
    if (cost < Infinity) return { status: 'found', cost, optimal, path, stats };
    const reason = Number.isNaN(cost) ? 'limit' : 'disconnected';
    return { status: 'no-path', reason, cost: Infinity, optimal, path: [], stats };
  }

  return (stops, limit = Infinity) => {
    const nodes = stops.map((stop) => nodeAt(map, stop));
    const isBlocked = map.kind === 'grid' && nodes.some((cell) => map.data.walls[cell]);
    return () => answer(nodes, isBlocked, limit);
  };
}
