import type { Viewer } from './viewer.ts';

export interface OnDemand<Part> {
  (viewer: Viewer): Part | undefined;
  /** For a page that has imported it already, and so need not wait. */
  provide: (part: Part) => void;
}

/** A part of the stage whose code is loaded when a viewer first asks for it. It is undefined until then. */
export function onDemand<Part>(noun: string, load: () => Promise<Part>): OnDemand<Part> {
  let part: Part | undefined;
  const asked = new WeakSet<Viewer>();
  const get = (viewer: Viewer): Part | undefined => {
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
  return Object.assign(get, { provide: (loaded: Part) => void (part = loaded) });
}
