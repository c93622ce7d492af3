// A generator's settings, as a form.
import { html, nothing, type TemplateResult } from 'lit';
import { shapes } from '../../../engine/generated/catalogue.ts';
import { generators, type GenerateOptions } from '../../../generate/index.ts';
import { gallery } from '../../../library/gallery/scenes.ts';
import type { Scene } from '../../../scene/scene.ts';
import { numberField, optionsOf, selectField } from '../../../ui/controls.ts';
import { iconButton } from '../../../ui/icons.ts';

const LARGEST_SEED = 0xffff_ffff;

export const newSeed = (): number => Math.floor(Math.random() * 10_000);

export const titleOf = ({ generator, seed }: GenerateOptions): string =>
  `${generators.find(({ id }) => id === generator)?.name}, seed ${seed}`;

/** The words that go on to a scene from another recipe: those that were typed, and not the gallery's or a generator's. */
export const typedWords =
  (next: GenerateOptions) =>
  ({ title, notes, recipe = next }: Scene): Partial<Scene> => ({
    title: [undefined, titleOf(recipe), ...gallery.map((each) => each.title)].includes(title) ? titleOf(next) : title,
    notes: gallery.some((each) => each.notes === notes) ? undefined : notes,
  });

/** The same seed with another generator, and the same shape and size where that generator has them. */
export function switchGenerator(recipe: GenerateOptions, generator: (typeof generators)[number]): GenerateOptions {
  const { seed, shape = 'square', layout, width, height } = recipe;
  return { generator: generator.id, seed, ...(generator.makes.includes(shape) && { shape, layout, width, height }) };
}

export function recipeFields(
  recipe: GenerateOptions,
  change: (recipe: GenerateOptions, typing?: object) => void,
): TemplateResult | typeof nothing {
  const generator = generators.find(({ id }) => id === recipe.generator);
  if (!generator) return nothing;
  const set = (name: string) => (value: string | number, typing?: object) =>
    change({ ...recipe, [name]: value }, typing);
  const gridShapes = optionsOf(shapes.filter((shape) => generator.makes.includes(shape)));
  const others = generators.map((each) => ({ value: each, label: each.name }));
  return html`<div class="fields">
    ${selectField('Generator', others, generator, (other) => change(switchGenerator(recipe, other)))}
    <div class="seed">
      ${numberField('Seed', recipe.seed, { min: 0, max: LARGEST_SEED, step: 1 }, set('seed'))}
      ${iconButton('dice', 'Another seed', () => set('seed')(newSeed()))}
    </div>
    ${gridShapes.length > 0 ? selectField('Shape', gridShapes, recipe.shape ?? 'square', set('shape')) : nothing}
    ${generator.parameters.map((parameter) =>
      numberField(parameter.label, Number(recipe[parameter.name] ?? parameter.default), parameter, set(parameter.name)),
    )}
  </div>`;
}
