// The engine that the elements on a page share, for as long as there are any. Those that show meshes share a second.
import { localEngine, workerEngine, type Engine } from '../../session/engine.ts';
import type { EmbedHost } from './host.ts';
import hostAddress from './host.ts?chunk-address';

/** The host is in the site's assets folder. */
export const SITE = new URL('..', hostAddress).href;

export type EmbedEngine = Engine<EmbedHost> & { withMeshes: boolean; stop?: () => void };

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

function startWorker(): Worker {
  starterAddress ??= URL.createObjectURL(new Blob([STARTER], { type: 'text/javascript' }));
  return new Worker(starterAddress, { name: 'Wayfront' });
}

/**
 * Undefined where the page's policy forbids one, which can be learnt only by trying. Firefox lets it start, and then
 * judges the host's own imports by worker-src.
 */
function tryWorker(): Promise<Worker | undefined> {
  return new Promise<Worker | undefined>((resolve) => {
    const worker = startWorker();
    worker.addEventListener('message', () => resolve(worker), { once: true });
    worker.onerror = (event): void => {
      event.preventDefault();
      worker.terminate();
      resolve(undefined);
    };
  }).catch(() => undefined);
}

let mayUseWorkers = true;

async function startEngine(withMeshes: boolean): Promise<EmbedEngine> {
  const first = mayUseWorkers ? await tryWorker() : undefined;
  if (first) {
    first.onerror = null;
    const unused = [first];
    const engine = workerEngine<EmbedHost>(() => unused.pop() ?? startWorker());
    const stop = engine.stop.bind(engine);
    return Object.assign(engine, { withMeshes, stop: () => (unused.pop()?.terminate(), stop()) });
  }
  mayUseWorkers = false;
  const { EmbedHost } = (await import(/* @vite-ignore */ hostAddress)) as typeof import('./host.ts');
  // A thread can run only one build of the module.
  return { ...localEngine(new EmbedHost(LOCAL_SLICES)), withMeshes: true };
}

const shared = new Map<boolean, { engine: Promise<EmbedEngine>; users: number }>();

/** The engine is stopped, and its memory freed, once every signal given here has aborted. */
export function sharedEngine(signal: AbortSignal, withMeshes: boolean): Promise<EmbedEngine> {
  signal.throwIfAborted();
  const entry = shared.get(withMeshes) ?? { engine: startEngine(withMeshes), users: 0 };
  shared.set(withMeshes, entry);
  const forget = (): void => {
    if (shared.get(withMeshes) === entry) shared.delete(withMeshes);
  };
  entry.engine.catch(forget);
  entry.users++;
  signal.addEventListener('abort', () => {
    if (--entry.users > 0) return;
    forget();
    entry.engine.then((engine) => engine.stop?.(), forget);
  });
  return entry.engine;
}
