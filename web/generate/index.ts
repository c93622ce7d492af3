// A seed gives the same map in every JavaScript engine. So nothing in this folder uses a function that the language
// lets engines round as they please, such as Math.sin, Math.hypot or the power operator.
import { expectChoice, expectInRange, expectObject, expectOptions } from '../engine/arguments.ts';
import { WayfrontError } from '../engine/error.ts';
import { hexLayouts, shapes } from '../engine/generated/catalogue.ts';
import { expectShapeForLayout } from '../engine/tiling.ts';
import type { HexLayout, Shape } from '../engine/types.ts';
import { caves } from './caves.ts';
import { city } from './city.ts';
import type { Generated, Generator, GeneratorInfo } from './generator.ts';
import { mazes } from './mazes.ts';
import { mesh } from './mesh.ts';
import { seededRandom } from './random.ts';
import { roads } from './roads.ts';
import { rooms } from './rooms.ts';
import { scatter } from './scatter.ts';
import { terrain } from './terrain.ts';

export type { Generated, GeneratorInfo, GeneratorParameter } from './generator.ts';
export { seededRandom, type Random } from './random.ts';

export interface GenerateOptions {
  /** The `id` of one of `generators`. */
  generator: string;
  /** A whole number from 0 to 4,294,967,295. */
  seed: number;
  /** For grids. By default `'square'`. */
  shape?: Shape;
  /** For hex grids. By default `'odd-r'`. */
  layout?: HexLayout;
  /** The generator's own parameters. Each has a default. */
  [parameter: string]: number | string | undefined;
}

const ALL: readonly Generator[] = [scatter, ...mazes, rooms, caves, terrain, city, roads, mesh];
const SEED = { name: 'seed', min: 0, max: 0xffff_ffff, step: 1 };

export const generators: readonly GeneratorInfo[] = ALL.map(({ id, name, summary, makes, parameters }) => ({
  id,
  name,
  summary,
  makes,
  parameters,
}));

/** Makes a map as plain data, for the constructor of `Grid`, `Graph` or `NavMesh`. It needs no `init`. */
export function generate(options: GenerateOptions): Generated {
  expectObject(options, "A generator's options", 'invalid-option');
  const ids = ALL.map(({ id }) => id);
  const generator = ALL[expectChoice(options.generator, ids, 'generator', 'invalid-option')];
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
