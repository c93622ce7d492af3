const sheets = new Map<string, CSSStyleSheet>();

/** Gives styles that were loaded on demand to the document or the shadow root that an element is in. */
export function adoptStyles(element: Element, styles: string): void {
  const root = element.getRootNode() as Partial<DocumentOrShadowRoot>;
  let sheet = sheets.get(styles);
  if (!sheet) {
    sheets.set(styles, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(styles);
  }
  if (root.adoptedStyleSheets?.includes(sheet) === false) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
