/// <reference lib="esnext.disposable" preserve="true" />
// The package's public API. Every name here is a promise to its users.
export * from './engine/index.ts';
export { SearchWorker } from './engine/search-worker.ts';
export { readMap, readScene, writeMap } from './formats/index.ts';
export type {
  Choice,
  Companions,
  FileContent,
  FileScene,
  FormatId,
  ReadOptions,
  WriteOptions,
  WrittenFile,
} from './formats/base/types.ts';
export { generate, generators } from './generate/index.ts';
export type { Generated, GenerateOptions, GeneratorInfo } from './generate/index.ts';
export { decodeScene, encodeScene, type DecodedScene, type SceneToEncode } from './formats/engine-scene.ts';
export type { SceneSearch } from './scene/scene.ts';
export type { SceneView } from './scene/view.ts';
export type { Endpoint } from './scene/map-data.ts';
