import type { SceneQuery } from '../scene/query.ts';

/** A replanner takes a kind of unit and one goal, and nothing else of a query. */
export const canRepair = ({ goals, obstacles, range, closest }: SceneQuery): boolean =>
  ![goals?.length, obstacles?.length, range, closest].some(Boolean);
