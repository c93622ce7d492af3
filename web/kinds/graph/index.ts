import { graphModel } from '../../scene/graph-model.ts';
import type { GraphMap } from '../../scene/map-data.ts';
import { counted } from '../../words/figures.ts';
import type { Kind } from '../base/kind.ts';
import { drawing } from './drawing.ts';
import { GraphGeometry } from './geometry.ts';

export const graph: Kind<GraphMap> = {
  ...graphModel,
  geometryOf: (map) => new GraphGeometry(map),
  drawing,
  queriesOn: () => ({ distanceField: true }),
  async layOut(map, start, goal) {
    if (map.data.positions || map.drawnAt) return map;
    return { ...map, drawnAt: (await import('./layout.ts')).layOut(map.data, start as number, goal as number) };
  },
  hasOneWays: ({ data }) => data.edges.oneWay.includes(1),
  describe: ({ data }) => `Graph of ${counted(data.nodeCount, 'node')} and ${counted(data.edges.from.length, 'edge')}`,
  words: { node: 'node', blocked: 'is not on the graph', arrived: 'it is the goal' },
  smallSize: 4000,
};
