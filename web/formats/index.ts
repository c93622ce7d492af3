export { readMap, readScene } from './read.ts';
export { readScenario, type ScenarioQuery } from './scenario.ts';
export { formats, type Format } from './table.ts';
export type * from './base/types.ts';
export { FILE_BYTES } from './base/unpack.ts';
export { formatForName, writeMap } from './write.ts';
