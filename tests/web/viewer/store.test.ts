import { describe, expect, it } from 'vitest';
import { SceneStore } from '../../../web/viewer/store.ts';
import { typedScene } from '../scene/scenes.ts';

describe('typing in a field', () => {
  const append = (store, typing, letters) => store.revise(typing, ({ title }) => ({ title: title + letters }));

  it('is one step, each part of which starts from the scene before it', () => {
    const [store, typing] = [new SceneStore(typedScene('SG', { title: '>' })), {}];
    for (const letters of ['a', 'ab']) append(store, typing, letters);
    expect(store.scene.title).toBe('>ab');
    store.undo();
    expect([store.scene.title, store.canUndo]).toEqual(['>', false]);
  });

  it.each([
    ['an edit', (store) => store.edit({ notes: 'kept' })],
    ['a stroke', (store) => store.draft({ notes: 'kept' })],
    ['another scene', (store) => store.open({ ...store.scene, notes: 'kept' })],
  ])('does not swallow %s that comes in its midst', (_, interrupt) => {
    const [store, typing] = [new SceneStore(typedScene('SG', { title: '>' })), {}];
    append(store, typing, 'a');
    interrupt(store);
    append(store, typing, 'b');
    store.undo();
    expect(store.scene).toMatchObject({ title: '>a', notes: 'kept' });
  });

  it('keeps the moment if only words change', () => {
    const store = new SceneStore(typedScene('SG', { moment: 1 }));
    store.edit({ title: 'Mine' });
    expect(store.scene.moment).toBe(1);
    store.edit({ stops: store.scene.stops.toReversed() });
    expect(store.scene.moment).toBeUndefined();
  });
});
