// The same core built three ways, timed by tests/cpp/bench/time_queries.cpp with no JavaScript around it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { configureNative, configureWasm } from '../../scripts/steps/cmake-builds.js';
import { inProject } from '../../scripts/steps/project.js';
import { gameWorkloads } from './workloads.js';
import { geometricMean } from './race.js';
import { figure, printTable } from './report.js';

const ALGORITHMS = ['astar', 'bucket-astar', 'jps', 'jps+', 'jps+alt', 'jps+gb', 'alt'];
const CONFIGURE = {
  native: () => configureNative('native-release', ['-DCMAKE_BUILD_TYPE=Release']),
  simd: () => configureWasm(),
  scalar: () => configureWasm('wasm-scalar', ['-DWAYFRONT_SIMD=OFF']),
};
const BUILDS = Object.keys(CONFIGURE);
const ROUNDS = 3;
/** Each process prepares its tables afresh, which takes seconds on the larger maps. */
const MOST_MAPS = 4;

/** By algorithm, the least of the rounds' microseconds a query. */
function timeAll(commands, input) {
  const times = Object.fromEntries(BUILDS.map((build) => [build, ALGORITHMS.map(() => Infinity)]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const build of BUILDS) {
      const [program, ...args] = commands[build];
      const printed = execFileSync(program, [...args, input, ...ALGORITHMS], { encoding: 'utf8' })
        .trim()
        .split('\n');
      times[build] = times[build].map((least, i) => Math.min(least, Number(printed[i])));
    }
  }
  return times;
}

export async function run(settings) {
  const commands = {};
  for (const build of BUILDS) {
    const { folder, compile } = await CONFIGURE[build]();
    await compile('time_queries');
    const program = inProject(folder, 'time_queries');
    commands[build] = build === 'native' ? [program] : [process.execPath, `${program}.cjs`];
  }
  const scratch = mkdtempSync(join(tmpdir(), 'wayfront-bench-'));
  const timed = [];
  for (const [name, load] of gameWorkloads(settings).slice(0, MOST_MAPS)) {
    console.error(`Timing the builds on ${name}`);
    const { grid, queries } = await load();
    const ends = queries.flatMap(({ start, goal }) => [start, goal].map(({ x, y }) => y * grid.width + x));
    writeFileSync(join(scratch, name), [grid.width, grid.height, ...grid.getWalls(), ...ends].join(' '));
    timed.push(timeAll(commands, join(scratch, name)));
  }
  rmSync(scratch, { recursive: true });
  const mean = (build, i) => geometricMean(timed.map((times) => times[build][i]));
  printTable(
    `Builds: microseconds a query on ${timed.length} game maps. The target for WASM over native is at most 1.3`,
    ALGORITHMS.map((id, i) => ({
      Algorithm: id,
      Native: figure(mean('native', i)),
      WASM: figure(mean('simd', i)),
      'WASM without SIMD': figure(mean('scalar', i)),
      'WASM over native': (mean('simd', i) / mean('native', i)).toFixed(2),
      'Scalar over SIMD': (mean('scalar', i) / mean('simd', i)).toFixed(2),
    })),
  );
}
