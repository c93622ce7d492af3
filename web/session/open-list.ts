// The frontier as a list. The engine keeps the real one; this sorts what the events say is waiting, for display.
import type { AlgorithmId } from '../engine/index.ts';
import { scanFrontier } from '../render/trace.ts';
import { entryOf, has, type Trait } from '../scene/algorithms.ts';
import type { OpenListReport, Visit } from './protocol.ts';
import type { Recording } from './recording.ts';
import { comingExpansions } from './reports.ts';
import { roundStep } from '../words/figures.ts';

const LISTED = 7;
/** On a map of up to so many nodes, both lists are whole. */
const ALL_LISTED = 48;
const MOST_ROWS_SCANNED = 2000;
const MOST_BUCKETS = 16;
const LOOK_AHEAD = 500;
/** The log keeps h to seven digits, so values this near are a tie. */
const TIE = 1e-6;

/** These keep no one order by a number, and are listed as the recording shows their nodes leaving. */
const UNSORTED: readonly Trait[] = ['pruning', 'both-ends', 'clusters', 'incremental'];

export const valueBy = (key: OpenListReport['key'], { g, h }: Visit): number =>
  key === 'g' ? g : key === 'h' ? h : g + h;

export const isTie = (a: number, b: number): boolean => a === b || Math.abs(a - b) <= TIE * Math.min(a, b);

export function orderOf(algorithm: AlgorithmId) {
  if (has(algorithm, 'deepening')) return 'newest';
  return UNSORTED.some((trait) => has(algorithm, trait)) ? undefined : entryOf(algorithm).priority;
}

function waitingIn(recording: Recording, states: Uint8Array): Visit[] {
  if (recording.intervals) {
    return recording.intervals
      .waitingAt(recording.moment)
      .map(({ node, parent, g, h, side, kind, moment }) => ({ node, parent, g, h, side, kind, moment }));
  }
  const rows: number[] = [];
  scanFrontier(states, (node) => {
    for (let side = 0; side <= Number(recording.twoSided); side++) {
      const row = recording.rowOf(node, side);
      if (row >= 0 && recording.isWaiting(row)) rows.push(row);
    }
  });
  return Array.from(Int32Array.from(rows).sort(), (row) => recording.log.visit(row));
}

/** The latest so many of the nodes that have been expanded and not reopened, oldest first. */
function closedIn(recording: Recording, most: number): Visit[] {
  const closed: Visit[] = [];
  const first = Math.max(recording.row - MOST_ROWS_SCANNED, recording.pass?.row ?? 0);
  for (let row = recording.row - 1; row >= first && closed.length < most; row--) {
    const visit = recording.log.visit(row);
    if (!recording.isWaiting(row) && recording.rowOf(visit.node, visit.side) === row) closed.unshift(visit);
  }
  return closed;
}

function bucketsOf(values: readonly number[]): OpenListReport['buckets'] {
  if (values.length === 0) return { from: 0, width: 1, counts: [] };
  const least = values.reduce((a, b) => Math.min(a, b)) * (1 + TIE);
  const most = values.reduce((a, b) => Math.max(a, b));
  const width = roundStep(Math.max((most - least) / (MOST_BUCKETS - 1), most * 1e-3) || 1);
  const first = Math.floor(least / width);
  const counts = new Array<number>(Math.floor((most * (1 + TIE)) / width) - first + 1).fill(0);
  for (const value of values) counts[Math.floor((value * (1 + TIE)) / width) - first]++;
  return { from: first * width, width, counts };
}

/** `states` are those of the recording's present moment. */
export function reportOpenList(
  recording: Recording,
  states: Uint8Array,
  algorithm: AlgorithmId,
  isOrderUnknown = false,
): OpenListReport {
  const order = isOrderUnknown ? undefined : orderOf(algorithm);
  const key = order === 'oldest' || order === 'newest' ? undefined : order;
  const valueOf = (visit: Visit): number => valueBy(key, visit);
  const listed = recording.nodeCount <= ALL_LISTED ? ALL_LISTED : LISTED;
  const waiting = waitingIn(recording, states);
  const closed = closedIn(recording, listed + 1);
  const rest = {
    // A dead end, whose estimate is infinite, is in no bucket.
    buckets: bucketsOf(waiting.map(valueOf).filter(Number.isFinite)),
    closed: closed.slice(-listed),
    hasMoreClosed: closed.length > listed,
  };
  if (order === 'oldest') return { first: waiting.slice(0, listed), ...rest };
  if (order === 'newest') return { first: waiting.slice(-listed).reverse(), ...rest };

  const coming = comingExpansions(recording, LOOK_AHEAD);
  const turnOf = ({ node, side }: Visit): number => coming.get(node + side * recording.nodeCount) ?? Number.MAX_VALUE;
  const byValue = (a: Visit, b: Visit): number => (isTie(valueOf(a), valueOf(b)) ? 0 : valueOf(a) - valueOf(b));
  const compare = (a: Visit, b: Visit): number =>
    key ? byValue(a, b) || turnOf(a) - turnOf(b) : turnOf(a) - turnOf(b) || byValue(a, b);
  const first: Visit[] = [];
  for (const visit of waiting) {
    if (first.length === listed && compare(visit, first[listed - 1]) >= 0) continue;
    first.push(visit);
    first.sort(compare).length = Math.min(first.length, listed);
  }
  return { key, first, ...rest };
}
