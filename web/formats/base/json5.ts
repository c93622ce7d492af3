// For text that JSON.parse refuses. JSON5 takes what JavaScript and Python print, and says where anything else goes wrong.
import JSON5 from 'json5';
import { badLine } from '../../scene/faults.ts';

export function parseJson5(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    const { lineNumber, columnNumber } = error as { lineNumber: number; columnNumber: number };
    // A line break at fault is counted as column 0 of the next line.
    if (columnNumber === 0) throw badLine(lineNumber - 1, 'The JSON is damaged or cut short at the end of this line.');
    throw badLine(lineNumber, `The JSON is damaged or cut short at column ${columnNumber}.`);
  }
}
