// Runs one target in a worker, under caps on memory and time.
import { deserialize } from 'node:v8';
import { Worker } from 'node:worker_threads';

/** A small file may well describe the largest map there can be, so the caps leave room for building that. */
const MOST_HEAP_MB = 1024;
const MOST_MEMORY_MB = 2560;

/** The processor's time, so that a busy machine trips no cap. */
const secondsUsed = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/**
 * Stops after `runs` inputs or `seconds`, and gives each input `patience` seconds.
 * Resolves to `{ runs, accepted, slowest, megabytes }`, or to
 * `{ runs, fault, files }` with the input that did not end in a result or a WayfrontError.
 */
export function fuzz(name, { seed = 1, runs = Infinity, seconds = Infinity, patience = 20 }) {
  // The inputs tried, the length of the current one, and whether to stop.
  const counts = new Int32Array(new SharedArrayBuffer(12));
  const current = new Uint8Array(new SharedArrayBuffer(8 << 20));
  const worker = new Worker(new URL('./worker.js', import.meta.url), {
    workerData: { name, seed, runs, counts, current },
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
  });
  const began = secondsUsed();
  const seen = { count: 0, at: began, slowest: 0, megabytes: 0 };
  let watch;
  return new Promise((resolve) => {
    const fail = (fault) =>
      resolve({ runs: counts[0], fault, files: counts[1] > 0 ? deserialize(current.slice(0, counts[1])) : {} });
    watch = setInterval(() => {
      const now = secondsUsed();
      if (counts[0] !== seen.count) Object.assign(seen, { count: counts[0], at: now });
      seen.slowest = Math.max(seen.slowest, now - seen.at);
      seen.megabytes = Math.max(seen.megabytes, process.memoryUsage.rss() / 2 ** 20);
      if (seen.slowest > patience) fail(`It took more than ${patience} s.`);
      if (seen.megabytes > MOST_MEMORY_MB) fail(`It took more than ${MOST_MEMORY_MB} MB.`);
      if (now - began > seconds) counts[2] = 1;
    }, 100);
    worker.on('error', (error) => fail(error?.stack ?? String(error)));
    worker.on('message', (tally) => resolve({ ...tally, slowest: seen.slowest, megabytes: seen.megabytes }));
  }).finally(() => {
    clearInterval(watch);
    return worker.terminate();
  });
}
