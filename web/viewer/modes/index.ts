import { OTHER_MODES } from './list.ts';
import { search } from './search/mode.ts';

export const MODES = [search, ...OTHER_MODES];
