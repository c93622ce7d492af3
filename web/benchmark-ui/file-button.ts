import { html, type TemplateResult } from 'lit';
import { fileInput } from '../ui/controls.ts';

export function fileButton(label: string, title: string, onPick: (files: File[]) => unknown): TemplateResult {
  const pick = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLElement).click();
  return html`<button title=${title} @click=${pick}>${label}</button>${fileInput(onPick)}`;
}
