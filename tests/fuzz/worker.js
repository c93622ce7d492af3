// Feeds one target with changed inputs. Each is first copied to shared memory, where it outlives a hang or a crash.
import { serialize } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { seededRandom } from '../../dist/lib/generate/index.js';
import { init, WayfrontError } from '../../dist/lib/index.js';
import { pick } from './mutate.js';
import { targets } from './targets.js';

const LONGEST_INPUT = 1 << 20;
const LONGEST_KEPT = 8192;
const MOST_KEPT = 2000;

const { name, seed, runs, counts, current } = workerData;
const { seeds, change, read } = targets[name];
const random = seededRandom(seed);
await init();

const corpus = (await seeds()).map((files) =>
  Object.fromEntries(Object.entries(files).map(([file, content]) => [file, Buffer.from(content)])),
);
const seedCount = corpus.length;

function nextInput() {
  const files = { ...corpus[random.below(random.chance(0.5) ? seedCount : corpus.length)] };
  do {
    const file = random.chance(0.7) ? Object.keys(files)[0] : pick(random, Object.keys(files));
    files[file] = change(random, files[file], Object.values(pick(random, corpus))[0]).subarray(0, LONGEST_INPUT);
  } while (random.chance(0.4));
  return files;
}

/** An input that is refused in new words has reached new code, and is kept to be changed further. */
const outcomes = new Set();
let accepted = 0;
while (counts[0] < runs && counts[2] === 0) {
  const files = nextInput();
  const packed = serialize(files);
  current.set(packed);
  counts[1] = packed.length;
  let outcome = `accepted ${counts[0] % 50}`;
  try {
    await read(files);
    accepted++;
  } catch (error) {
    if (!(error instanceof WayfrontError)) throw error;
    outcome = error.message.replace(/"[^]*"|[^ a-z]+/gi, '').slice(0, 80);
  }
  if (!outcomes.has(outcome) && packed.length < LONGEST_KEPT && corpus.length < MOST_KEPT) corpus.push(files);
  if (outcomes.size < 10 * MOST_KEPT) outcomes.add(outcome);
  Atomics.add(counts, 0, 1);
}
parentPort.postMessage({ runs: counts[0], accepted });
