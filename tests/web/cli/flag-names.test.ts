import { expect, it } from 'vitest';
import { withFlagNames } from '../../../web/cli/flag-names.ts';
import { MAP_FLAGS } from '../../../web/cli/map-flags.ts';

it.each([
  ['Set the option "wallValue" to 0.', 'Set --wall-value to 0.'],
  ['The option "table" has no meaning.', '--table has no meaning.'],
  [
    'Set table: "edges" (a graph) or wallValue: -1 with undirected: true.',
    'Set --table edges (a graph) or --wall-value -1 with --undirected.',
  ],
  [
    "Try table: 'matrix', emptyIsWall: false or undirected: false.",
    'Try --table matrix, --empty-is-wall no or --no-undirected.',
  ],
  [
    'diagonalCost is a rule for grids, unlike `up`.',
    'diagonalCost (--diagonal-cost) is a rule for grids, unlike --up.',
  ],
])('spells the options in %j as flags', (message, expected) =>
  expect(withFlagNames(message, MAP_FLAGS)).toBe(expected),
);

it.each([
  'There is no layer "wallLayers", nor "a \\" wallTiles".',
  'maps/wallValue.csv, line 2: This table is up to date.',
  'wallValue.csv: The file is empty.',
  'table: "x" in row 2 is not a number.',
])('leaves %j as it is', (message) => expect(withFlagNames(message, MAP_FLAGS)).toBe(message));
