// A viewer's way to a `Host`. Any number of viewers may share one.
import type { Needs } from './builds.ts';
import { Connection, type WorkerCrash } from './connection.ts';
import type { Host } from './host.ts';

type Calls<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

export interface Engine<Api extends Host = Host> {
  call: <Value>(action: (host: Calls<Api>) => Promise<Value>) => Promise<Value>;
  /** Changes when the host is replaced, and all its sessions are lost. */
  readonly generation: number;
  /** Returns the function that stops listening. */
  onCrash: (listener: (crash: WorkerCrash) => void) => () => void;
}

/** The engine whose build of the module can run a scene. */
export type EngineFor<Api extends Host = Host> = (scene: Needs) => Engine<Api>;

let lastSessionId = 0;

export const newSessionId = (): number => ++lastSessionId;

/** `start` makes a worker that serves a host. It is called when first needed, and again after a crash. */
export function workerEngine<Api extends Host = Host>(
  start: () => Worker,
  options?: { watched: boolean },
): Engine<Api> & { stop: () => void } {
  return new Connection<Host>(start, options) as { stop: () => void } as Engine<Api> & { stop: () => void };
}

/** For where workers are forbidden. Give the host slices of a few milliseconds: each call is a task of its own. */
export function localEngine<Api extends Host>(host: Api): Engine<Api> {
  return {
    async call(action) {
      await new Promise((resolve) => setTimeout(resolve));
      return action(host as unknown as Calls<Api>);
    },
    generation: 0,
    onCrash: () => () => undefined,
  };
}
