import { show, WayfrontError } from '../../engine/error.ts';
import type { MapData } from '../../scene/map-data.ts';
import type { Contender, Runner } from '../contender.ts';
import { askByLegs } from '../legs.ts';
import { AStar } from './astar.ts';
import { graphGround, gridGround } from './ground.ts';
import { meshRunner } from './mesh.ts';

export function javascriptRunner({ options }: Contender, map: MapData): Runner {
  const [option] = Object.keys(options);
  if (option) throw new WayfrontError('invalid-option', `It takes no options, and was given ${show(option)}.`);
  if (map.kind === 'navmesh') return meshRunner(map.data);
  const search = new AStar(map.kind === 'grid' ? gridGround(map) : graphGround(map.data));
  return { ask: askByLegs(search, map, true), bytes: () => search.bytes, dispose: () => undefined };
}
