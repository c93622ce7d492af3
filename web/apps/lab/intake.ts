// Takes the maps, modules, scenario files and set-up files that someone hands to the lab.
import { mayBeSetupFile, MOST_CONTENDERS, MOST_MAPS, type SetupMap, type Setup } from '../../benchmark/setup.ts';
import { messageOf } from '../../session/connection.ts';
import { labWorker } from '../../benchmark-ui/connect.ts';
import { areExamples } from './families.ts';
import type { Lab } from './lab.ts';
import { openMapFiles } from '../../benchmark-ui/map-menu.ts';
import { isModule, readModule } from '../../sandbox/module-files.ts';
import { firstWith } from '../../scene/algorithms.ts';

const isScenario = ({ name }: File): boolean => /\.scen\b/i.test(name);

/** Returns whatever there is to say. */
export function addMaps(lab: Lab, setupMaps: readonly SetupMap[], kept = lab.setup.maps): string[] {
  if (setupMaps.length === 0) return [];
  const maps = [...kept, ...setupMaps];
  lab.edit({ maps: maps.slice(0, MOST_MAPS) });
  return maps.length > MOST_MAPS ? [`A set-up holds ${MOST_MAPS} maps, so the rest were left out.`] : [];
}

async function addScenario(lab: Lab, file: File): Promise<string[]> {
  const { maps } = lab.setup;
  const { stopLists, note } = await labWorker.call((worker) => worker.readScenario(file, maps));
  // The list may have been edited meanwhile.
  const listedFor = (setupMap: SetupMap) => stopLists.get(maps.indexOf(setupMap));
  const replaced = maps.filter((setupMap) => setupMap.listed && listedFor(setupMap));
  lab.edit({
    queries: 'listed',
    maps: lab.setup.maps.map((setupMap) =>
      listedFor(setupMap) ? { ...setupMap, listed: listedFor(setupMap) } : setupMap,
    ),
  });
  return [note ?? [], replaced.map(({ name }) => `${file.name} replaced the queries that ${name} had.`)].flat();
}

async function addModule(lab: Lab, file: File): Promise<string[]> {
  const { part, text } = await readModule(file);
  const { contenders } = lab.setup;
  if (contenders.length >= MOST_CONTENDERS)
    return [`A set-up holds ${MOST_CONTENDERS} contenders, so ${file.name} was left out.`];
  lab.edit({
    contenders: [...contenders, { algorithm: firstWith('f'), options: {}, name: file.name, code: { [part]: text } }],
  });
  return [];
}

/** A set-up comes first and scenario files last, in whatever order they were given. Returns whatever there is to say. */
export async function openInLab(lab: Lab, files: readonly File[]): Promise<string[]> {
  const said: string[] = [];
  const mapFiles: File[] = [];
  const setups: { name: string; setup: Setup }[] = [];
  for (const file of files.filter((each) => !isScenario(each) && !isModule(each))) {
    try {
      const setup = mayBeSetupFile(file.name) ? await labWorker.call((worker) => worker.readSetup(file)) : undefined;
      if (setup) setups.push({ name: file.name, setup });
      else mapFiles.push(file);
    } catch (error) {
      said.push(messageOf(error));
    }
  }
  if (setups.length > 0) lab.replace(setups[0].setup);
  said.push(...setups.slice(1).map(({ name }) => `${name} was not opened: the lab holds one set-up at a time.`));

  if (mapFiles.length > 0) {
    const { scenes, problems } = await openMapFiles(mapFiles);
    const setupMaps = scenes.map((scene) => ({ name: scene.title ?? 'Untitled', scene }));
    said.push(...problems, ...addMaps(lab, setupMaps, areExamples(lab.setup.maps) ? [] : lab.setup.maps));
  }
  for (const file of files.filter(isModule)) said.push(...[await addModule(lab, file).catch(messageOf)].flat());
  for (const file of files.filter(isScenario)) said.push(...[await addScenario(lab, file).catch(messageOf)].flat());
  return said;
}
