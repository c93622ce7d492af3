// The script of the sandbox's worker, built as one file.
import { initSync } from '../../engine/runtime.ts';
import type { Reply, Request } from './protocol.ts';
import { checkCode } from './check.ts';
import { expectIsolation, removeGlobals } from './lockdown.ts';
import { race } from './race.ts';
import { watch } from './watch.ts';

export type Tell = (news: unknown) => Promise<unknown>;

const METHODS = { watch, check: checkCode, race };

function serve({ data: wasm, ports: [port] }: MessageEvent<ArrayBuffer>): void {
  // Bound now, since a user's code can change what a port's methods are.
  const post: (reply: Reply) => void = port.postMessage.bind(port);
  const fail = (error: unknown): void => post({ error: error instanceof Error ? error.message : String(error) });
  let answered: ((answer: unknown) => void) | undefined;
  const tell: Tell = (news) =>
    new Promise((resolve) => {
      answered = resolve;
      post({ news });
    });
  try {
    expectIsolation();
    initSync(wasm);
    removeGlobals();
  } catch (error) {
    return fail(error);
  }
  port.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
    if ('answer' in data) return answered?.(data.answer);
    try {
      post({ value: await METHODS[data.method](data.given as never, tell) });
    } catch (error) {
      fail(error);
    }
  };
  post({ value: undefined });
}

addEventListener('message', serve, { once: true });
// The promise of an async search, which is refused with a message, would otherwise fail in the page's console.
addEventListener('unhandledrejection', (event) => event.preventDefault());
