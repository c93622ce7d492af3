// What a scene holds that a file of only its map does not.
import { counted } from '../scene/faults.ts';
import { searchesInFull } from '../scene/query.ts';
import { SETTING_NAMES, writeSettings, type SceneSettings, type StoredScene } from '../scene/scene.ts';

/** The type makes a scene's new setting a compile error here until it has a name. */
const SETTINGS: Record<keyof SceneSettings, string> = {
  title: 'the title',
  notes: 'the notes',
  recipe: "the generator's settings",
  searches: 'the searches with their options',
  view: 'the view',
  moment: 'the moment on the timeline',
  code: 'the code',
  trace: 'the trace',
};

export function leftOutOf(scene: StoredScene): string[] {
  const { map, stops, view } = scene;
  // The direction of y has a note of its own.
  const settings = writeSettings({ ...scene, view: { ...view, yUp: undefined } });
  const has = (option: 'goals' | 'obstacles'): boolean =>
    searchesInFull(scene).some(({ options }) => options[option]?.length);
  return [
    stops.length > 2 && counted(stops.length - 2, 'waypoint'),
    has('goals') && 'the other goals',
    has('obstacles') && 'the obstacles',
    ...SETTING_NAMES.map((name) => Boolean(settings[name]) && SETTINGS[name]),
    map.kind === 'graph' && map.drawnAt && 'where the nodes are drawn',
    map.kind === 'navmesh' && map.plan && 'the floor plan',
  ].filter((part) => typeof part === 'string');
}
