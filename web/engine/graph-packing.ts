// Turns either form of a graph's edges and positions into the arrays that the core takes.
import {
  expectFinite,
  expectFlag,
  expectFlags,
  expectLength,
  expectNumber,
  expectNumbers,
  expectOptions,
  isArray,
} from './arguments.ts';
import { expectPoint } from './cells.ts';
import { show, WayfrontError } from './error.ts';
import { limits } from './generated/catalogue.ts';
import type { Edge, EdgeArrays, GraphData, PackedGraphData } from './graph-data.ts';
import { checkLimit } from './limits.ts';
import type { NodeNames } from './node-names.ts';

type PackedEdges = PackedGraphData['edges'];
type PackedPositions = NonNullable<PackedGraphData['positions']>;

const EDGE_NAMES = ['from', 'to', 'cost', 'oneWay'];

/** Empty arrays where there are no positions. */
export function packPositions({ positions, nodeCount }: GraphData): PackedPositions {
  if (positions === undefined) return { x: new Float64Array(), y: new Float64Array() };
  if (!isArray(positions)) {
    expectOptions(positions, ['x', 'y'], 'positions');
    return {
      x: expectNumbers(positions.x, nodeCount, 'positions.x'),
      y: expectNumbers(positions.y, nodeCount, 'positions.y'),
    };
  }
  expectLength(positions, nodeCount, 'positions');
  const packed = { x: new Float64Array(nodeCount), y: new Float64Array(nodeCount) };
  for (let i = 0; i < nodeCount; i++) {
    expectPoint(positions[i], `positions[${i}]`);
    packed.x[i] = expectFinite(positions[i].x, `positions[${i}].x`);
    packed.y[i] = expectFinite(positions[i].y, `positions[${i}].y`);
  }
  return packed;
}

function indices(values: ArrayLike<number>, count: number, nodeCount: number, what: string): Uint32Array {
  expectLength(values, count, what);
  const packed = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    packed[i] = values[i];
    if (packed[i] !== values[i] || packed[i] >= nodeCount) {
      const range = `a node's index from 0 to ${nodeCount - 1}`;
      throw new WayfrontError('outside-map', `${what}[${i}] must be ${range}, not ${show(values[i])}.`);
    }
  }
  return packed;
}

/** The ends and the directions, with the costs as they were given. */
type LooseEdges = Omit<PackedEdges, 'cost'> & { costOf: (edge: number) => number | undefined };

function fromArrays(edges: EdgeArrays, nodeCount: number): LooseEdges {
  expectOptions(edges, EDGE_NAMES, 'edges');
  const { cost, oneWay = false } = edges;
  const count = (edges.from as ArrayLike<number> | undefined)?.length ?? 0;
  checkLimit(count, limits.graphEdges, 'edges');
  if (cost !== undefined) expectLength(cost, count, 'edges.cost');
  return {
    from: indices(edges.from, count, nodeCount, 'edges.from'),
    to: indices(edges.to, count, nodeCount, 'edges.to'),
    oneWay:
      typeof oneWay === 'boolean'
        ? new Uint8Array(count).fill(Number(oneWay))
        : expectFlags(oneWay, count, 'edges.oneWay'),
    costOf: (edge) => cost?.[edge],
  };
}

function fromList(edges: readonly Edge[], names: NodeNames): LooseEdges {
  const count = edges.length;
  checkLimit(count, limits.graphEdges, 'edges');
  const packed = { from: new Uint32Array(count), to: new Uint32Array(count), oneWay: new Uint8Array(count) };
  for (let i = 0; i < count; i++) {
    expectOptions(edges[i], EDGE_NAMES, `Edge ${i}`);
    const { from, to, oneWay = false } = edges[i];
    packed.from[i] = names.expect(from, `The start of edge ${i}`);
    packed.to[i] = names.expect(to, `The end of edge ${i}`);
    packed.oneWay[i] = Number(expectFlag(oneWay, `oneWay of edge ${i}`));
  }
  return { ...packed, costOf: (edge) => edges[edge].cost };
}

export function packEdges({ edges, nodeCount }: GraphData, names: NodeNames, { x, y }: PackedPositions): PackedEdges {
  const { from, to, oneWay, costOf } = isArray(edges) ? fromList(edges, names) : fromArrays(edges, nodeCount);
  const cost = new Float64Array(from.length);
  for (let i = 0; i < cost.length; i++) {
    const given = costOf(i);
    if (given !== undefined) {
      cost[i] = typeof given === 'number' ? given : expectNumber(given, `The cost of edge ${i}`, 'invalid-cost');
    } else {
      const [dx, dy] = [x[from[i]] - x[to[i]], y[from[i]] - y[to[i]]];
      cost[i] = x.length > 0 ? Math.sqrt(dx * dx + dy * dy) : 1;
    }
  }
  return { from, to, cost, oneWay };
}
