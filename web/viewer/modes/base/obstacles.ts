import type { Stop } from '../../../scene/map-data.ts';
import type { SceneQuery } from '../../../scene/query.ts';
import { covers } from '../../../session/arrivals.ts';

/** As in a search, obstacles under the unit at its start are left out. */
export const obstaclesAround = (start: Stop, { obstacles, unitSize = 1 }: SceneQuery): Stop[] | undefined =>
  obstacles?.filter((each) => !covers(start, unitSize, each));
