// What an element's attributes and text ask for, as plain data that can cross to a worker.
import type { ReadOptions } from '../../formats/index.ts';
import { attributeOf, typedText } from './typed-text.ts';

/** The attributes that choose the map, and those that change how it is searched and shown. */
export const MAP_ATTRIBUTES = ['scene', 'src', 'shape', 'diagonals'];
export const SETTING_ATTRIBUTES = ['algorithm', 'options', 'view', 'panels', 'predict', 'moment'] as const;

export type MapSource = ({ link: string } | { url: string } | { text: string }) & {
  rules: Pick<ReadOptions, 'shape' | 'diagonals'>;
};

export type Overrides = Partial<Record<(typeof SETTING_ATTRIBUTES)[number], string>>;

/** An empty attribute counts as none, as templates often leave them. */
function given(element: Element, names: readonly string[]): Record<string, string | undefined> {
  return Object.fromEntries(
    names.map((name) => [name, attributeOf(element, name)] as const).filter(([, value]) => value),
  );
}

/** Undefined while the element names no map. */
export function mapSourceOf(element: Element): MapSource | undefined {
  const { scene, src, ...rules } = given(element, MAP_ATTRIBUTES);
  if (scene) return { link: scene, rules };
  if (src) return { url: new URL(src, element.baseURI).href, rules };
  const text = typedText(element);
  return text.trim() ? { text, rules } : undefined;
}

export const overridesOf = (element: Element): Overrides => ({
  ...(element.hasAttribute('predict') && { predict: 'true' }),
  ...given(element, SETTING_ATTRIBUTES),
});
