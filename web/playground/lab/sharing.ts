import { html, nothing, type TemplateResult } from 'lit';
import { lengthWarning } from '../../formats/scene/link/length-warning.ts';
import { copyText } from '../clipboard.ts';

function copyField(label: string, text: string): TemplateResult {
  const copy = async ({ target }: Event): Promise<void> => {
    const button = target as HTMLButtonElement;
    button.parentElement?.querySelector('input')?.select();
    // Where the clipboard is refused, the text is at least selected.
    button.ariaLabel = button.title = (await copyText(text)) ? 'Copied' : 'Press Ctrl+C to copy';
  };
  return html`<div>
    <label class="field"><span>${label}</span><input readonly .value=${text} /></label>
    <button @click=${copy}>Copy</button>
  </div>`;
}

export function sharing(address: string): TemplateResult {
  const warning = lengthWarning(address.length);
  const frame = `<iframe src="${address}" title="Wayfront lab" width="100%" height="720"></iframe>`;
  return html`<section class="sharing" aria-label="Share">
    <p class="hint">The link holds the set-up and its maps. Whoever opens it measures on their own machine.</p>
    ${copyField('Link', address)} ${copyField('Embed', frame)}
    ${warning ? html`<p class="flag">${warning}</p>` : nothing}
  </section>`;
}
