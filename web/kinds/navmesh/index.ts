import type { MeshMap } from '../../scene/map-data.ts';
import { navmeshModel } from '../../scene/navmesh-model.ts';
import { counted } from '../../words/figures.ts';
import type { Kind } from '../base/kind.ts';
import { drawing } from './drawing.ts';
import { MeshGeometry } from './geometry.ts';

export const navmesh: Kind<MeshMap> = {
  ...navmeshModel,
  geometryOf: (map) => new MeshGeometry(map),
  drawing,
  queriesOn: () => ({ lineOfSight: true }),
  describe: ({ data }) => `Navmesh of ${counted(data.polygons.length, 'polygon')}`,
  words: { node: 'polygon', blocked: 'is off the mesh', arrived: 'it holds the goal' },
  inexact: {
    byNodes: 'It picks a corridor of polygons by rough distances, and only then pulls the path taut.',
    byIntervals:
      'This is the shortest as seen from above, but a slope, a step or a waypoint on a fence may hide a cheaper way.',
  },
  smallSize: 4000,
};
