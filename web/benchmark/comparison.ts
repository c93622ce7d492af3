// Runs a set-up: a heat on each of its maps. The lab's worker and the command line both call this.
import { WayfrontError } from '../engine/error.ts';
import { buildMap } from '../scene/engine-map.ts';
import { follow } from '../scene/recipe.ts';
import type { SceneQuery } from '../scene/query.ts';
import type { StoredScene } from '../scene/scene.ts';
import { seededRandom } from '../generate/random.ts';
import type { Stopwatch } from './clock.ts';
import { distinct, type Entrance, type Journey } from './contender.ts';
import { millisecondsLeft, type Pace } from './forecast.ts';
import { runHeat, type Standings } from './heat.ts';
import { nodeCountOf, nodesPlannedBy, randomPairs, spread } from './journeys.ts';
import type { Course, Setup } from './setup.ts';
import { termsOf } from './terms.ts';

export interface Heat extends Standings {
  name: string;
  /** Cells, nodes or polygons. */
  size: number;
  /** The same for generated maps of one kind. */
  family?: string;
  /** What each query asked besides its stops. */
  terms: SceneQuery;
  /** How many queries the set-up asked for, and why there were fewer, if there were. */
  asked: number;
  shortfall?: string;
  /** Why the map could not be raced on. It then has no rows. */
  problem?: string;
}

export interface Pause {
  /** From 0 to 1. */
  progress: number;
  /** Undefined until every contender has been tried on a map. */
  secondsLeft?: number;
  /** How many heats are over. */
  finished: number;
  /** The heats so far. One that is not over has the rounds that it has had. */
  read: () => Heat[];
}

export interface Host {
  stopwatch: Stopwatch;
  enter: Entrance;
  /** Awaited when nothing is being timed. It resolves to whether the time since the last rest was spoilt, or throws. */
  rest: (pause: Pause) => Promise<boolean>;
}

export async function sceneOf(course: Course): Promise<StoredScene> {
  if ('scene' in course) return course.scene;
  const { map, start, goal } = await follow(course.recipe);
  return { map, stops: [start, goal], recipe: course.recipe, searches: [{ algorithm: 'auto', options: {} }], view: {} };
}

function journeysOf({ queries, count, seed }: Setup, { listed }: Course, scene: StoredScene): Journey[] {
  const { map: data, stops } = scene;
  if (queries === 'listed') {
    if (!listed?.length) throw new WayfrontError('invalid-argument', 'No scenario file was given for this map.');
    return spread(listed, count);
  }
  if (queries === 'own') {
    if (stops.includes(undefined)) throw new WayfrontError('invalid-argument', 'This map marks no start and goal.');
    return [stops as Journey];
  }
  const map = buildMap(data);
  try {
    return randomPairs(data, map, count, seededRandom(seed), termsOf(scene, queries));
  } finally {
    map.dispose();
  }
}

function familyOf(course: Course): string | undefined {
  if (!('recipe' in course)) return undefined;
  const { generator, shape = 'square' } = course.recipe;
  return shape === 'square' ? generator : `${generator}, ${shape}`;
}

function shortfallOf({ queries, count }: Setup, found: number): string | undefined {
  if (queries === 'own' || found >= count) return undefined;
  const cause = queries === 'listed' ? `this map lists only ${found}` : `only ${found} with a path turned up`;
  return `${count} queries were asked for, but ${cause}.`;
}

/** Its nodes times its queries. A recipe is not followed to find out, since that can take seconds. */
function loadOf({ queries, count }: Setup, course: Course): number {
  const asked = { own: 1, random: count, listed: Math.min(count, course.listed?.length ?? 0) }[queries];
  return asked * ('scene' in course ? nodeCountOf(course.scene.map) : nodesPlannedBy(course.recipe));
}

export async function compare(setup: Setup, { stopwatch, enter, rest }: Host): Promise<Heat[]> {
  const names = distinct(setup.maps.map(({ name }) => name));
  const share = (setup.seconds * 1000) / names.length;
  const patience = setup.patience * 1000;
  const plan = {
    loads: setup.maps.map((course) => loadOf(setup, course)),
    share,
    longestPass: (patience * setup.contenders.length) / 2,
  };
  const random = seededRandom(setup.seed);
  const heats: Heat[] = [];
  const paces: (Pace | undefined)[] = [];
  for (const [index, course] of setup.maps.entries()) {
    const asked = setup.queries === 'own' ? 1 : setup.count;
    const heading: Omit<Heat, keyof Standings> = {
      name: names[index],
      size: 0,
      family: familyOf(course),
      terms: {},
      asked,
    };
    let soFar: (() => Standings) | undefined;
    const pause = (done: number, pace?: Pace): Promise<boolean> => {
      paces[index] = pace;
      const left = millisecondsLeft(plan, paces);
      return rest({
        progress: (index + done) / names.length,
        secondsLeft: left && left / 1000,
        finished: heats.length,
        read: () => (soFar && heats.length === index ? [...heats, { ...heading, ...soFar() }] : [...heats]),
      });
    };
    try {
      const scene = await sceneOf(course);
      heading.size = nodeCountOf(scene.map);
      heading.terms = termsOf(scene, setup.queries);
      const journeys = journeysOf(setup, course, scene);
      heading.shortfall = shortfallOf(setup, journeys.length);
      const entry = { map: scene.map, terms: heading.terms, journeys, contenders: setup.contenders };
      const conditions = { stopwatch, random, enter, patience, rest: pause };
      heats.push({ ...heading, ...(await runHeat(entry, share, conditions, (now) => (soFar = now))) });
    } catch (error) {
      if (!(error instanceof WayfrontError)) throw error;
      heats.push({ ...heading, queries: [], rows: [], dropped: 0, problem: error.message });
    }
    await pause(1, { pass: paces.at(index)?.pass ?? 0, left: 0 });
  }
  return heats;
}
