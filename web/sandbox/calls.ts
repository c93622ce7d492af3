// The only ways into the sandbox. Each refuses code that the visitor has not agreed to run.
import type { News } from '../benchmark/news.ts';
import type { Setup } from '../benchmark/setup.ts';
import { nodeCountOf } from '../scene/map-model.ts';
import type { SceneCode } from '../scene/scene.ts';
import { allowanceFor } from '../user-code/guard.ts';
import { mayRun } from './consent.ts';
import type { Checked, Task, Watched } from './inside/protocol.ts';
import { download, Sandbox, SandboxError } from './sandbox.ts';

/** Past the guard's own limit, which says more, there is time to make the map and to send the events. */
const silenceFor = ({ map, stops }: Task): number =>
  2 * allowanceFor(nodeCountOf(map) * (stops.length - 1)).milliseconds;

function expectConsent(code: SceneCode = {}): void {
  if (!mayRun(code)) throw new SandboxError('This code has not been allowed to run.');
}

export function watchIn(sandbox: Sandbox, task: Task): Promise<Watched> {
  expectConsent(task.code);
  return sandbox.call('watch', task, { silenceMs: silenceFor(task) });
}

export function checkIn(sandbox: Sandbox, task: Task, onProgress: (share: number) => void): Promise<Checked> {
  expectConsent(task.code);
  return sandbox.call('check', task, { silenceMs: silenceFor(task), onNews: (share) => void onProgress(share) });
}

/** A map is made, and every contender has a turn, between one piece of news and the next. */
const RACE_SILENCE_MS = 30_000;

export async function raceInSandbox(
  setup: Setup,
  rest: (news: News) => Promise<boolean>,
  signal: AbortSignal,
): Promise<void> {
  for (const { code } of setup.contenders) expectConsent(code);
  const variants = setup.contenders.some(({ algorithm }) => algorithm === 'rungs')
    ? new Uint8Array(
        await (await download(new URL('../engine/generated/variants.wasm', import.meta.url))).arrayBuffer(),
      )
    : undefined;
  signal.throwIfAborted();
  const sandbox = new Sandbox();
  signal.addEventListener('abort', () => sandbox.stop());
  const silenceMs = RACE_SILENCE_MS + 1000 * setup.patience * (setup.contenders.length + 2);
  return sandbox.call('race', { setup, variants }, { silenceMs, onNews: rest });
}
