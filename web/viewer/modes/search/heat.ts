// The value that colours what a search has explored.
import type { Scene } from '../../../scene/scene.ts';
import type { Heat, HeatKey } from '../../../session/protocol.ts';
import type { Track } from '../../../session/track.ts';

export const HEATS: Record<Heat, string> = {
  g: 'g, the cost so far',
  h: 'h, the estimate of the cost left',
  f: 'f, the cost so far plus the weighted estimate',
  order: 'the order of expansion',
};

export function heatKeyOf({ view: { heat, explored } }: Scene, track?: Track): HeatKey | undefined {
  const range = track?.heatRange;
  return heat && range && explored !== false ? { name: heat, meaning: HEATS[heat], range } : undefined;
}
