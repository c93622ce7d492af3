// Chooses one of several places for each label so that few overlap, by annealing (Christensen, Marks and Shieber, 1995).
import { seededRandom } from '../../generate/random.ts';
import type { Bounds } from '../../render/view.ts';

export interface Candidate extends Bounds {
  /** What is wrong with it, whatever the other labels do. */
  penalty: number;
}

/** The penalty of lying on a node or on another label, or outside the pane. */
export const CLASH = 100;

const PASSES = 40;
const CALM_PASSES = 4;

export const overlap = (a: Bounds, b: Bounds): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function hullOf(boxes: readonly Bounds[]): Bounds {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** A place for each label, or none for one that would clash. Of two that clash, the earlier keeps its place. */
export function place(labels: readonly (readonly Candidate[])[]): (Candidate | undefined)[] {
  const hulls = labels.map(hullOf);
  const rivals = hulls.map((hull, i) => [...hulls.keys()].filter((j) => j !== i && overlap(hull, hulls[j])));
  const random = seededRandom(1);
  const chosen = labels.map((candidates) => candidates.reduce((a, b) => (b.penalty < a.penalty ? b : a)));
  const costOf = (label: number, candidate: Candidate): number => {
    let cost = candidate.penalty;
    for (const rival of rivals[label]) if (overlap(candidate, chosen[rival])) cost += CLASH;
    return cost;
  };
  const total = (): number => chosen.reduce((sum, each, label) => sum + costOf(label, each), 0);
  let best = { chosen: [...chosen], cost: total() };
  for (let pass = 0; pass < PASSES; pass++) {
    // Noise lets a label give way, so that its rival can move on.
    const noise = pass % (2 * CALM_PASSES) < CALM_PASSES ? 0 : 1.3 * CLASH * (1 - pass / PASSES / 2);
    labels.forEach((candidates, label) => {
      const isTroubled = [label, ...rivals[label]].some((each) => noise > 0 && costOf(each, chosen[each]) >= CLASH);
      let least = Infinity;
      for (const candidate of candidates) {
        if (candidate.penalty >= least) continue;
        const cost = costOf(label, candidate) + (isTroubled ? noise * random.next() : 0);
        if (cost < least) [least, chosen[label]] = [cost, candidate];
      }
    });
    const cost = total();
    if (cost < best.cost) best = { chosen: [...chosen], cost };
    if (pass % CALM_PASSES === CALM_PASSES - 1 && noise === 0 && chosen.every((each, i) => costOf(i, each) < CLASH))
      break;
  }
  const placed: (Candidate | undefined)[] = [];
  best.chosen.forEach((each, label) => {
    const isFree = (box: Candidate): boolean =>
      box.penalty < CLASH && !placed.some((other) => other && overlap(box, other));
    const later = best.chosen.slice(label + 1);
    const spare = (): Candidate | undefined =>
      labels[label].find((box) => isFree(box) && !later.some((other) => overlap(box, other)));
    placed.push(isFree(each) ? each : spare());
  });
  return placed;
}
