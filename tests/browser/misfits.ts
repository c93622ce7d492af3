// Finds text that does not fit.
import type { Locator } from 'playwright-core';

/** The texts within an element that run off the page, run into one another, or are cut short with no tooltip or scrolling. */
export const misfits = (area: Locator): Promise<string[]> =>
  area.evaluate((root) => {
    const found = new Set<string>();
    const shown: [Node, string, DOMRect][] = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode());) {
      const text = node.textContent!.trim().slice(0, 40);
      const ancestors: [Element, CSSStyleDeclaration][] = [];
      for (let each = node.parentElement; each; each = each.parentElement)
        ancestors.push([each, getComputedStyle(each)]);
      const isForScreenReaders = ancestors.some(([, style]) => style.clipPath !== 'none');
      if (!text || isForScreenReaders || !node.parentElement!.checkVisibility({ visibilityProperty: true })) continue;
      const [clipper, style] = ancestors.find(([, style]) => style.overflow !== 'visible') ?? [document.body];
      const room = clipper.getBoundingClientRect();
      const range = document.createRange();
      range.selectNode(node);
      for (const line of range.getClientRects()) {
        const isWithin =
          line.left > room.left - 1 &&
          line.right < room.right + 1 &&
          line.top > room.top - 3 &&
          line.bottom < room.bottom + 3;
        if (isWithin) shown.push([node, text, line]);
        else if (style?.overflow !== 'auto' && !node.parentElement!.title) found.add(`cut: ${text}`);
      }
    }
    for (const [index, [node, text, a]] of shown.entries()) {
      for (const [otherNode, other, b] of shown.slice(0, index)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (node !== otherNode && across > 1 && down > 5) found.add(`overprinted: ${other} | ${text}`);
      }
    }
    return [...found];
  });
