import { cpus } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { WayfrontError } from '../engine/error.ts';
import { init } from '../engine/index.ts';
import { counted } from '../scene/faults.ts';
import { readScenario } from '../formats/index.ts';
import { looksLikeLink } from '../formats/link/envelope.ts';
import { Stopwatch } from '../benchmark/clock.ts';
import { compare, type Pause } from '../benchmark/comparison.ts';
import { isTimed } from '../benchmark/race.ts';
import { toCsv, toJson, toMarkdown, toQueryCsv, type Report } from '../benchmark/report.ts';
import { assignScenario } from '../benchmark/scenarios.ts';
import { readSetupFile } from '../benchmark/setup-file.ts';
import { decodeSetup, isSetupLink } from '../benchmark/setup-link.ts';
import {
  DEFAULT_CONTENDERS,
  DEFAULT_METHOD,
  mayBeSetupFile,
  RANGES,
  type SetupMap,
  type Setup,
} from '../benchmark/setup.ts';
import { IDS, parseContenders, runnersFor, type Entrant } from './contenders.ts';
import { isStandardInput, nameOf, readInput } from './files.ts';
import { decimal, each } from './flag-values.ts';
import { addMapFlags, refuseMapFlags } from './map-flags.ts';
import { openMap, sceneOf } from './open-map.ts';
import { ExitStatus, print, progressCounter, tell } from './output.ts';
import { toText } from './race-text.ts';

interface Flags extends Partial<Pick<Setup, 'seed' | 'seconds' | 'patience'>> {
  algorithms?: Entrant[];
  algorithm?: Entrant[][];
  queries?: number;
  scen?: string[];
  ownScen?: boolean;
  ownPair?: boolean;
  json?: boolean;
  csv?: boolean;
  csvByQuery?: boolean;
  markdown?: boolean;
  chart?: boolean;
}

const PERCENT = 100;
const WRITERS = { json: toJson, csv: toCsv, csvByQuery: toQueryCsv, markdown: toMarkdown };
const FORMAT_FLAGS = Object.keys(WRITERS) as (keyof typeof WRITERS)[];

const inRange =
  ({ min, max, step }: { min: number; max: number; step?: number }) =>
  (text: string): number => {
    const value = decimal(text);
    if (value >= min && value <= max && (!step || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${step ? 'whole ' : ''}number from ${min} to ${max}.`);
  };

async function readSetupMaps(paths: string[], scenarios: string[], command: Command): Promise<SetupMap[]> {
  if (scenarios.length > 0 && scenarios.length !== paths.length) {
    const given = `${counted(paths.length, 'map')} and ${counted(scenarios.length, 'scenario file')}`;
    throw new WayfrontError(
      'invalid-argument',
      `Give --scen once for each map, in the same order. There are ${given}.`,
    );
  }
  const setupMaps: SetupMap[] = [];
  for (const [index, path] of paths.entries()) {
    const opened = await openMap(
      path,
      command,
      paths.length > 1 ? `${looksLikeLink(path) ? `Link ${index + 1}` : nameOf(path)}: ` : '',
    );
    const scene = sceneOf(opened);
    opened.map.dispose();
    const setupMap: SetupMap = { name: looksLikeLink(path) ? (scene.title ?? 'Linked map') : nameOf(path), scene };
    if (scenarios.length > 0) {
      const name = nameOf(scenarios[index]);
      const queries = await readScenario(await readInput(scenarios[index]), { name });
      // A link or a stream has no name to hold against the one in the file.
      const mapName = looksLikeLink(path) || isStandardInput(path) ? queries[0].mapName : setupMap.name;
      const { stopLists, note } = await assignScenario({ name, queries }, [mapName], () => scene.map, 0);
      if (note) tell(note);
      setupMap.listed = stopLists.get(0);
    }
    setupMaps.push(setupMap);
  }
  return setupMaps;
}

async function labSetupAt(path: string): Promise<Setup | undefined> {
  if (isSetupLink(path)) return decodeSetup(path);
  return mayBeSetupFile(path) ? readSetupFile(await readInput(path), nameOf(path)) : undefined;
}

async function setupFrom(paths: string[], flags: Flags, command: Command): Promise<Setup> {
  await init();
  const scenarios = flags.ownScen ? paths.map((path) => `${path}.scen`) : flags.scen;
  const fromLab = paths.length === 1 && !scenarios ? await labSetupAt(paths[0]) : undefined;
  if (fromLab) refuseMapFlags(command, isSetupLink(paths[0]) ? "a lab's link" : "a lab's set-up");
  const base: Setup = fromLab ?? {
    ...DEFAULT_METHOD,
    contenders: DEFAULT_CONTENDERS,
    maps: await readSetupMaps(paths, scenarios ?? [], command),
  };
  const { algorithms = base.contenders, queries: count = base.count } = flags;
  const { seed = base.seed, seconds = base.seconds, patience = base.patience } = flags;
  const queries = scenarios ? 'listed' : flags.ownPair ? 'own' : base.queries;
  if (queries === 'own' && flags.queries !== undefined) {
    throw new WayfrontError(
      'invalid-option',
      "--queries does not apply to this set-up, which races each map's own start and goal.",
    );
  }
  return {
    maps: base.maps,
    contenders: [...algorithms, ...(flags.algorithm?.flat() ?? [])],
    queries,
    count,
    seed,
    seconds,
    patience,
  };
}

/** An interrupt ends it early, with the results so far. */
async function race(setup: Setup, stopwatch: Stopwatch): Promise<Pick<Report, 'mapResults' | 'unfinished'>> {
  const createRunner = await runnersFor(setup.contenders);
  const showProgress = progressCounter(PERCENT);
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  let last: Pick<Pause, 'finished' | 'read'> = { finished: 0, read: () => [] };
  process.once('SIGINT', interrupt);
  try {
    const mapResults = await compare(setup, {
      stopwatch,
      createRunner,
      async rest(pause) {
        last = pause;
        showProgress(Math.min(Math.floor(pause.progress * PERCENT), PERCENT - 1));
        await setImmediate();
        stop.signal.throwIfAborted();
        return false;
      },
    });
    return { mapResults };
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    process.exitCode = ExitStatus.failed;
    tell('Interrupted. These are the results so far.');
    return { mapResults: last.read(), unfinished: { state: 'cancelled', mapsDone: last.finished } };
  } finally {
    process.off('SIGINT', interrupt);
    showProgress(PERCENT);
  }
}

async function run(paths: string[], flags: Flags, command: Command): Promise<void> {
  const setup = await setupFrom(paths, flags, command);
  const stopwatch = new Stopwatch(() => performance.now());
  const { mapResults, unfinished } = await race(setup, stopwatch);
  const platform = `Node ${process.version} on ${cpus()[0]?.model ?? process.arch}`;
  const report = { setup, mapResults, unfinished, platform, tick: stopwatch.tick };
  const format = FORMAT_FLAGS.find((flag) => flags[flag]);
  print(format ? WRITERS[format](report) : toText(report, flags.chart));
  const timedRows = mapResults.map(({ rows }) => rows.filter(isTimed));
  const isOwnOut = mapResults.some(({ rows }) =>
    rows.some((row, i) => !isTimed(row) && row.mark === 'stopped' && 'module' in setup.contenders[i]),
  );
  if (isOwnOut || timedRows.some((rows) => rows.length === 0 || rows.some(({ wrong }) => wrong > 0))) {
    process.exitCode = ExitStatus.failed;
  }
}

export function addCompare(program: Command): void {
  const usual = DEFAULT_CONTENDERS.map(({ algorithm }) => algorithm).join(',');
  const { count, seed, seconds, patience } = DEFAULT_METHOD;
  const command = program
    .command('compare')
    .summary('time algorithms against each other')
    .description(
      "Race algorithms on each map by the lab's method, and check every answer against the cheapest cost. Ratios are " +
        'against the first algorithm. It fails if an answer is wrong, or if nothing could be timed on a map.',
    )
    .argument('<map...>', 'maps in any known format, links to scenes, or one link or set-up file from the lab')
    .option(
      '--algorithms <list>',
      `ids or paths of modules, split by commas, each with any options, as in astar:weight=1.4 (default: ${usual})`,
      parseContenders,
    )
    .option('--algorithm <id>', 'one more, such as ./mine.js; repeat it for several', each(parseContenders))
    .option('--queries <count>', `how many for each map (default: ${count})`, inRange(RANGES.count))
    .option('--scen <file>', 'take them from a scenario file; give one for each map', each(String))
    .addOption(new Option('--own-scen', 'take them from MAP.scen, beside each map').conflicts(['scen', 'ownPair']))
    .addOption(
      new Option('--own-pair', 'use only the start and goal that each map marks').conflicts(['scen', 'queries']),
    )
    .option('--seed <number>', `for the random pairs and the order of turns (default: ${seed})`, inRange(RANGES.seed))
    .option('--seconds <time>', `for all the maps together (default: ${seconds})`, inRange(RANGES.seconds))
    .option(
      '--patience <seconds>',
      `stop an algorithm that needs longer to prepare, or to answer a map's queries once (default: ${patience})`,
      inRange(RANGES.patience),
    )
    .addOption(
      new Option('--json', 'print JSON, with the time of every round').conflicts(['csv', 'csvByQuery', 'markdown']),
    )
    .addOption(new Option('--csv', 'print CSV').conflicts(['csvByQuery', 'markdown']))
    .addOption(new Option('--csv-by-query', 'print CSV, with a row for each query and algorithm').conflicts('markdown'))
    .option('--markdown', 'print Markdown')
    .addOption(new Option('--chart', 'draw bars of time and of expansions').conflicts(FORMAT_FLAGS))
    .addHelpText('after', `\nAlgorithms: ${IDS.join(', ')}.`)
    .action(run);
  addMapFlags(command);
}
