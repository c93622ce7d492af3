// The modes that take the place of the searches. Workers load this too, so a mode's own file must not need a document.
import { chase } from './chase/mode.ts';
import { field } from './field/mode.ts';
import { game } from './game/mode.ts';
import { sight } from './sight/mode.ts';

/** Of those that a scene asks for, the first is shown. */
export const OTHER_MODES = [chase, field, sight, game];
