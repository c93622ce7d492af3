// The map that a recipe makes. The generators are loaded only when a scene needs one.
import type { GenerateOptions } from '../generate/index.ts';
import type { MapData, Stop } from './map-data.ts';
import { packMap } from './map-model.ts';

interface Made {
  map: MapData;
  start: Stop;
  goal: Stop;
}

/** A large map takes seconds to make, and is wanted again with each change to its scene. */
const remembered = new WeakMap<GenerateOptions, Made>();

export async function follow(recipe: GenerateOptions): Promise<Made> {
  let made = remembered.get(recipe);
  if (!made) {
    const generated = await (await import('../generate/on-demand.ts')).loadAndGenerate(recipe);
    made = { map: packMap(generated), start: generated.start, goal: generated.goal };
    remembered.set(recipe, made);
  }
  return made;
}
