// Seekers who chase the goal, in place of the searches.
import { answers } from '../../../kinds/index.ts';
import type { Mode } from '../../model/mode.ts';

export const chase: Mode = {
  setting: 'chase',
  fits: (map) => answers(map, 'lineOfSight'),
  loadHost: async () => (await import('./host.ts')).chaseHost(),
  loadSimulation: async () => (await import('./chase.ts')).Chase,
  noun: 'chase',
  label: () => 'with a chase',
  help: 'Red seekers chase G, and start again elsewhere when they catch it. Blue ones wait, or patrol the stops. Press Chase again to go back to the search.',
  button: { label: 'Chase', icon: 'M14 7a3 3 0 1 0 .01 0M2.5 10h5M4 6h4M4 14h4' },
};
