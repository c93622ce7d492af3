// A grid's links, thin walls and arrows as the flat lists of numbers that cross to the core and back.
import { expectArray, expectChoice, expectFlag, expectNumber, expectOptions } from './arguments.ts';
import { expectCell } from './cells.ts';
import { directions } from './generated/catalogue.ts';
import type { Link, OneWayCell, ThinWall } from './grid-data.ts';
import type { Point } from './types.ts';

/** Splits the core's flat list into records of `size` numbers. */
export function records<Item>(numbers: Float64Array, size: number, make: (record: Float64Array) => Item): Item[] {
  return Array.from({ length: numbers.length / size }, (_, i) => make(numbers.subarray(i * size, (i + 1) * size)));
}

export function cellPair(a: Point, b: Point): [number, number, number, number] {
  return [expectCell(a).x, a.y, expectCell(b).x, b.y];
}

function linkRecord(link: Link, index: number): number[] {
  expectOptions(link, ['from', 'to', 'cost', 'oneWay'], `Link ${index}`);
  const { from, to, cost = 1, oneWay = false } = link;
  return [
    ...cellPair(from, to),
    expectNumber(cost, "A link's cost", 'invalid-cost'),
    Number(expectFlag(oneWay, 'oneWay')),
  ];
}

export const packLinks = (links: readonly Link[]): Float64Array =>
  Float64Array.from(expectArray(links, 'links', '{ from, to }').flatMap(linkRecord));

export function packThinWalls(thinWalls: readonly ThinWall[]): Float64Array {
  const numbers = expectArray(thinWalls, 'thinWalls', '{ a, b }').flatMap((wall, index) => {
    expectOptions(wall, ['a', 'b'], `Thin wall ${index}`);
    return cellPair(wall.a, wall.b);
  });
  return Float64Array.from(numbers);
}

export function packOneWayCells(cells: readonly OneWayCell[]): Float64Array {
  const numbers = expectArray(cells, 'oneWayCells', '{ x, y, direction }').flatMap((cell, index) => {
    const { x, y } = expectCell(cell);
    expectOptions(cell, ['x', 'y', 'direction'], `One-way cell ${index}`);
    return [x, y, expectChoice(cell.direction, directions, 'direction')];
  });
  return Float64Array.from(numbers);
}
