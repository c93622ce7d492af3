import { graphModel } from '../../scene/graph-model.ts';
import { estimatesIn } from '../../scene/estimates.ts';
import type { GraphMap, Stop } from '../../scene/map-data.ts';
import type { StoredScene } from '../../scene/scene.ts';
import { counted } from '../../words/figures.ts';
import type { Kind } from '../base/kind.ts';
import { drawing } from './drawing.ts';
import { GraphGeometry, isSmall } from './geometry.ts';

/** On a small graph: nodes that are named so, the one whose h is 0, or else the first and the last. */
function likelyEnds({ map, stops, searches }: StoredScene): Stop[] | undefined {
  const { data } = map as GraphMap;
  if (!isSmall(data)) return undefined;
  const ids = data.ids ?? [];
  const named = (pattern: RegExp): number | undefined =>
    [...ids.keys()].find((node) => pattern.test(String(ids[node])));
  const table = searches.map(estimatesIn).at(0);
  const zeros = [...ids.keys()].filter((node) => table?.[ids[node]] === 0);
  const goal = named(/^(?:G|[Gg]oal)$/) ?? data.nodeCount - 1;
  return [stops[0] ?? named(/^(?:S|[Ss]tart)$/) ?? 0, stops.at(-1) ?? (zeros.length === 1 ? zeros[0] : goal)];
}

export const graph: Kind<GraphMap> = {
  ...graphModel,
  geometryOf: (map) => new GraphGeometry(map),
  drawing,
  queriesOn: () => ({ distanceField: true }),
  async layOut(map, start, goal) {
    if (map.data.positions || map.drawnAt) return map;
    return { ...map, drawnAt: (await import('./layout.ts')).layOut(map.data, start as number, goal as number) };
  },
  likelyEnds,
  hasOneWays: ({ data }) => data.edges.oneWay.includes(1),
  describe: ({ data }) => `Graph of ${counted(data.nodeCount, 'node')} and ${counted(data.edges.from.length, 'edge')}`,
  words: { node: 'node', blocked: 'is not on the graph', arrived: 'it is the goal' },
  smallSize: 4000,
};
