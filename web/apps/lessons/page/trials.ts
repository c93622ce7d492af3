// The page's end of the lessons' worker.
import { proxy, type Remote } from 'comlink';
import type { Job, Rest } from '../../../benchmark-ui/run.ts';
import { Connection } from '../../../session/connection.ts';
import type { TrialsApi } from './trials.worker.ts';

export const connectTrials = (): Connection<TrialsApi> =>
  new Connection(() => new Worker(new URL('./trials.worker.ts', import.meta.url), { type: 'module' }));

/** Each has a worker of its own, in which nothing has run before. */
export function trialOf<Result>(call: (trials: Remote<TrialsApi>, rest: Rest<never>) => Promise<Result>): Job<Result> {
  const worker = connectTrials();
  return {
    worker,
    async work(rest) {
      let [spent, resumedAt] = [0, performance.now()];
      const atThisPace: Rest<never> = async (progress) => {
        spent += (performance.now() - resumedAt) / 1000;
        const isSpoilt = await rest(progress, undefined, progress > 0 ? spent * (1 / progress - 1) : undefined);
        resumedAt = performance.now();
        return isSpoilt;
      };
      return rest(1, await worker.call((trials) => call(trials, proxy(atThisPace))));
    },
  };
}
