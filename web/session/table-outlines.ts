// What there is to draw of the prepared tables.
import type { AlgorithmId } from '../engine/index.ts';
import type { GoalBox, TableOutline } from '../render/trace.ts';
import { boundsBetween } from '../render/view.ts';
import type { World } from './recorded-search.ts';

/** The doors of a larger grid would be a blur, and finding them all would build every cluster. */
const MOST_CELLS_WITH_DOORS = 300_000;

export function outlineOf({ map, geometry }: World, algorithm: AlgorithmId): TableOutline | undefined {
  const kind = algorithm.endsWith('alt')
    ? 'landmarks'
    : algorithm === 'hpa' && geometry.nodeCount <= MOST_CELLS_WITH_DOORS && 'doors';
  return kind && map.kind !== 'navmesh' ? { kind, nodes: Int32Array.from(map.tables.outline(algorithm)) } : undefined;
}

export function goalBoxesOf({ map, geometry }: World, algorithm: AlgorithmId, node: number): GoalBox[] | undefined {
  if (!algorithm.endsWith('+gb') || map.kind === 'navmesh' || node >= geometry.nodeCount) return undefined;
  const numbers = map.tables.outline(algorithm, node);
  return Array.from({ length: numbers.length / 5 }, (_, i) => {
    const [via, left, top, right, bottom] = numbers.subarray(5 * i);
    // A graph gives each side as a node that lies on it.
    const corner = (x: number, y: number, out: number) => {
      const at =
        geometry.kind === 'grid' ? geometry.positionOf({ x, y }) : { x: geometry.centre(x).x, y: geometry.centre(y).y };
      return { x: at.x + out * geometry.spacing, y: at.y + out * geometry.spacing };
    };
    const margin = geometry.kind === 'grid' ? 0.5 : 0.2;
    return { via, bounds: boundsBetween(corner(left, top, -margin), corner(right, bottom, margin)) };
  });
}
