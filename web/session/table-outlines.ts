// What there is to draw of the prepared tables.
import type { AlgorithmId } from '../engine/index.ts';
import type { GoalBox, TableOutline } from '../render/trace.ts';
import { has } from '../scene/algorithms.ts';
import type { World } from './source.ts';

/** The entrances of a larger grid would be a blur, and finding them all would build every cluster. */
const MOST_CELLS_WITH_ENTRANCES = 300_000;

export function outlineOf({ map, geometry }: World, algorithm: AlgorithmId): TableOutline | undefined {
  const kind = has(algorithm, 'landmarks')
    ? 'landmarks'
    : has(algorithm, 'clusters') && geometry.nodeCount <= MOST_CELLS_WITH_ENTRANCES && 'entrances';
  return kind && 'tables' in map ? { kind, nodes: Int32Array.from(map.tables.outline(algorithm)) } : undefined;
}

export function goalBoxesOf({ map, geometry }: World, algorithm: AlgorithmId, node: number): GoalBox[] | undefined {
  if (!has(algorithm, 'goal-bounds') || !('tables' in map) || node >= geometry.nodeCount) return undefined;
  const numbers = map.tables.outline(algorithm, node);
  return Array.from({ length: numbers.length / 5 }, (_, i) => {
    const [via, left, top, right, bottom] = numbers.subarray(5 * i);
    return { via, bounds: geometry.goalBox(left, top, right, bottom) };
  });
}
