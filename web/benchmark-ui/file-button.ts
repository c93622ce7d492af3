import { html, type TemplateResult } from 'lit';

export function fileButton(label: string, title: string, onPick: (files: File[]) => unknown): TemplateResult {
  const pick = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLElement).click();
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // So that the same ones can be picked again.
    input.value = '';
    if (files.length > 0) onPick(files);
  };
  return html`<button title=${title} @click=${pick}>${label}</button
    ><input type="file" multiple hidden @change=${take} />`;
}
