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
  describe: ({ data }) => `Navmesh of ${counted(data.polygons.length, 'polygon')}`,
  words: { node: 'polygon', blocked: 'is off the mesh', arrived: 'it holds the goal' },
  smallSize: 4000,
};
