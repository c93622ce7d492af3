// A user's modules, as files that are opened.
import { LONGEST_CODE } from '../scene/scene.ts';
import type { Part } from '../user-code/fault.ts';
import { formatCount } from '../words/figures.ts';

/** A heuristic is told by the name of its function, or by being a table. */
export async function readModule(file: File): Promise<{ part: Part; text: string }> {
  const text = (await file.slice(0, 4 * LONGEST_CODE + 4).text()).replace(/\r\n?/g, '\n');
  if (text.length > LONGEST_CODE)
    throw new Error(`${file.name} is too long: code can be up to ${formatCount(LONGEST_CODE)} characters.`);
  return { part: /^export default (?:function heuristic\b|\{)/m.test(text) ? 'heuristic' : 'algorithm', text };
}

export const isModule = ({ name }: File): boolean => /\.m?js$/i.test(name);
