import { firstWith } from '../../scene/algorithms.ts';
import type { Scene } from '../../scene/scene.ts';
import { Sketch } from './sketch.ts';

/** What a first visit shows. */
export const welcome = (): Scene => ({
  title: 'Find the way',
  notes:
    'A* spreads out from S until it reaches G. Drag either one, or draw a wall across the path, and it finds a new way at once.',
  map: new Sketch(48, 30)
    .oval(25, 20, 6.4, 5.4, 2)
    .oval(25.5, 20.5, 3.8, 3.2, 5)
    .box(13, 9, 14, 25)
    .box(8, 9, 14, 10)
    .box(8, 24, 14, 25)
    .box(21, 0, 22, 6)
    .box(21, 11, 30, 12)
    .box(34, 5, 35, 18)
    .box(34, 17, 42, 18)
    .box(34, 24, 35, 29)
    .oval(41.5, 3, 2.2, 1.7)
    .toMap(),
  stops: [
    { x: 4, y: 18 },
    { x: 42, y: 11 },
  ],
  searches: [{ algorithm: firstWith('f'), options: {} }],
  view: {},
});
