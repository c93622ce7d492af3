// Turns the files that someone hands over into scenes.
import { FILE_BYTES, type Choice, type ReadOptions } from '../../formats/index.ts';
import { readWhole } from '../../formats/read.ts';
import { stopsOf } from '../../formats/scene/journey.ts';
import type { MapData } from '../../formats/scene/map-data.ts';
import { LONGEST_TITLE, type Scene, type StoredScene } from '../../formats/scene/scene.ts';
import { unclearIn, type Alternative } from '../../formats/unclear.ts';
import { sheetOf } from '../../render/sheet.ts';
import { completeScene } from '../searching/complete-scene.ts';
import { messageOf } from '../searching/connection.ts';
import { dataOf, isOpen, withMap } from '../searching/engine-map.ts';

/** Where a map came from, with all that is needed to read it again differently. */
export interface FileOrigin {
  file: File;
  companions: File[];
  options: ReadOptions;
  choices: Choice[];
  notes: string[];
}

export interface OpenedFile {
  scene: Scene;
  origin: FileOrigin;
  /** Whether the file says how to search, as against holding only a map. */
  hasSearches: boolean;
}

/** A file that could be read in several ways, so that its owner has to say which. */
export interface Question {
  file: File;
  options: ReadOptions;
  doubt: string;
  alternatives: Alternative[];
}

/** One byte past the limit is enough for the reader to refuse a file. */
const contentOf = (file: File): Promise<ArrayBuffer> =>
  file
    .slice(0, FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error(`${file.name} cannot be read. It may be a folder, or have changed since it was opened.`);
    });

function haveSamePlaces(a: MapData, b: MapData): boolean {
  if (a.kind === 'grid' && b.kind === 'grid') return a.data.width === b.data.width && a.data.height === b.data.height;
  if (a.kind === 'graph' && b.kind === 'graph') return a.data.nodeCount === b.data.nodeCount;
  return a.kind === b.kind && sheetOf(a).nodeCount === sheetOf(b).nodeCount;
}

/**
 * Reads a file. The origin that comes back lists only the companions that the reader asked for. The stops of `previous`
 * are kept if they are all still open places.
 */
export async function readFile(
  { file, companions, options }: Pick<FileOrigin, 'file' | 'companions' | 'options'>,
  previous?: Pick<Scene, 'map' | 'stops'>,
): Promise<OpenedFile> {
  const used = new Set<File>();
  const content = await contentOf(file);
  const read = await readWhole(content, {
    ...options,
    name: file.name,
    companions(path) {
      // Files that are handed to a page have lost their folders.
      const wanted = path.split(/[/\\]/).at(-1)?.toLowerCase();
      const companion = companions.find(({ name }) => name.toLowerCase() === wanted);
      if (companion) used.add(companion);
      return companion && contentOf(companion);
    },
  });
  const marked = withMap(read.map, (built): StoredScene => {
    const map = dataOf(built);
    const keep = previous && haveSamePlaces(previous.map, map) && previous.stops.every((stop) => isOpen(built, stop));
    return {
      map,
      stops: keep ? previous.stops : stopsOf(map, read),
      searches: [],
      view: read.yUp ? { yUp: true } : {},
    };
  });
  const stored = (previous ? undefined : read.stored) ?? marked;
  const { choices = [], notes = [] } = read;
  return {
    scene: completeScene({ ...stored, title: stored.title ?? file.name.slice(0, LONGEST_TITLE) }),
    origin: { file, companions: [...used], options, choices, notes },
    hasSearches:
      stored !== marked &&
      (stored.searches.length > 1 || stored.searches[0].algorithm !== 'auto' || stored.query !== undefined),
  };
}

/** Each file is a map, unless another one turns out to need it, as a ROS map needs its image. */
export async function openFiles(
  files: File[],
  options: ReadOptions = {},
): Promise<{ opened: OpenedFile[]; problems: string[]; questions: Question[] }> {
  const opened = new Map<File, OpenedFile>();
  const problems = new Map<File, string>();
  const questions = new Map<File, Question>();
  const used = new Set<File>();
  for (const file of files) {
    if (used.has(file)) continue;
    try {
      const read = await readFile({ file, companions: files.filter((other) => other !== file), options });
      opened.set(file, read);
      for (const companion of read.origin.companions) used.add(companion);
    } catch (error) {
      const unclear = unclearIn(error);
      if (unclear) questions.set(file, { file, options, doubt: unclear.doubt, alternatives: unclear.alternatives });
      else problems.set(file, messageOf(error));
    }
  }
  const unused = <Value>(byFile: Map<File, Value>): Value[] =>
    [...byFile].filter(([file]) => !used.has(file)).map(([, value]) => value);
  return { opened: unused(opened), problems: unused(problems), questions: unused(questions) };
}
