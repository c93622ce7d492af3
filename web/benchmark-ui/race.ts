import { proxy } from 'comlink';
import type { Report } from '../benchmark/report.ts';
import type { Setup } from '../benchmark/setup.ts';
import { connectLab } from './connect.ts';
import type { News } from '../benchmark/news.ts';
import type { Job } from './run.ts';

export const cutShort = (report: Report, state: 'cancelled' | 'failed'): Report =>
  report.unfinished ? { ...report, unfinished: { ...report.unfinished, state } } : report;

interface Racer {
  race: (setup: Setup, hear: (news: News) => Promise<boolean>) => Promise<void>;
  stop: () => void;
}

function inWorker(): Racer {
  const worker = connectLab();
  return { race: (setup, hear) => worker.call((lab) => lab.race(setup, proxy(hear))), stop: () => worker.stop() };
}

function inSandbox(): Racer {
  const stopping = new AbortController();
  return {
    race: async (setup, hear) => (await import('../sandbox/calls.ts')).raceInSandbox(setup, hear, stopping.signal),
    stop: () => stopping.abort(),
  };
}

export function raceOf(setup: Setup): Job<Report> {
  const worker = setup.contenders.some(({ code }) => code) ? inSandbox() : inWorker();
  return {
    worker,
    cutShort,
    work(rest) {
      const hear = ({ progress, secondsLeft, tick, mapResults, finished }: News): Promise<boolean> => {
        const unfinished =
          finished < setup.maps.length ? ({ state: 'running', mapsDone: finished } as const) : undefined;
        return rest(
          progress,
          mapResults && { setup, mapResults, unfinished, tick, platform: navigator.userAgent },
          secondsLeft,
        );
      };
      return worker.race(setup, hear);
    },
  };
}
