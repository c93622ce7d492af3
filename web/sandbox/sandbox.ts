// The page's end of the sandbox. It starts when first called, and again after it has been stopped.
import { FRAME, FRAME_FLAGS } from './frame.ts';
import scriptAddress from './inside/main.ts?script-address';
import type { Calls, Reply, Request } from './inside/protocol.ts';

/** The code was not run, or had to be ended from outside. */
export class SandboxError extends Error {
  override readonly name = 'SandboxError';
}

const NOT_ISOLATED =
  'The code was not run, because it cannot be isolated here. The browser, or the security policy of this page, forbids the sandbox that it needs.';
const SILENT = 'The code stopped answering, and was ended. It may be in an endless loop, or have run out of memory.';
const STARTING_MS = 10_000;

export async function download(address: string | URL): Promise<Response> {
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) return response;
  throw new SandboxError('The part of the page that runs code could not be downloaded. Check the connection.');
}

let parts: Promise<[string, ArrayBuffer]> | undefined;

/** The sandbox can fetch nothing, so it is handed its script and the engine. */
function loadParts(): Promise<[string, ArrayBuffer]> {
  parts ??= Promise.all([
    download(scriptAddress).then((response) => response.text()),
    download(new URL('../engine/generated/core.wasm', import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  parts.catch(() => (parts = undefined));
  return parts;
}

interface Waiting<News> {
  /** How long it may go without a word. */
  silenceMs: number;
  /** What it resolves to is sent back, unless that is undefined. */
  onNews?: (news: News) => unknown;
}

/** One call at a time. */
export class Sandbox {
  #running: { frame: HTMLIFrameElement; port: MessagePort; started?: Promise<unknown> } | undefined;
  #reject: ((reason: Error) => void) | undefined;

  async call<Method extends keyof Calls>(
    method: Method,
    given: Calls[Method]['given'],
    waiting: Waiting<Calls[Method]['news']>,
  ): Promise<Calls[Method]['value']> {
    const running = (this.#running ??= this.#launch());
    await running.started;
    if (running !== this.#running) throw cancellation();
    running.port.postMessage({ method, given } satisfies Request);
    return (await this.#reply(running.port, waiting, SILENT)) as Calls[Method]['value'];
  }

  /** Ends the code, whatever it is doing. A call under way fails with `reason`. */
  stop(reason: Error = cancellation()): void {
    this.#running?.port.close();
    this.#running?.frame.remove();
    this.#running = undefined;
    this.#reject?.(reason);
  }

  #launch(): { frame: HTMLIFrameElement; port: MessagePort; started: Promise<unknown> } {
    const [frame, { port1: port, port2 }] = [document.createElement('iframe'), new MessageChannel()];
    const start = async (): Promise<unknown> => {
      const [script, greeting] = await loadParts();
      if (this.#running?.frame !== frame) throw cancellation();
      frame.setAttribute('sandbox', FRAME_FLAGS);
      frame.srcdoc = FRAME;
      frame.style.setProperty('display', 'none', 'important');
      frame.addEventListener('load', () => frame.contentWindow?.postMessage({ script, greeting }, '*', [port2]), {
        once: true,
      });
      document.documentElement.append(frame);
      return this.#reply(port, { silenceMs: STARTING_MS }, NOT_ISOLATED);
    };
    const started = start().catch((error: unknown) => {
      if (this.#running?.frame === frame) this.stop();
      throw error instanceof SandboxError || error instanceof DOMException ? error : new SandboxError(NOT_ISOLATED);
    });
    return { frame, port, started };
  }

  #reply<News>(port: MessagePort, { silenceMs, onNews }: Waiting<News>, silence: string): Promise<unknown> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      if (this.#running?.port === port && port.onmessage)
        timer = setTimeout(() => this.stop(new SandboxError(silence)), silenceMs);
    };
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      port.onmessage = async ({ data }: MessageEvent<Reply>): Promise<void> => {
        clearTimeout(timer);
        if ('value' in data) return resolve(data.value);
        if ('error' in data) return reject(new Error(data.error));
        const answer = await onNews?.(data.news as News);
        if (answer !== undefined) port.postMessage({ answer } satisfies Request);
        wait();
      };
      wait();
    }).finally(() => {
      port.onmessage = null;
      clearTimeout(timer);
    });
  }
}

const cancellation = (): DOMException => new DOMException('The work was cancelled.', 'AbortError');
