import { html } from 'lit';

export const logo = html`<img class="logo" src="icon.svg" alt="" />`;
