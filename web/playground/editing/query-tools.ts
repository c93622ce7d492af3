// Tools that mark places in the scene's query, and leave the map alone.
import type { Stop } from '../../formats/scene/map-data.ts';
import { changeQuery, queryFor } from '../../formats/scene/query.ts';
import type { Tool } from './tool.ts';

function marking(list: 'goals' | 'obstacles'): Tool['begin'] {
  return ({ store, sheet }, at) => {
    const stop = sheet.stopAt(at);
    const isHere = (each: Stop): boolean => JSON.stringify(each) === JSON.stringify(stop);
    const added = queryFor(store.scene)[list]?.some(isHere) ? [] : [stop];
    store.draft(
      changeQuery(store.scene, (query) => {
        const stops = [...(query[list] ?? []).filter((each) => !isHere(each)), ...added];
        return { [list]: stops.length > 0 ? stops : undefined };
      }),
    );
    return {};
  };
}

export const queryTools: readonly Tool[] = [
  {
    id: 'goal',
    label: 'Goal',
    key: 'a',
    hint: 'Click to add another goal, or to remove one. The path goes to the cheapest.',
    begin: marking('goals'),
  },
  {
    id: 'unit',
    label: 'Unit',
    key: 'u',
    hint: 'Click to put another unit in the way, or to remove one. The map itself does not change.',
    begin: marking('obstacles'),
  },
];
