import { html } from 'lit';

export const logo = html`<svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
  <rect width="32" height="32" rx="8" fill="#1668d6" />
  <path d="M9 23V16h7V9h7" fill="none" stroke="#fff" stroke-width="2.4" stroke-linejoin="round" />
  <path
    d="M16 23h7v-7"
    fill="none"
    stroke="#8fc3fa"
    stroke-width="2.4"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
  <circle cx="9" cy="23" r="3.2" fill="#fff" />
  <circle cx="23" cy="9" r="3.2" fill="#fff" />
</svg>`;
