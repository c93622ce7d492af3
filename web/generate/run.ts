import { expectChoice, expectInRange, expectOptions } from '../engine/arguments.ts';
import { WayfrontError } from '../engine/error.ts';
import { hexLayouts, shapes } from '../engine/generated/catalogue.ts';
import { expectShapeForLayout } from '../engine/tiling.ts';
import type { Generated, Generator } from './generator.ts';
import type { GenerateOptions } from './index.ts';
import { seededRandom } from './random.ts';

const SEED = { name: 'seed', min: 0, max: 0xffff_ffff, step: 1 };

/** Checks the options, and makes the map. */
export function runGenerator(generator: Generator, options: GenerateOptions): Generated {
  const { parameters, makes } = generator;
  const names = parameters.map(({ name }) => name);
  expectOptions(options, ['generator', 'seed', 'shape', 'layout', ...names], "A generator's options");

  const { shape = 'square', layout = 'odd-r' } = options;
  expectChoice(shape, shapes, 'shape', 'invalid-option');
  expectChoice(layout, hexLayouts, 'layout', 'invalid-option');
  expectShapeForLayout(options);
  if (options.shape !== undefined && !makes.includes(shape)) {
    throw new WayfrontError(
      'invalid-option',
      `The ${generator.id} generator makes no ${shape} grids: leave out shape.`,
    );
  }
  const values = parameters.map((parameter): [string, number] => {
    const { [parameter.name]: value = parameter.default } = options;
    return [parameter.name, expectInRange(value, parameter)];
  });
  return generator.make(Object.fromEntries(values), seededRandom(expectInRange(options.seed, SEED)), { shape, layout });
}
