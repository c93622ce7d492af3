// Trials of the lab's method on a question whose answer is known.
import { init } from '../../../web/engine/index.ts';
import { Stopwatch } from '../../../web/benchmark/clock.ts';
import { compare } from '../../../web/benchmark/comparison.ts';
import { createRunner } from '../../../web/benchmark/runners.ts';
import { pairedRatio } from '../../../web/benchmark/verdict.ts';

/** The contender called "Burdened" searches twice on every tenth call. */
async function enterBurdened(contender, map) {
  const runner = await createRunner(contender, map);
  const every = contender.name === 'Burdened' ? 10 : Infinity;
  return {
    ...runner,
    ask(stops, limit) {
      const search = runner.ask(stops, limit);
      let calls = 0;
      return () => {
        if (++calls % every === 0) search();
        return search();
      };
    },
  };
}

onmessage = async ({ data: { trials, coarse, seconds } }) => {
  await init();
  const stopwatch = new Stopwatch(coarse ? () => Math.floor(performance.now()) : () => performance.now());
  const ratios = { Twin: [], Burdened: [] };
  for (let seed = 0; seed < trials; seed++) {
    const setup = {
      contenders: ['A*', 'Twin', 'Burdened'].map((name) => ({ algorithm: 'astar', options: {}, name })),
      maps: [{ name: 'Caves', recipe: { generator: 'caves', seed, width: 48, height: 32 } }],
      ...{ queries: 'own', count: 1, seed, seconds, patience: 60 },
    };
    const [{ rows }] = await compare(setup, { stopwatch, createRunner: enterBurdened, rest: async () => false });
    for (const row of rows.slice(1)) ratios[row.name].push(pairedRatio(row.rounds, rows[0].rounds));
  }
  postMessage({ ...ratios, tick: stopwatch.tick, isolated: crossOriginIsolated });
};
