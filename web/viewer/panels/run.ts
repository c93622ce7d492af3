// A search's first steps as its search tree, from which the frontier at any moment follows.
import { EventKind, type AlgorithmId } from '../../engine/index.ts';
import type { Geometry } from '../../render/geometry.ts';
import type { Ranking } from '../../render/ranking.ts';
import type { SceneSearch } from '../../scene/scene.ts';
import { isTie, orderOf, valueBy } from '../../session/open-list.ts';
import type { Visit } from '../../session/protocol.ts';

/** One way to a place on the map. A place has several if a cheaper way is found, or the search sets out again. */
export interface TreeNode extends Visit {
  /** Its place among the run's nodes. */
  index: number;
  above?: TreeNode;
  /** Counts the times that the search had set out before. */
  round: number;
  /** The moment at which it left the frontier, or `Infinity`, and how. */
  leftAt: number;
  leftBy?: 'expansion' | 'replacement' | 'restart';
}

export interface RunOf {
  geometry: Geometry;
  algorithm: AlgorithmId;
  ranking: Ranking;
  tieBreak?: SceneSearch['options']['tieBreak'];
  earlyGoalTest?: boolean;
  /** Whether it is a user's code or a trace, whose rule for ties is not known. */
  isReplaced?: boolean;
}

const NAMES = new Intl.Collator('en', { numeric: true });

export class Run {
  readonly of: RunOf;
  readonly nodes: TreeNode[] = [];
  /** The node of each step. The first step is at 0. */
  readonly expansions: TreeNode[] = [];
  /** What the frontier is taken in the order of, if it is of any one thing. */
  readonly order: ReturnType<typeof orderOf>;

  constructor(events: readonly Visit[], of: RunOf) {
    this.of = of;
    this.order = of.ranking.isUnknown ? undefined : orderOf(of.algorithm);
    const [waiting, expanded] = [new Map<number, TreeNode>(), new Map<number, TreeNode>()];
    let [round, roundBegan] = [0, 0];
    const leave = (node: TreeNode | undefined, leftAt: number, leftBy: TreeNode['leftBy']): unknown =>
      node && Object.assign(node, { leftAt, leftBy });
    for (const event of events) {
      const { kind, node, parent, side, moment } = event;
      if (kind === EventKind.generated && parent < 0 && moment > roundBegan) {
        for (const each of waiting.values()) leave(each, moment, 'restart');
        waiting.clear();
        expanded.clear();
        [round, roundBegan] = [round + 1, moment];
      }
      const slot = 2 * node + side;
      let found = waiting.get(slot);
      if (kind !== EventKind.expanded || found?.parent !== parent) {
        leave(found, moment, 'replacement');
        found = { ...event, index: this.nodes.length, above: expanded.get(2 * parent + side), round, leftAt: Infinity };
        this.nodes.push(found);
        waiting.set(slot, found);
      }
      if (kind !== EventKind.expanded) continue;
      leave(found, moment, 'expansion');
      waiting.delete(slot);
      expanded.set(slot, found);
      this.expansions.push(found);
    }
  }

  /** The one of g, h and f that it takes the least of, if it does. */
  get key(): 'f' | 'g' | 'h' | undefined {
    return this.order === 'oldest' || this.order === 'newest' ? undefined : this.order;
  }

  labelOf({ node }: Pick<Visit, 'node'>): string {
    return this.of.geometry.labelOf(node);
  }

  readonly byName = (a: Pick<Visit, 'node'>, b: Pick<Visit, 'node'>): number =>
    NAMES.compare(this.labelOf(a), this.labelOf(b));

  /** Below 0 if the search's rule for ties puts `a` first, and 0 if it puts neither. */
  byTieRule(a: TreeNode, b: TreeNode): number {
    const [byG, byAge] = [isTie(a.g, b.g) ? 0 : a.g - b.g, a.index - b.index];
    const rules = { name: this.byName(a, b), 'larger-g': -byG, 'smaller-g': byG, first: byAge, last: -byAge };
    return this.of.isReplaced ? 0 : rules[this.of.tieBreak ?? 'larger-g'];
  }

  /** After so many steps, in the order in which its nodes would be taken. */
  frontierAt(moment: number): TreeNode[] {
    const waiting = this.nodes.filter((node) => node.moment <= moment && node.leftAt > moment);
    if (this.order === 'oldest') return waiting;
    if (this.order === 'newest') return waiting.reverse();
    const { key } = this;
    const turnOf = ({ leftAt, leftBy }: TreeNode): number => (leftBy === 'expansion' ? leftAt : Number.MAX_VALUE);
    const byValue = (a: TreeNode, b: TreeNode): number => {
      const [one, other] = [valueBy(key, a), valueBy(key, b)];
      return isTie(one, other) ? 0 : one - other;
    };
    if (!key) return waiting.sort((a, b) => turnOf(a) - turnOf(b) || byValue(a, b));
    // Of nodes that tie, those that are expanded show their order. The rule speaks for the rest.
    const byTurn = (a: TreeNode, b: TreeNode): number =>
      a.leftBy === 'expansion' && b.leftBy === 'expansion' ? a.leftAt - b.leftAt : 0;
    const isNext = (node: TreeNode): number => Number(turnOf(node) === moment + 1);
    return waiting.sort((a, b) => byValue(a, b) || isNext(b) - isNext(a) || byTurn(a, b) || this.byTieRule(a, b));
  }

  /** The tree after so many steps. Where the search has just set out again, it is that of the round that has ended. */
  treeAt(moment: number): TreeNode[] {
    const round = moment > 0 ? this.expansions.at(Math.min(moment, this.expansions.length) - 1)?.round : 0;
    return this.nodes.filter((node) => node.round === round && node.moment <= moment);
  }
}
