import { EventKind, Graph, type PackedGraphData } from '../../engine/index.ts';
import { firstWith } from '../../scene/algorithms.ts';

const EXPANSIONS_A_STEP = 65_536;

/** Calls `visit` with each node that can be reached from `source`, and its distance. */
export type Flood = (source: number, visit: (node: number, distance: number) => void) => void;

/** Every edge is taken both ways. Without costs, a distance counts edges. */
export function withFlood<Value>(
  nodeCount: number,
  edges: Pick<PackedGraphData['edges'], 'from' | 'to'> & { cost?: Float64Array },
  use: (flood: Flood) => Value,
): Value {
  // A search for an extra node that has no edges visits everything in reach.
  const unreachable = nodeCount;
  const graph = new Graph({ nodeCount: nodeCount + 1, edges });
  try {
    return use((source, visit) => {
      const search = graph.search(source, unreachable, { algorithm: firstWith('g') });
      while (!search.done) {
        const { count, kind, node, g } = search.step(EXPANSIONS_A_STEP);
        for (let i = 0; i < count; i++) if (kind[i] === EventKind.expanded) visit(node[i], g[i]);
      }
    });
  } finally {
    graph.dispose();
  }
}
