// The search that a trace's events tell of, as the engine's own events would tell it.
import { EventWriter, type Reach } from '../../scene/event-writer.ts';
import type { SceneTrace } from '../../scene/scene.ts';
import type { TraceEvent } from './document.ts';
import type { Places } from './places.ts';

/** A node of the search's tree. */
interface Visit extends Reach {
  node: number;
  side: number;
  from?: Visit;
}

export interface Traced extends Omit<SceneTrace, 'width' | 'height'> {
  start: number;
  goal: number;
  /** Each move that was made, by the nodes at its ends. */
  moves: Map<string, { from: number; to: number; cost: number }>;
}

/** From a visit back to its root. Parents that form a ring have none. */
function wayBack(visit?: Visit): number[] {
  const way = new Set<Visit>();
  for (let at = visit; at && !way.has(at); at = at.from) way.add(at);
  return Array.from(way, ({ node }) => node);
}

/** The cheapest way through a node that has been reached from the start, and is the goal or has been reached from it. */
function pathOf([ahead, behind]: Map<number, Visit>[], start: number, goal: number): Pick<Traced, 'path' | 'cost'> {
  let best = { cost: Infinity, node: -1 };
  for (const node of [start, goal, ...behind.keys()]) {
    const cost =
      (ahead.get(node)?.g ?? (node === start ? 0 : Infinity)) + (node === goal ? 0 : (behind.get(node)?.g ?? Infinity));
    if (cost < best.cost) best = { cost, node };
  }
  const there = ahead.has(best.node) ? wayBack(ahead.get(best.node)).reverse() : [best.node];
  const path = [...there, ...(best.node === goal ? [] : wayBack(behind.get(best.node)).slice(1))];
  return path[0] === start && path.at(-1) === goal ? { path, cost: best.cost } : { path: [], cost: 0 };
}

/** Undefined if nothing is expanded. */
export function searchIn(events: readonly TraceEvent[], { nodeOf, size }: Places): Traced | undefined {
  const expansion = events.some(({ type }) => type === 'expand') ? 'expand' : 'close';
  const steps = events.filter(({ type }) => [expansion, 'generate', 'update', 'end'].includes(type));
  const last = steps.findLast(({ type }) => type === 'end' || type === expansion);
  if (!last) return undefined;
  const start = nodeOf(events.find(({ type }) => type === 'source') ?? steps[0]);
  const destination = events.find(({ type }) => type === 'destination');
  const goal = nodeOf(destination ?? last);
  const namesParents = steps.some(({ parent }) => parent !== undefined);
  const lengthOf = (a: number, b: number): number =>
    size ? Math.hypot((a % size.width) - (b % size.width), Math.floor(a / size.width) - Math.floor(b / size.width)) : 1;

  const [writer, visits, moves] = [new EventWriter(), new Map<string, Visit>(), new Map() as Traced['moves']];
  /** By side and node. */
  const latest = [new Map<number, Visit>(), new Map<number, Visit>()];
  let current: Visit | undefined;
  const setOut = (event: TraceEvent, side: number): Visit => {
    const root = { node: nodeOf(event), side, parent: -1, g: event.g ?? 0, h: event.h ?? 0 };
    visits.set(event.id, root);
    return root;
  };
  // Its first step may name the source as a parent, without the source ever being generated.
  for (const event of events) if (event.type === 'source' && !visits.has(event.id)) setOut(event, 0);
  const isBackRoot = (event: TraceEvent): boolean =>
    event.parent === undefined &&
    (event.isBackward || (namesParents && nodeOf(event) === goal && goal !== start && event.g === 0));
  // A second half sets out with the first, even if the trace tells of it later.
  const backRoot = steps.find(isBackRoot);
  if (backRoot) writer.reach(nodeOf(backRoot), setOut(backRoot, 1), 1);

  for (const event of steps) {
    const [node, known] = [nodeOf(event), visits.get(event.id)];
    const isExpansion = event.type === expansion || event.type === 'end';
    const named = event.parent === event.id ? undefined : visits.get(event.parent ?? '');
    const guessed = isExpansion && known ? known.from : namesParents || node === start ? undefined : current;
    const from = named ?? guessed;
    const side = from?.side ?? Number(isBackRoot(event) || known?.side === 1);
    const g = event.g ?? (isExpansion && known ? known.g : from ? from.g + lengthOf(from.node, node) : 0);
    const state = writer.stateOf(node, side);
    if (from && from.node !== node)
      moves.set(String([from.node, node].sort()), { from: from.node, to: node, cost: Math.abs(g - from.g) });
    // Some programs tell of every neighbour, whether or not the way to it is an improvement.
    const isDominated =
      event.type === 'generate' &&
      known &&
      state &&
      g >= known.g &&
      (from !== undefined || state.isWaiting || !namesParents);
    if (isDominated || (event.type === 'end' && current?.node === node)) continue;

    const visit = Object.assign(known ?? {}, {
      node,
      side,
      from,
      parent: from?.node ?? -1,
      g,
      h: event.h ?? known?.h ?? 0,
    });
    visits.set(event.id, visit);
    latest[side].set(node, visit);
    if (!from && current && !(isExpansion && state)) {
      writer.startAgain();
      current = undefined;
    }
    if (isExpansion) writer.expand(node, (current = visit), side);
    else writer.reach(node, visit, side);
  }
  return { ...writer.columns, ...pathOf(latest, start, goal), start, goal, moves };
}
