import { proxy } from 'comlink';
import type { Report } from '../benchmark/report.ts';
import type { Setup } from '../benchmark/setup.ts';
import { connectLab } from './connect.ts';
import type { News } from './lab.worker.ts';
import type { Job } from './run.ts';

export const cutShort = (report: Report, state: 'cancelled' | 'failed'): Report =>
  report.unfinished ? { ...report, unfinished: { ...report.unfinished, state } } : report;

export function raceOf(setup: Setup): Job<Report> {
  const worker = connectLab();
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
      return worker.call((lab) => lab.race(setup, proxy(hear)));
    },
  };
}
