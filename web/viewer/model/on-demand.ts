import type { Viewer } from './viewer.ts';

/** A part of the stage whose code is loaded when a viewer first asks for it. It is undefined until then. */
export function onDemand<Part>(noun: string, load: () => Promise<Part>): (viewer: Viewer) => Part | undefined {
  let part: Part | undefined;
  const asked = new WeakSet<Viewer>();
  return (viewer) => {
    if (part || asked.has(viewer)) return part;
    asked.add(viewer);
    load().then(
      (loaded) => {
        part = loaded;
        viewer.display.invalidate();
      },
      () => viewer.notices.show({ text: `The ${noun} could not be loaded.`, kind: 'problem' }),
    );
    return undefined;
  };
}
