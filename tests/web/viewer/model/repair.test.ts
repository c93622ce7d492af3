import { expect, it } from 'vitest';
import { Grid, init } from '../../../../web/engine/index.ts';
import { geometryOf } from '../../../../web/kinds/index.ts';
import { Editor } from '../../../../web/viewer/tools/editor.ts';
import { welcome } from '../../../../web/library/gallery/welcome.ts';
import { LastEdit } from '../../../../web/viewer/model/last-edit.ts';
import { SceneStore } from '../../../../web/viewer/store.ts';
import { narrate, stepIn } from '../../../../web/viewer/captions/narration.ts';
import { chance } from '../../scene/random-scenes.ts';
import { run } from '../../scene/scenes.ts';
import { watch } from '../../session/watching.ts';

await init();

function repair() {
  const store = new SceneStore({ ...welcome(), searches: [run('dstar-lite')] });
  const lastEdit = new LastEdit();
  store.subscribe((change) => lastEdit.note(change, store.scene));
  const geometry = () => geometryOf(store.scene.map);
  const editor = new Editor({ store, geometry, isEditable: () => true, say() {}, onChange() {} });
  const stroke = ([first, ...rest]) => {
    editor.begin(first, 0);
    for (const point of rest) editor.move(point);
    editor.end();
  };
  return { store, stroke, shown: () => watch({ ...store.scene, beforeEdit: lastEdit.leadingTo(store.scene) }) };
}

/** What the library's replanner does about the same change. */
function replanned(before, after) {
  const grid = new Grid(before.map.data);
  const replanner = grid.replanner(after.stops[1]);
  replanner.findPath(before.stops[0]);
  after.map.data.walls.forEach((wall, cell) =>
    grid.setWall(cell % grid.width, Math.floor(cell / grid.width), wall > 0),
  );
  return replanner.findPath(after.stops[0]);
}

it('shows the repair of each whole stroke, and tells its steps truly', async () => {
  const { store, stroke, shown } = repair();
  const { width, height } = store.scene.map.data;
  const random = chance(3);
  let repairs = 0;
  for (let round = 0; round < 25; round++) {
    const [before, x] = [store.scene, 0.5 + random.below(width)];
    const top = random.below(height - 6);
    stroke([0, 1, 2, 3, 4, 5, 6].map((down) => ({ x, y: top + down + 0.5 })));
    if (store.scene.map === before.map) continue;
    const at = await shown();
    const { stats, cost } = replanned(before, store.scene);
    expect(at(Infinity)[0].ending).toMatchObject({ result: { cost, stats }, repairedFrom: expect.any(Number) });
    for (let moment = 1; moment <= stats.expanded; moment++) {
      expect(narrate(stepIn(at(moment)[0]), geometryOf(store.scene.map))).not.toMatch(
        /again|segment|cheaper|∞|NaN|it is the start/,
      );
    }
    repairs += Number(stats.expanded > 0);
  }
  expect(repairs).toBeGreaterThan(5);
});

it('keeps the repair on show through other changes, and has none for a scene that was just opened', async () => {
  const { store, stroke, shown } = repair();
  const isRepaired = async () => (await shown())(Infinity)[0].ending.repairedFrom !== undefined;
  const original = store.scene;
  expect(await isRepaired()).toBe(false);
  stroke([{ x: 0.5, y: 0.5 }]);
  store.edit({ title: 'Another' });
  store.look({ parents: true });
  expect(await isRepaired()).toBe(true);
  store.open(original);
  expect(await isRepaired()).toBe(false);
});
