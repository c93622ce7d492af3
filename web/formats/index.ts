export { readMap, readScene } from './read.ts';
export { readScenario, type ScenarioQuery } from './scenario.ts';
export { formats, type Format } from './table.ts';
export type {
  Choice,
  Companions,
  Endpoint,
  FileContent,
  FileScene,
  FormatId,
  ReadOptions,
  WriteOptions,
  WrittenFile,
} from './types.ts';
export { FILE_BYTES } from './unpack.ts';
export { formatForName, writeMap } from './write.ts';
