/// <reference lib="esnext.disposable" preserve="true" />
// `wayfront/grid`: the part of the public API that is for grids. It is bundled with the small build of the core.
export { WayfrontError, type ErrorCode } from './engine/error.ts';
export type { GridField } from './engine/field.ts';
export type * from './engine/grid-data.ts';
export { Grid } from './engine/grid.ts';
export { init, initSync } from './engine/runtime.ts';
export {
  Scheduler,
  type FrameBudget,
  type Prioritised,
  type ScheduledField,
  type ScheduledSearch,
} from './engine/scheduler.ts';
export type { Search } from './engine/search.ts';
export * from './engine/types.ts';
