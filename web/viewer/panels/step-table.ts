// A run as the table that an exam asks for, and that table as text to paste.
import { EventKind } from '../../engine/index.ts';
import { nameOf as asText } from '../../formats/node-names.ts';
import { valueBy } from '../../session/open-list.ts';
import { plainNumber } from '../../words/priority.ts';
import { formulaOf } from '../captions/values.ts';
import type { Run, TreeNode } from './run.ts';

export interface StepRow {
  step: number;
  /** None at step 0. */
  expanded?: TreeNode;
  frontier: TreeNode[];
}

export const rowsOf = (run: Run): StepRow[] =>
  [undefined, ...run.expansions].map((expanded, step) => ({ step, expanded, frontier: run.frontierAt(step) }));

/** A queue or a stack is listed without values. */
const isRanked = ({ order, of }: Run): boolean => (order !== 'oldest' && order !== 'newest') || of.ranking.weight > 0;

export const valueOf = (run: Run, node: TreeNode): string => (isRanked(run) ? plainNumber(valueBy(run.key, node)) : '');

export function headingsOf(run: Run): string[] {
  const formula = formulaOf(run.of.ranking);
  const by = formula.length > 1 ? `f = ${formula}` : formula;
  return ['Step', 'Expanded', isRanked(run) ? `Frontier (${by})` : `Frontier (${run.order} first)`];
}

/** What is worth saying of a node in the row in which it joins the frontier. */
export function remarkOn({ kind, moment, parent, side }: TreeNode, step: number): string {
  if (moment === step && kind === EventKind.reopened) return 'reopened';
  return moment === step && step > 0 && parent < 0 ? 'starts again' : side ? 'back' : '';
}

export function cellsOf(run: Run, rows: readonly StepRow[]): string[][] {
  const entry = (node: TreeNode, step: number): string => {
    const notes = [valueOf(run, node), remarkOn(node, step)].filter(Boolean).join(', ');
    return run.labelOf(node) + (notes && ` (${notes})`);
  };
  return [
    headingsOf(run),
    ...rows.map(({ step, expanded, frontier }) => [
      String(step),
      expanded ? entry(expanded, step) : '',
      frontier.map((node) => entry(node, step)).join(', '),
    ]),
  ].map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ')));
}

const LATEX_SIGNS: Partial<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
};

/** In each, names stay text. */
export const TABLE_FORMS = {
  Text: (cells) =>
    cells.map((row) =>
      row.map((cell) => (cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : asText(cell))).join('\t'),
    ),
  Markdown: (cells) =>
    cells
      .map((row) => `| ${row.map((cell) => cell.replace(/[\\`*_[\]<>|&~$]/g, '\\$&')).join(' | ')} |`)
      .toSpliced(1, 0, '| ---: | --- | --- |'),
  LaTeX: (cells) => [
    '\\begin{tabular}{r l p{0.6\\linewidth}}',
    ...cells
      .map(
        (row) =>
          `${row.map((cell) => cell.replace(/[\\~^<>|&%$#_{}]/g, (sign) => LATEX_SIGNS[sign] ?? `\\${sign}`)).join(' & ')} \\\\`,
      )
      .toSpliced(1, 0, '\\hline'),
    '\\end{tabular}',
  ],
} satisfies Record<string, (cells: string[][]) => string[]>;
