// The engines that the elements on a page share, for as long as there are any.
import { buildFor, workerName, type Build } from '../../session/builds.ts';
import { localEngine, workerEngine, type Engine, type EngineFor } from '../../session/engine.ts';
import type { EmbedHost } from './host.ts';
import hostAddress from './host.ts?chunk-address';

/** The host is in the site's assets folder. */
export const SITE = new URL('..', hostAddress).href;

export interface Engines {
  /** For work that needs no particular build. */
  first: Engine<EmbedHost>;
  engineFor: EngineFor<EmbedHost>;
  stop?: () => void;
}

/** Short enough, on the page's own thread, to leave it most of a frame. */
const LOCAL_SLICES = { brief: 4, long: 8 };

/**
 * A worker's script must be of the page's origin, and a blob is. It loads the host with import(), which a content
 * security policy judges by script-src, where a static import would need the site in worker-src too. Messages that
 * arrive meanwhile are held.
 */
const STARTER = `const held = [];
onmessage = (event) => held.push(event);
import(${JSON.stringify(hostAddress)}).then((host) => {
  onmessage = null;
  host.serveHost();
  postMessage('started');
  for (const { data, ports } of held) dispatchEvent(new MessageEvent('message', { data, ports: [...ports] }));
}).catch(reportError);`;

let starterAddress: string | undefined;

function startWorker(build: Build): Worker {
  starterAddress ??= URL.createObjectURL(new Blob([STARTER], { type: 'text/javascript' }));
  return new Worker(starterAddress, { name: workerName(build) });
}

/**
 * Undefined where the page's policy forbids one, which can be learnt only by trying. Firefox lets it start, and then
 * judges the host's own imports by worker-src.
 */
function tryWorker(): Promise<Worker | undefined> {
  return new Promise<Worker | undefined>((resolve) => {
    const worker = startWorker('without-meshes');
    worker.addEventListener('message', () => resolve(worker), { once: true });
    worker.onerror = (event): void => {
      event.preventDefault();
      worker.terminate();
      resolve(undefined);
    };
  }).catch(() => undefined);
}

let mayUseWorkers = true;

async function startEngines(): Promise<Engines> {
  const tried = mayUseWorkers ? await tryWorker() : undefined;
  if (tried) {
    tried.onerror = null;
    const unused = [tried];
    const first = workerEngine<EmbedHost>(() => unused.pop() ?? startWorker('without-meshes'));
    const whole = workerEngine<EmbedHost>(() => startWorker('whole'));
    return {
      first,
      engineFor: (scene) => (buildFor(scene) === 'whole' ? whole : first),
      stop() {
        unused.pop()?.terminate();
        first.stop();
        whole.stop();
      },
    };
  }
  mayUseWorkers = false;
  const { EmbedHost } = (await import(/* @vite-ignore */ hostAddress)) as typeof import('./host.ts');
  // A thread can run only one build of the module.
  const only = localEngine(new EmbedHost(LOCAL_SLICES, 'whole'));
  return { first: only, engineFor: () => only };
}

let shared: { engines: Promise<Engines>; users: number } | undefined;

/** They are stopped, and their memory freed, once every signal given here has aborted. */
export function sharedEngines(signal: AbortSignal): Promise<Engines> {
  signal.throwIfAborted();
  const entry = (shared ??= { engines: startEngines(), users: 0 });
  const forget = (): void => {
    if (shared === entry) shared = undefined;
  };
  entry.engines.catch(forget);
  entry.users++;
  signal.addEventListener('abort', () => {
    if (--entry.users > 0) return;
    forget();
    entry.engines.then((engines) => engines.stop?.(), forget);
  });
  return entry.engines;
}
