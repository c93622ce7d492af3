// `generate` for a link, which needs the code of only one generator.
import { expectChoice } from '../engine/arguments.ts';
import type { Generated, Generator } from './generator.ts';
import type { GenerateOptions } from './index.ts';
import { runGenerator } from './run.ts';

const maze = (index: number) => async (): Promise<Generator> => (await import('./mazes.ts')).mazes[index];

const LOADERS: Record<string, () => Promise<Generator>> = {
  random: async () => (await import('./scatter.ts')).scatter,
  'maze-backtracker': maze(0),
  'maze-prim': maze(1),
  'maze-kruskal': maze(2),
  rooms: async () => (await import('./rooms.ts')).rooms,
  caves: async () => (await import('./caves.ts')).caves,
  terrain: async () => (await import('./terrain.ts')).terrain,
  city: async () => (await import('./city.ts')).city,
  roads: async () => (await import('./roads.ts')).roads,
  mesh: async () => (await import('./mesh.ts')).mesh,
};

export async function loadAndGenerate(options: GenerateOptions): Promise<Generated> {
  expectChoice(options.generator, Object.keys(LOADERS), 'generator', 'invalid-option');
  return runGenerator(await LOADERS[options.generator](), options);
}
