// Where the lab and the lessons get maps from: the playground's stored scenes, the gallery, and files.
import type { TemplateResult } from 'lit';
import type { Scene, SceneSearch } from '../scene/scene.ts';
import { gallery, sceneOf } from '../library/gallery/scenes.ts';
import { connectMaps } from '../library/maps/connect.ts';
import { Library } from '../library/library.ts';
import { addMenu } from './add-menu.ts';

interface MapChoice {
  name: string;
  load: () => Promise<Scene>;
}

const PLAIN: SceneSearch = { algorithm: 'auto', options: {} };

const maps = connectMaps();

const galleryMaps: readonly MapChoice[] = gallery.map((exhibit) => ({
  name: exhibit.title,
  load: () => sceneOf(exhibit, (recipe) => maps.call((worker) => worker.generate(recipe))),
}));

/** The scene that the playground showed last, and then the visitor's own. There are none where storage is blocked. */
async function storedMaps(): Promise<MapChoice[]> {
  const library = new Library();
  const entries = await library.entries().catch(() => []);
  const current = entries.find(({ kind }) => kind !== 'saved');
  return [
    ...(current ? [current] : []),
    ...entries.filter((entry) => entry !== current && entry.kind !== 'viewed'),
  ].map((entry) => ({
    name: entry === current ? `${entry.name} (current)` : entry.name,
    async load() {
      const file = await library.read(entry.id);
      return maps.call((worker) => worker.readScene(file));
    },
  }));
}

/** Returns a function that draws the menu. `onChange` is called when the stored maps have been listed. */
export function mapMenu(
  prompt: string,
  choose: (map: MapChoice) => unknown,
  onChange: () => void,
): () => TemplateResult {
  let stored: MapChoice[] = [];
  void storedMaps().then((listed) => {
    stored = listed;
    onChange();
  });
  const item = (map: MapChoice) => ({ label: map.name, choose: () => choose(map) });
  return () =>
    addMenu(prompt, [
      { label: 'From the playground', items: stored.map(item) },
      { label: 'Gallery', items: galleryMaps.map(item) },
    ]);
}

export async function openMapFiles(files: File[]): Promise<{ scenes: Scene[]; problems: string[] }> {
  const { opened, problems, questions } = await maps.call((worker) => worker.open(files));
  const doubts = questions.map(
    ({ file, doubt }) =>
      `${file.name}: ${doubt} Open it in the playground, which asks how to read it, and then choose it from the menu here.`,
  );
  // A map's file has no searches, and a scene needs one.
  const scenes = opened.map(({ scene }) => (scene.searches.length > 0 ? scene : { ...scene, searches: [PLAIN] }));
  return { scenes, problems: [...problems, ...doubts] };
}
