// Small random scenes of every kind, with everything that a query can ask.
import { geometryOf } from '../../../web/kinds/index.ts';
import { packMap } from '../../../web/scene/map-model.ts';
import type { Scene } from '../../../web/scene/scene.ts';
import { seededRandom } from '../../../web/generate/random.ts';
import { generatedScene } from './scenes.ts';

export function chance(seed: number) {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];
  return { next: () => random.next(), below: (count) => random.below(count), pick };
}

function randomGrid(random, shape: string, plain: boolean) {
  const [width, height] = [5 + random.below(6), 4 + random.below(4)];
  const cells = (make) => Array.from({ length: width * height }, make);
  const walls = cells(() => random.next() < (shape === 'triangle' ? 0.08 : 0.18));
  const costs = !plain && random.next() < 0.6 ? cells(() => random.pick([1, 1, 1, 3, 7])) : undefined;
  const diagonals = shape === 'square' && !plain ? random.pick(['no-corner-cutting', 'never', 'always']) : undefined;
  const diagonalCost = shape === 'square' ? random.pick([undefined, undefined, 1, 2]) : undefined;
  return packMap({ kind: 'grid', data: { width, height, shape, walls, costs, diagonals, diagonalCost } });
}

/** `space` is a shape of cell, 'graph' or 'navmesh'. Stops are on open ground, and waypoints may lie on other stops. */
export function randomScene(seed: number, space: string, { plain = false, waypoints = true } = {}): Scene {
  const random = chance(seed);
  const map =
    space === 'graph'
      ? generatedScene({ generator: 'roads', seed, nodeCount: 30 }).map
      : space === 'navmesh'
        ? generatedScene({ generator: 'mesh', seed, polygonCount: 30 }).map
        : randomGrid(random, space, plain);
  const geometry = geometryOf(map);
  const place = () => {
    const node = random.below(geometry.nodeCount);
    if (geometry.kind !== 'grid') return geometry.kind === 'graph' ? node : geometry.centre(node);
    return geometry.data.walls[node] ? place() : geometry.stopOf(node);
  };
  const [start, goal] = [place(), place()];
  const between = waypoints ? random.pick([[], [], [place()], [start], [goal], [place(), place()]]) : [];
  const sometimes = (field) => (random.next() < 0.2 ? field : {});
  const query = {
    ...sometimes({ goals: [place(), place()] }),
    ...sometimes({ obstacles: [place(), place(), place()] }),
    ...sometimes({ unitSize: 2 }),
    ...sometimes({ terrainCosts: { 3: random.pick([0.5, 'wall']) } }),
    ...sometimes({ range: random.pick([1, 1.5, 2, 3]) * (geometry.kind === 'graph' ? geometry.spacing : 1) }),
    ...sometimes({ closest: true }),
  };
  const searches = [{ algorithm: 'astar', options: {} }];
  return { map, stops: [start, ...between, goal], query: plain ? undefined : query, searches, view: {} };
}
