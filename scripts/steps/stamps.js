// Skips a step when nothing it reads has changed and what it wrote is still there. It is for tools that keep no cache.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { filesIn, inProject } from './project.js';

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of filesIn(...paths)) hash.update(`\0${file}\0`).update(readFileSync(inProject(file)));
  return hash.digest('hex');
}

export async function unlessCurrent(name, { inputs, outputs = [] }, action) {
  const stamp = inProject('build/stamps', name);
  // Taken first, so that a file saved while the step runs counts as a change next time.
  const read = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === read + fingerprint(outputs)) return;
  await action();
  mkdirSync(inProject('build/stamps'), { recursive: true });
  writeFileSync(stamp, read + fingerprint(outputs));
}
