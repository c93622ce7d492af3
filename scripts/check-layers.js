// Holds every import and #include to the layers, and finds folders that depend on each other at any depth.
import { readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesIn, inProject } from './steps/project.js';

/** Nothing imports these. Here and below, `folder/*` is the files that lie directly in a folder. */
const APPS = ['*', 'playground', 'lab', 'lessons', 'embed'].map((name) => `web/apps/${name}`);
const ENTRIES = [...APPS, 'web/cli', 'web/*', 'web/compat'];

const under = (folder, names) => names.split(' ').map((name) => `${folder}/${name}`);

/** Top first. Each uses only those after it. */
const LAYERS = [
  ...APPS,
  ...under('web', 'benchmark-ui library viewer ui sandbox session kinds editing words render'),
  ...under('web', 'cli * benchmark user-code formats scene game generate compat engine'),
  ...under('cpp', 'lessons bindings'),
  ...under('cpp/wayfront', 'prepare search algorithms queries policies loop open_lists indexes maps * base'),
];

const RELATIVE_IMPORT = /\b(?:from|import|URL)\s*\(?\s*['"](\.\.?\/[^'"?]*\.\w+)/g;
const INCLUDE = /^#include "(.+)"/gm;

function importsOf(file, text) {
  const paths = (pattern) => Array.from(text.matchAll(pattern), ([, path]) => path);
  if (file.startsWith('web/')) return paths(RELATIVE_IMPORT).map((path) => posix.join(posix.dirname(file), path));
  return paths(INCLUDE).map((path) => posix.join(path.includes('/') ? 'cpp' : posix.dirname(file), path));
}

/** The folders that hold a file, outermost first: for web/a/b.ts, web, web/a and web/a/*. */
function foldersOf(file) {
  const names = [...file.split('/').slice(0, -1), '*'];
  return names.map((_, depth) => names.slice(0, depth + 1).join('/'));
}

const layerOf = (file) => foldersOf(file).find((folder) => LAYERS.includes(folder));

/** The imports along the shortest way from one folder to another, if there is one. */
function wayBetween(uses, from, to) {
  const ways = new Map([[from, []]]);
  for (const [folder, way] of ways) {
    for (const [next, example] of uses.get(folder) ?? []) if (!ways.has(next)) ways.set(next, [...way, example]);
  }
  return ways.get(to);
}

/** `sources` has each file's text by its path. Returns a sentence for each fault. */
export function layerFaults(sources) {
  const faults = [];
  /** For each folder, those beside it that it uses, each with one import that shows it. */
  const uses = new Map();
  for (const [file, text] of Object.entries(sources)) {
    const layer = layerOf(file);
    if (!layer) faults.push(`${file} is in no layer.`);
    for (const target of importsOf(file, text)) {
      const [used, example] = [layerOf(target), `${file} imports ${target}`];
      if (layer && used && used !== layer) {
        if (ENTRIES.includes(used)) faults.push(`${example}, but nothing may import ${used}.`);
        else if (LAYERS.indexOf(used) < LAYERS.indexOf(layer)) faults.push(`${example}, which is above it.`);
        continue;
      }
      const [own, others] = [foldersOf(file), foldersOf(target)];
      const depth = own.findIndex((folder, i) => folder !== others[i]);
      const [from, to] = [own[depth], others[depth]];
      if (depth < 0 || uses.get(from)?.has(to)) continue;
      const back = wayBetween(uses, to, from);
      if (back) faults.push(`${from} and ${to} depend on each other: ${[example, ...back].join('; ')}.`);
      uses.set(from, new Map(uses.get(from)).set(to, example));
    }
  }
  return faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const files = filesIn('web', 'cpp').filter((file) => /\.(ts|css|cpp|hpp|def)$/.test(file));
  const faults = layerFaults(
    Object.fromEntries(files.map((file) => [file.replaceAll(sep, '/'), readFileSync(inProject(file), 'utf8')])),
  );
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
