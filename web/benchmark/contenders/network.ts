// A map as flat arrays, for the contenders that run outside the engine. The engine says which moves a grid allows.
import { directions } from '../../engine/generated/catalogue.ts';
import { Grid, type Point } from '../../engine/index.ts';
import { core } from '../../engine/runtime.ts';
import type { GraphMap, GridMap, Stop } from '../../scene/map-data.ts';
import { withMap } from '../../scene/engine-map.ts';

/** The step in each of the catalogue's `directions`. */
export const STEPS: readonly Point[] = directions.map((name) => ({
  x: Number(name.endsWith('east')) - Number(name.endsWith('west')),
  y: Number(name.startsWith('south')) - Number(name.startsWith('north')),
}));

/** The arcs from node n are those from `first[n]` up to `first[n + 1]`. */
export interface Arcs {
  first: Uint32Array;
  head: Uint32Array;
  cost: Float64Array;
}

/** An undirected edge gives two arcs. */
export function arcsOf(nodeCount: number, { from, to, cost, oneWay }: GraphMap['data']['edges']): Arcs {
  const each = (visit: (tail: number, head: number, edge: number) => void): void => {
    for (let edge = 0; edge < from.length; edge++) {
      visit(from[edge], to[edge], edge);
      if (!oneWay[edge]) visit(to[edge], from[edge], edge);
    }
  };
  const first = new Uint32Array(nodeCount + 1);
  each((tail) => first[tail + 1]++);
  for (let node = 0; node < nodeCount; node++) first[node + 1] += first[node];
  const arcs = { first, head: new Uint32Array(first[nodeCount]), cost: new Float64Array(first[nodeCount]) };
  const next = first.slice();
  each((tail, head, edge) => {
    arcs.head[next[tail]] = head;
    arcs.cost[next[tail]++] = cost[edge];
  });
  return arcs;
}

export const nodeOf = ({ width }: { width: number }, { x, y }: Point): number => y * width + x;

/** A grid's links that can be taken, as the edges of a graph. */
export function linksOf({ data }: GridMap): GraphMap['data']['edges'] {
  const links = (data.links ?? []).filter(({ from, to }) => [from, to].every((end) => !data.walls[nodeOf(data, end)]));
  return {
    from: Uint32Array.from(links, ({ from }) => nodeOf(data, from)),
    to: Uint32Array.from(links, ({ to }) => nodeOf(data, to)),
    cost: Float64Array.from(links, ({ cost = 1 }) => cost),
    oneWay: Uint8Array.from(links, ({ oneWay }) => Number(oneWay ?? false)),
  };
}

/** For each cell, a bit for each of the catalogue's `directions` in which it can be left. */
export const exitsOf = ({ data }: GridMap): Uint8Array =>
  withMap(new Grid(data), (grid) => core().exitsOf(grid.handle.address));

export const nodeAt = (map: GridMap | GraphMap, stop: Stop): number =>
  map.kind === 'grid' ? nodeOf(map.data, stop as Point) : (stop as number);
