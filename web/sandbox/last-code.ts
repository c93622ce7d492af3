// The texts that were last typed in this browser. They are in their scene too: this is what "Your code" starts as elsewhere.
import type { Part } from '../user-code/fault.ts';

const keyOf = (part: Part): string => `wayfront-last-${part}`;

export function lastCode(part: Part): string | undefined {
  try {
    return localStorage.getItem(keyOf(part)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function noteLastCode(part: Part, text: string): void {
  try {
    localStorage.setItem(keyOf(part), text);
  } catch {
    // The scene's own saving tells the user when storage is blocked or full.
  }
}
