// A worker's end of a `Connection`.
import { expose } from 'comlink';

export interface LockHolder {
  /** Takes a lock for as long as the worker lives, and resolves once it has it. */
  holdLock: (name: string) => Promise<void>;
}

export function serve(api: object): void {
  const holder: LockHolder = {
    holdLock: (name) =>
      new Promise((held, refused) => {
        navigator.locks.request(name, () => new Promise(() => held())).catch(refused);
      }),
  };
  expose(Object.assign(api, holder));
}
