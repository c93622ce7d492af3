// The attributes that choose which of the stage's parts show, and how it behaves.
import type { ViewerOptions } from '../../viewer/model/options.ts';
import { attributeOf } from './typed-text.ts';

export const OPTION_ATTRIBUTES = ['controls', 'editable', 'autoplay', 'theme'];

/** Each shows all that the one before it does. */
const CONTROLS = ['none', 'counts', 'playback', 'full'];

/** Frameworks write a boolean attribute that is off as "false". */
export const isOn = (element: Element, name: string): boolean =>
  ![undefined, 'false'].includes(attributeOf(element, name));

/** As in HTML, a value that is not known means the default. */
export function viewerOptionsOf(element: Element): ViewerOptions {
  const asked = attributeOf(element, 'controls') ?? '';
  const level = CONTROLS.indexOf(CONTROLS.includes(asked) ? asked : 'playback');
  const shows = (least: string): boolean => level >= CONTROLS.indexOf(least);
  const theme = attributeOf(element, 'theme');
  return {
    heads: shows('counts'),
    caption: shows('playback'),
    timeline: shows('playback'),
    pickers: shows('full'),
    tools: shows('full'),
    viewControls: shows('full'),
    editable: isOn(element, 'editable'),
    autoplay: isOn(element, 'autoplay'),
    theme: theme === 'light' || theme === 'dark' ? theme : 'auto',
    guest: true,
    openList: false,
  };
}
