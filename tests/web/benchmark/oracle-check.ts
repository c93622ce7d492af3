import { expect } from 'vitest';
import { packMap } from '../../../web/scene/map-model.ts';
import { cheapestCosts, graphArcs, gridArcs, isSameCost, walk } from '../engine/oracle.ts';
import { randomGraph, randomGrid } from '../engine/random-maps.ts';

/** A random grid or graph, with the oracle's reading of it. */
export function randomNetwork(random, adjustGrid = (data) => data) {
  const isGraph = random.chance(0.2);
  const data = isGraph ? randomGraph(random) : adjustGrid(randomGrid(random, 14));
  return { map: packMap({ kind: isGraph ? 'graph' : 'grid', data }), arcs: (isGraph ? graphArcs : gridArcs)(data) };
}

/** Holds a runner's answers to random queries to the oracle. Returns how many had a path. */
export function expectCheapest(runner, { map, arcs }, random, context) {
  const { width, walls } = map.data;
  const stopAt = (node) => (width ? { x: node % width, y: Math.floor(node / width) } : node);
  let found = 0;
  for (let query = 0; query < 6; query++) {
    const stops = Array.from({ length: query === 0 ? 3 : 2 }, () => random.below(arcs.length));
    const segments = stops.slice(1).map((stop, segment) => cheapestCosts(arcs, stops[segment])[stop]);
    const cheapest = stops.some((stop) => walls?.[stop]) ? Infinity : segments.reduce((a, b) => a + b);
    const { status, cost, path } = runner.ask(stops.map(stopAt))();
    const nodes = path.map((place) => (width ? place.y * width + place.x : place));
    const isRight =
      cheapest === Infinity
        ? status === 'no-path'
        : isSameCost(cost, cheapest) &&
          isSameCost(walk(arcs, nodes), cheapest) &&
          nodes[0] === stops[0] &&
          nodes.at(-1) === stops.at(-1);
    if (!isRight) expect.fail(`${context}: ${stops} gave ${status} at ${cost}, and the cheapest is ${cheapest}`);
    if (status === 'found') found++;
  }
  return found;
}
