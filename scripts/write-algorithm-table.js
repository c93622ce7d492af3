// Rewrites the table in docs/algorithms.md from the catalogue.
import { readFileSync, writeFileSync } from 'node:fs';
import { algorithms } from '../dist/lib/engine/generated/catalogue.js';
import { inProject } from './steps/project.js';

const CHEAPEST = { always: 'Yes', admissible: 'Yes', 'equal-costs': 'Where all moves cost the same', never: 'No' };
const TABLE = { none: '', optional: 'Builds itself', required: 'Prepared' };

function mapsOf({ spaces, plainOnly }) {
  const grids = plainOnly ? 'plain grids' : spaces.includes('hex') ? 'grids' : 'square grids';
  const names = { square: grids, graph: 'graphs', navmesh: 'meshes' };
  return spaces.flatMap((space) => names[space] ?? []).join(', ');
}

const rows = [
  ['Id', 'Searches', 'Cheapest path', 'Table', 'What it does'],
  Array(5).fill('---'),
  ...algorithms.map((each) => [
    `\`${each.id}\``,
    mapsOf(each),
    CHEAPEST[each.optimal],
    TABLE[each.preparation],
    each.summary,
  ]),
];
const table = rows.map((cells) => `| ${cells.join(' | ').replaceAll('*', '\\*')} |\n`).join('');
const page = inProject('docs/algorithms.md');
const text = readFileSync(page, 'utf8');
const current = text.replace(/(?<=ignore-start -->\n).*(?=<!-- prettier-ignore-end)/s, () => `\n${table}\n`);
if (current !== text) writeFileSync(page, current);
