// What a set-up's link and its file both hold.
import * as v from 'valibot';
import { finite, point, whole } from '../scene/schema.ts';
import { CONTENDER_IDS } from './contenders/contender.ts';
import { MOST_CONTENDERS, MOST_MAPS, QUERY_KINDS, RANGES } from './setup.ts';
import { sceneCode } from '../scene/scene.ts';

const within = ({ min, max, step }: { min: number; max: number; step?: number }) =>
  v.pipe(step ? whole() : finite, v.minValue(min), v.maxValue(max));

const contender = v.strictObject({
  algorithm: v.picklist(CONTENDER_IDS),
  options: v.optional(
    v.record(v.string(), v.union([v.string(), finite, v.boolean(), v.record(v.string(), finite)])),
    () => ({}),
  ),
  name: v.optional(v.string()),
  code: v.optional(sceneCode),
});

/** All of a map but its scene. */
export const setupMapFields = {
  name: v.string(),
  recipe: v.optional(v.objectWithRest({ generator: v.string(), seed: whole(0) }, v.union([finite, v.string()]))),
  listed: v.optional(v.array(v.pipe(v.array(v.union([whole(0), point])), v.minLength(2)))),
};

export const setupFields = <SetupMap extends v.GenericSchema>(setupMap: SetupMap) => ({
  contenders: v.pipe(v.array(contender), v.maxLength(MOST_CONTENDERS)),
  maps: v.pipe(v.array(setupMap), v.maxLength(MOST_MAPS)),
  queries: v.picklist(QUERY_KINDS),
  count: within(RANGES.count),
  seed: within(RANGES.seed),
  seconds: within(RANGES.seconds),
  patience: within(RANGES.patience),
});
