// Moving AI scenario files: queries on a grid or a mesh, each with its optimal length.
import { expectOptions } from '../engine/arguments.ts';
import { show } from '../engine/error.ts';
import type { Point } from '../engine/types.ts';
import { badFile, badLine, counted, within } from '../scene/faults.ts';
import { integerOn, linesOf, numberOn, withoutTitle, type Line } from './base/lines.ts';
import { Source } from './base/source.ts';
import type { FileContent } from './base/types.ts';

export interface ScenarioQuery {
  /** Where the query is in the file, from 1. */
  line: number;
  bucket: number;
  mapName: string;
  /** The size of the map that the query was made for. On a mesh it bounds nothing. */
  width: number;
  height: number;
  start: Point;
  goal: Point;
  /** The optimal length as the file rounds it. `Infinity` for no path, which files give as 0 between two places. */
  length: number;
}

const FIELDS = 9;
const NUMBERS_AFTER_NAME = 7;

function readQuery({ number: line, text }: Line): ScenarioQuery {
  const separator = [/\t+/, /;/].find((candidate) => text.split(candidate).length >= FIELDS) ?? /[\s,]+/;
  const fields = text.split(separator).map((field) => field.trim().replace(/^"(.*)"$/, '$1'));
  // A map's name may hold spaces, but a number after it is a field too many.
  if (fields.length < FIELDS || (fields.length > FIELDS && /^[\d.-]*$/.test(fields[fields.length - FIELDS + 1]))) {
    const expected = 'bucket, map, width, height, start x and y, goal x and y, and length';
    throw badLine(line, `This row has ${counted(fields.length, 'field')}, but a query has ${FIELDS}: ${expected}.`);
  }
  const [width, height, startX, startY, goalX, goalY, rounded] = fields.slice(-NUMBERS_AFTER_NAME);
  const start = { x: numberOn(line, startX, "The start's x"), y: numberOn(line, startY, "The start's y") };
  const goal = { x: numberOn(line, goalX, "The goal's x"), y: numberOn(line, goalY, "The goal's y") };
  const length = numberOn(line, rounded, 'The length');
  if (length < 0) throw badLine(line, `The length must be 0 or more, not ${length}.`);
  return {
    line,
    bucket: integerOn(line, fields[0], 'The bucket', 0),
    mapName: fields.slice(1, -NUMBERS_AFTER_NAME).join(' '),
    width: integerOn(line, width, "The map's width", 0),
    height: integerOn(line, height, "The map's height", 0),
    start,
    goal,
    length: length === 0 && (start.x !== goal.x || start.y !== goal.y) ? Infinity : length,
  };
}

function readQueries(text: string): ScenarioQuery[] {
  const lines = linesOf(withoutTitle(text, /^"?version\b/i, []));
  const first = lines.next().value;
  if (!first) throw badFile('The file is empty.');
  if (!/^"?version[\s",;]+1(?:\.0+)?[\s",;]*$/i.test(first.text)) {
    throw badLine(first.number, `A scenario file starts with "version 1", not ${show(first.text)}.`);
  }
  const queries: ScenarioQuery[] = [];
  for (const line of lines) if (/[^\s,;]/.test(line.text)) queries.push(readQuery(line));
  if (queries.length === 0) throw badLine(first.number, 'No queries follow this line.');
  return queries;
}

export async function readScenario(content: FileContent, options: { name?: string } = {}): Promise<ScenarioQuery[]> {
  expectOptions(options, ['name'], 'The options for reading a scenario');
  try {
    return readQueries((await Source.open(content)).text);
  } catch (error) {
    throw within(options.name, error);
  }
}
