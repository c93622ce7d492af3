import { isDeepStrictEqual } from 'node:util';
import { InvalidArgumentError, type Command } from 'commander';
import { algorithms } from '../engine/generated/catalogue.ts';
import { stopsOf } from '../scene/places.ts';
import { encodeLink } from '../formats/link/index.ts';
import { lengthWarning } from '../formats/link/length-warning.ts';
import { searchesInFull, shareQuery } from '../scene/query.ts';
import { notesOnPlacement } from '../formats/write.ts';
import { addMapFlags } from './map-flags.ts';
import { openMap, sceneOf } from './open-map.ts';
import { report, tell } from './output.ts';
import { addQueryFlags, journeyFor, runSearch, searchesFor } from './query-flags.ts';
import { DEFAULT_ADDRESS } from './serve.ts';

interface Flags {
  site: string;
  title?: string;
  notes?: string;
  json?: boolean;
}

function parseSite(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href.split('#')[0];
  throw new InvalidArgumentError('It must be an address that begins with http:// or https://.');
}

async function link(path: string, flags: Flags, command: Command): Promise<void> {
  const opened = await openMap(path, command);
  const scene = sceneOf(opened);
  const journey = journeyFor(opened, command);
  const searches = searchesFor(opened, command);
  // The engine refuses now, rather than when the link is opened, a search that it could not run.
  const anywhere = opened.map.kind === 'graph' ? opened.map.idOf(0) : { x: 0, y: 0 };
  for (const { algorithm, options } of searches) {
    const needsTable = algorithms.some(({ id, preparation }) => id === algorithm && preparation !== 'none');
    const trial = { options, algorithm: needsTable && opened.map.supports(algorithm) ? 'auto' : algorithm };
    runSearch(opened.map, { start: anywhere, goal: anywhere }, trial);
  }
  const { title = scene.title, notes = scene.notes } = flags;
  const stops = stopsOf(scene.map, journey);
  // A moment belongs to the search that it was taken from.
  const isSameSearch = isDeepStrictEqual([stops, searches], [scene.stops, searchesInFull(scene)]);
  const text = await encodeLink({
    ...scene,
    stops,
    ...shareQuery(searches),
    title,
    notes,
    moment: isSameSearch ? scene.moment : undefined,
  });
  const address = `${flags.site}#${text}`;
  const warning = lengthWarning(address.length);
  for (const note of [...notesOnPlacement('A link', opened), ...(warning ? [warning] : [])]) tell(`note: ${note}`);
  report(flags.json, { link: address, text, length: address.length }, () => [address]);
}

export function addLink(program: Command): void {
  const command = program
    .command('link')
    .summary('put a map in a link')
    .description('Print a link that opens a map in the playground. The link holds the whole scene.')
    .argument('<map>', 'a map in any known format, or a link')
    .option('--site <address>', 'where the playground is hosted', parseSite, DEFAULT_ADDRESS)
    .option('--title <text>', "the scene's title")
    .option('--notes <text>', 'notes to show with it')
    .option('--json', 'print the link, the text after its "#" and its length as JSON')
    .action(link);
  addQueryFlags(command);
  addMapFlags(command);
}
