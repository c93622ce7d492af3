import { html, type TemplateResult } from 'lit';

export interface MenuGroup {
  label: string;
  items: readonly { label: string; choose: () => void }[];
}

/** A menu whose choices are actions. It goes back to its prompt after each. */
export function addMenu(prompt: string, groups: readonly MenuGroup[], disabled = false): TemplateResult {
  const change = (event: Event): void => {
    const menu = event.target as HTMLSelectElement;
    const item = groups.flatMap(({ items }) => items)[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    item.choose();
  };
  return html`<select aria-label=${prompt} ?disabled=${disabled} @change=${change}>
    <option selected hidden>${prompt}…</option>
    ${groups
      .filter(({ items }) => items.length > 0)
      .map(
        ({ label, items }) =>
          html`<optgroup label=${label}>${items.map((item) => html`<option>${item.label}</option>`)}</optgroup>`,
      )}
  </select>`;
}
