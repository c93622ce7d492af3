// What a Tiled map's own names, classes and properties say is in the way. Tiled has no notion of a wall.
import type { Label, Layer, Properties } from './document.ts';

/**
 * `open` never blocks, and `overhead` is not on the ground at all. `ground` and `decoration` do not block as a whole,
 * though single tiles and objects on them may.
 */
export type Role = 'wall' | 'open' | 'overhead' | 'ground' | 'decoration';

const WALL = 'walls?|block[a-z]*';
const SOLID = '[ck]oll?i[sdz][a-z]*|obstacle[a-z]*|obstructions?|solid[a-z]*|barrier[a-z]*';
const PASSABLE = 'walkables?|pass[ai]ble|traversable|navigable|pass ?through';
const NOT = 'no|non|not|un|im|without';
const ORNAMENT = 'deco[a-z]*|details?|shadows?|light[a-z]*';
const FITTING = 'torch(?:es)?|lamps?|signs?|switch(?:es)?|levers?|buttons?|paintings?|triggers?';

const phrase = (pattern: string): RegExp => new RegExp(`\\b(?:${pattern})\\b`);

/** The first that matches a name's words decides. */
const NAMES: [RegExp, Role][] = [
  [phrase(`(?:${NOT}) ?(?:${PASSABLE}|walk|walking|pass|go|entry)`), 'wall'],
  [phrase(`(?:${NOT})(?: [a-z]+ | )?(?:${WALL}|${SOLID})`), 'open'],
  [phrase(`(?:${WALL}|${SOLID}) (?:free|off|none|false|disabled)|colli[a-z]*(?:less|free)|${PASSABLE}`), 'open'],
  [phrase(SOLID), 'wall'],
  [phrase(`(?:${WALL}) (?:${ORNAMENT}|${FITTING})`), 'decoration'],
  [phrase(WALL), 'wall'],
  [/^(?:over|above|overlay)(?: layer)?$/, 'overhead'],
  [phrase('over ?head|(?:over|above) ?(?:player|hero|character)s?|ceilings?|canopy|tree ?tops?'), 'overhead'],
  [phrase(`${ORNAMENT}|over|above|overlays?|foreground|roof[a-z]*|effects?|sketch|draft|guides?|notes?`), 'decoration'],
  [phrase('ground|background|floors?|grass|paths?|roads?|bridges?|carpets?|rugs?|stairs'), 'ground'],
];

/** In lower case, with one space between them. */
export const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();

export function roleOfName(name: string): Role | undefined {
  const words = wordsOf(name);
  return NAMES.find(([pattern]) => pattern.test(words))?.[1];
}

/** A property's value as XML spells it. One that is a class or a list has no spelling. */
export const textOf = (value: unknown): string => (typeof value === 'object' ? '' : String(value as string).trim());

/** Matched against a name's letters. The groups are a negation, and a word for blocking rather than for passing. */
const PROPERTY = new RegExp(
  `^(?:is|has|can|ge)?(${NOT})?(?:(collid(?:e|es|er|able)|collisions?|solid|wall|obstacle|barrier|` +
    'block(?:s|ed|er|ing)?(?:move|movement|path)?)|walk|walkable|pass[ai]ble|traversable|navigable)$',
);
const YES = /^(?:true|yes|y|on|[1-9]\d*|1\.0+|all|full|static)$/i;
const NO = /^(?:false|no|n|off|0|0\.0+|none|empty|)$/i;
/** Properties that are used as a class is. */
const CLASS_PROPERTIES = ['type', 'class', 'kind'];

const matchOf = (name: string): RegExpExecArray | null => PROPERTY.exec(name.replace(/[^a-z]/g, ''));

/** Whether a role settles that something blocks, or that it does not. */
export const blocksAs = (role: Role | undefined): boolean | undefined =>
  role === 'wall' ? true : role === 'open' ? false : undefined;

function propertyBlocks(name: string, value: unknown): boolean | undefined {
  const match = matchOf(name);
  if (!match || typeof value === 'object') return undefined;
  const text = textOf(value);
  const holds = YES.test(text) ? true : NO.test(text) ? false : undefined;
  return holds === undefined ? blocksAs(roleOfName(text)) : holds === (Boolean(match[2]) !== Boolean(match[1]));
}

/** `undefined` where the properties do not say. Water that is not solid and not walkable blocks. */
export function saysBlocked(properties: Properties): boolean | undefined {
  const answers = [...properties].map(([name, value]) => propertyBlocks(name, value));
  return answers.includes(true) ? true : answers.includes(false) ? false : undefined;
}

/** The properties that are about blocking, but whose values say neither yes nor no. */
export const unclearProperties = (properties: Properties): [string, string][] =>
  [...properties]
    .filter(([name, value]) => matchOf(name) && typeof value !== 'object' && propertyBlocks(name, value) === undefined)
    .map(([name, value]) => [name, textOf(value)]);

export const classOf = (label: Omit<Label, 'name'>): string =>
  label.class || (CLASS_PROPERTIES.map((name) => textOf(label.properties.get(name) ?? '')).find(Boolean) ?? '');

function roleOfLabel(label: Label): Role | undefined {
  const stated = saysBlocked(label.properties);
  if (stated !== undefined) return stated ? 'wall' : 'open';
  const roles = [classOf(label), label.name].map(roleOfName);
  return roles.find((role) => blocksAs(role) !== undefined) ?? roles.find(Boolean);
}

/** The layer's own word comes before its groups', but a name alone does not overrule a group's "collides: false". */
export function roleOfLayer({ labels }: Layer): Role | undefined {
  const stated = labels.map(({ properties }) => saysBlocked(properties)).findLast((said) => said !== undefined);
  if (stated === false) return 'open';
  const roles = labels.map(roleOfLabel);
  const settled = roles.findLast((role) => blocksAs(role) !== undefined || role === 'overhead');
  return settled ?? roles.findLast(Boolean);
}
