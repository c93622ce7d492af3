import { algorithms } from '../engine/generated/catalogue.ts';
import type { AlgorithmId } from '../engine/index.ts';
import { entryOf, firstWith, has } from '../scene/algorithms.ts';
import type { SceneSearch } from '../scene/scene.ts';
import type { Ranking } from '../render/ranking.ts';
import { counted, labelOf } from './figures.ts';
import { ownIn, replacementOf } from '../scene/own.ts';

/** The options that only some algorithms take. */
const OWN_OPTIONS = new Set(['earlyGoalTest', ...algorithms.flatMap(({ options }): readonly string[] => options)]);

/** Those of the options that are set and that the algorithm takes. The rest wait for an algorithm that does. */
export function optionsFor(algorithm: AlgorithmId, options: SceneSearch['options']): SceneSearch['options'] {
  const taken = [...entryOf(algorithm).options];
  // Names also put the neighbours in order, for the searches that have no ties to break.
  if (options.tieBreak === 'name' && has(algorithm, 'callbacks')) taken.push('tieBreak');
  if (has(algorithm, 'oldest')) taken.push('earlyGoalTest');
  return Object.fromEntries(
    Object.entries<unknown>(options).filter(
      ([name, value]) => value !== undefined && (taken.includes(name) || !OWN_OPTIONS.has(name)),
    ),
  );
}

export function rankingOf(algorithm: AlgorithmId, options: SceneSearch['options']): Ranking {
  const { weight = 1 } = optionsFor(algorithm, options);
  const isGreedy = has(algorithm, 'h');
  return { countsCost: !isGreedy, weight: isGreedy || has(algorithm, 'f') ? weight : 0 };
}

/** Courses on search know Dijkstra's algorithm as uniform-cost search. On a diagram that name comes first. */
export function searchName(algorithm: AlgorithmId, { isDiagram }: { isDiagram: boolean }, inFull = false): string {
  const { name } = entryOf(algorithm);
  if (algorithm !== firstWith('g')) return name;
  if (!inFull) return isDiagram ? 'Uniform-cost' : name;
  return isDiagram ? `Uniform-cost (${name})` : `${name} (uniform-cost)`;
}

/** The options that set a search apart, in a few words. */
export function describeOptions(algorithm: AlgorithmId, search: SceneSearch): string {
  const options = replacementOf(search) ? { heuristic: search.options.heuristic } : search.options;
  const {
    heuristic,
    weight = 1,
    tieBreak,
    openList,
    fewestTurns,
    pathForm,
    maxExpansions,
    earlyGoalTest,
  } = optionsFor(algorithm, options);
  const parts = [
    ownIn(search).includes('heuristic')
      ? 'your heuristic'
      : typeof heuristic === 'object'
        ? 'table of h'
        : heuristic && labelOf(heuristic),
    earlyGoalTest && 'early goal test',
    weight !== 1 && `weight ${weight}`,
    tieBreak && (tieBreak === 'name' ? 'ties by name' : `ties: ${tieBreak}`),
    openList,
    fewestTurns && 'fewest turns',
    pathForm === 'smooth' && 'smoothed',
    maxExpansions !== undefined && `at most ${counted(maxExpansions, 'expansion')}`,
  ];
  return parts.filter(Boolean).join(', ');
}
