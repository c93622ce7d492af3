// Races whose answers are real and whose times are simulated, so that a test knows what should be measured.
import { init } from '../../../web/engine/index.ts';
import { compare } from '../../../web/benchmark/comparison.ts';
import { createRunner } from '../../../web/benchmark/runners.ts';
import { packMap } from '../../../web/scene/map-model.ts';
import { simulatedMachine } from './noisy-machine.ts';

export const CAVES = { name: 'Caves', recipe: { generator: 'caves', seed: 1, width: 24, height: 16 } };

export const contender = (algorithm, options = {}, name = undefined) => ({ algorithm, options, ...(name && { name }) });

export const setupGrid = (name, data, stops = [undefined, undefined]) => ({
  name,
  scene: { map: packMap({ kind: 'grid', data }), stops, searches: [{ algorithm: 'auto', options: {} }], view: {} },
});

/** A search takes 10 µs for each expansion, and never less. `quirks`, by name, may change a contender's `rate`, `answer` or `preparing`. */
export async function simulatedRace(changes, quirks = {}, rest = async (_pause, _now) => false) {
  await init();
  const machine = simulatedMachine();
  const setup = { maps: [CAVES], queries: 'random', count: 4, seed: 1, seconds: 0.3, patience: 2, ...changes };
  async function createSimulated(contender, map, constraints) {
    const runner = await createRunner(contender, map, constraints);
    const { rate = 0.01, answer = (given) => given, preparing } = quirks[contender.name] ?? {};
    const ask = (stops, limit) => {
      const given = answer(runner.ask(stops, limit)());
      return () => {
        machine.spend(rate * Math.max(given.stats.expanded, 1));
        return given;
      };
    };
    const run = async (signal, onProgress) => {
      for (let part = 1; part <= 10; part++) {
        machine.spend(preparing / 10);
        onProgress(part / 10);
        signal.throwIfAborted();
      }
    };
    return { ...runner, ask, ...(preparing && { preparation: { run, estimate: () => 0 } }) };
  }
  const mapResults = await compare(setup, {
    stopwatch: machine.stopwatch,
    createRunner: createSimulated,
    rest: (pause) => rest(pause, machine.now()),
  });
  return { setup, mapResults, platform: 'Simulator 1', tick: machine.stopwatch.tick };
}
