// Finds and runs other programs. Progress goes to standard error, so that a task's own output can be piped.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';

/** A failure that its message explains, so that no stack trace is shown. */
export class SetupError extends Error {}

export const say = (message) => console.error(`==> ${message}`);

/** A value for PATH that looks in these folders first. */
export const pathWith = (...folders) => [...folders, process.env.PATH].join(delimiter);

/** The first of these programs that is on PATH. An absolute path stands for itself. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find((path) => existsSync(path));
}

/** The first dotted number that `program --version` prints, or '' if it does not run. */
export const versionOf = (program) => /\d+(\.\d+)+/.exec(spawnSync(program, ['--version']).stdout)?.[0] ?? '';

export const isAtLeast = (version, minimum) => version.localeCompare(minimum, 'en', { numeric: true }) >= 0;

/** Rejects unless the program succeeds. `env` adds to the environment. */
export function run(program, args, { cwd, env, stdio = ['ignore', 2, 2] } = {}) {
  return new Promise((succeed, fail) => {
    const command = [basename(program), ...args.slice(0, 2)].join(' ');
    spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio })
      .on('error', (error) => fail(new SetupError(`${program} could not be started (${error.code}).`)))
      .on('close', (status, signal) =>
        status === 0 ? succeed() : fail(new SetupError(`\`${command}\` ended with ${signal ?? `status ${status}`}.`)),
      );
  });
}

/** Lets every task end before it reports those that failed, so that one run shows every fault. */
export async function together(tasks) {
  const errors = (await Promise.allSettled(tasks)).flatMap(({ reason }) => reason ?? []);
  if (errors.length === 0) return;
  throw (
    errors.find((error) => !(error instanceof SetupError)) ?? new SetupError(errors.map((e) => e.message).join('\n'))
  );
}
