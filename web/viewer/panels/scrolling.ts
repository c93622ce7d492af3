const MARGIN = 32;

const lastFor = new WeakMap<Element, readonly unknown[]>();

/**
 * For lit's `ref`. Whenever one of `causes` changes, it scrolls the element, and never the page, to show what the first
 * selector that matches finds. It leaves alone an element that is being pointed at.
 */
export function keepInView(causes: readonly unknown[], ...selectors: string[]): (scroller?: Element) => void {
  return (scroller) => {
    if (!scroller || lastFor.get(scroller)?.every((cause, i) => cause === causes[i])) return;
    lastFor.set(scroller, causes);
    // Once its content has been rendered.
    queueMicrotask(() => {
      const target = selectors.map((selector) => scroller.querySelector(selector)).find(Boolean);
      if (!target || scroller.matches(':hover')) return;
      const [inner, outer] = [target.getBoundingClientRect(), scroller.getBoundingClientRect()];
      const past = (before: number, after: number): number =>
        Math.min(before - MARGIN, 0) || Math.max(after + MARGIN, 0);
      scroller.scrollBy(
        inner.width > outer.width / 2 ? 0 : past(inner.left - outer.left, inner.right - outer.right),
        past(inner.top - outer.top, inner.bottom - outer.bottom),
      );
    });
  };
}
