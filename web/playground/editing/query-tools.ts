// Tools that mark places in the searches' options, and leave the map alone.
import type { Stop } from '../../formats/scene/map-data.ts';
import type { Tool } from './tool.ts';

function marking(list: 'goals' | 'obstacles'): Tool['begin'] {
  return ({ store, sheet }, at) => {
    const { searches } = store.scene;
    const stop = sheet.stopAt(at);
    const marked = searches[0].options[list] ?? [];
    const others = marked.filter((each: Stop) => JSON.stringify(each) !== JSON.stringify(stop));
    const stops = others.length < marked.length ? others : [...marked, stop];
    const change = { [list]: stops.length > 0 ? stops : undefined };
    store.draft({ searches: searches.map((search) => ({ ...search, options: { ...search.options, ...change } })) });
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
