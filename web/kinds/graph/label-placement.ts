// Chooses one of several places for each label so that few overlap, by annealing (Christensen, Marks and Shieber, 1995).
import { seededRandom } from '../../generate/random.ts';
import type { Bounds } from '../../render/view.ts';

export interface Candidate extends Bounds {
  /** What is wrong with it, whatever the other labels do. */
  penalty: number;
}

/** The penalty of lying on another label. */
export const CLASH = 100;

/** Labels within so many pixels of each other might be read as one. */
const NEAR = 5;
const CROWDING = 7;

const PASSES = 32;
const CYCLE = 4;

export const overlap = (a: Bounds, b: Bounds, gap = 0): boolean =>
  a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap && b.y < a.y + a.height + gap;

function hullOf(boxes: readonly Bounds[]): Bounds {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** Each label has some places, the best first. */
function anneal(labels: readonly (readonly Candidate[])[]): Candidate[] {
  const hulls = labels.map(hullOf);
  const rivals = hulls.map((hull, i) => [...hulls.keys()].filter((j) => j !== i && overlap(hull, hulls[j], NEAR)));
  const random = seededRandom(1);
  const chosen = labels.map(([first]) => first);
  const costOf = (label: number, candidate: Candidate): number => {
    let cost = candidate.penalty;
    for (const rival of rivals[label]) {
      if (overlap(candidate, chosen[rival], NEAR)) cost += overlap(candidate, chosen[rival]) ? CLASH : CROWDING;
    }
    return cost;
  };
  let best = { chosen, cost: Infinity };
  for (let pass = 0; pass < PASSES; pass++) {
    // Noise lets a label give way, so that its rival can move on. Calm passes then settle the rest.
    const noise = pass % CYCLE === 0 && pass > 0 ? 2 * CLASH : pass % CYCLE === 1 ? CLASH / 5 : 0;
    const isHemmedIn = chosen.map(
      (each, label) => noise > 0 && costOf(label, each) - labels[label][0].penalty >= CLASH / 5,
    );
    labels.forEach((candidates, label) => {
      const isShaken = isHemmedIn[label] || rivals[label].some((rival) => isHemmedIn[rival]);
      let least = Infinity;
      for (const candidate of candidates) {
        if (candidate.penalty >= least) break;
        const cost = costOf(label, candidate) + (isShaken ? noise * random.next() : 0);
        if (cost >= least) continue;
        least = cost;
        chosen[label] = candidate;
      }
    });
    if (pass % CYCLE < CYCLE - 1) continue;
    const costs = chosen.map((each, label) => costOf(label, each));
    const cost = costs.reduce((sum, each) => sum + each, 0);
    if (cost < best.cost) best = { chosen: [...chosen], cost };
    if (costs.every((each, label) => each - labels[label][0].penalty < CLASH / 5)) break;
  }
  return best.chosen;
}

/** A place for each label, or none for one that would lie on another. Of two that clash, the earlier keeps its place. */
export function place(labels: readonly (readonly Candidate[])[]): (Candidate | undefined)[] {
  const waiting = anneal(labels.filter((candidates) => candidates.length > 0));
  const placed: Candidate[] = [];
  const isFree = (box: Candidate, others: readonly Candidate[]): boolean =>
    !others.some((other) => overlap(box, other));
  return labels.map((candidates) => {
    const chosen = candidates.length > 0 ? waiting.shift() : undefined;
    const box =
      chosen && isFree(chosen, placed)
        ? chosen
        : candidates.find((each) => isFree(each, placed) && isFree(each, waiting));
    if (box) placed.push(box);
    return box;
  });
}
