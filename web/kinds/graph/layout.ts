// Positions for drawing a graph that has none.
import type { PackedGraphData } from '../../engine/index.ts';
import type { Positions } from '../../scene/map-data.ts';
import { withFlood } from './flood.ts';
import { forceLayout } from './force-layout.ts';
import { isSmall } from './geometry.ts';
import { pivotLayout } from './pivot-layout.ts';

export function layOut(data: PackedGraphData, start?: number, goal?: number): Positions {
  const {
    nodeCount,
    edges: { from, to, cost },
  } = data;
  return isSmall(data)
    ? withFlood(nodeCount, { from, to }, (flood) => forceLayout(data, flood, start, goal))
    : withFlood(nodeCount, { from, to, cost }, (flood) => pivotLayout(nodeCount, flood));
}
