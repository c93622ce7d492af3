// HTML that puts a scene in someone else's page.

export interface EmbedChoices {
  controls: 'none' | 'counts' | 'playback' | 'full';
  editable: boolean;
  autoplay: boolean;
}

const quoted = (text: string): string => `"${text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

/** Names and values, where an empty value is a flag. Defaults are left out. */
function attributesOf({ controls, editable, autoplay }: EmbedChoices): [string, string][] {
  const all: [string, string, boolean][] = [
    ['controls', controls, controls !== 'playback'],
    ['editable', '', editable],
    ['autoplay', '', autoplay],
  ];
  return all.filter(([, , isSet]) => isSet).map(([name, value]) => [name, value]);
}

/** `source` is the attribute that gives the map, and its value. */
export function elementSnippet(site: string, source: [string, string], choices: EmbedChoices): string {
  const attributes = [...attributesOf(choices), source].map(([name, value]) =>
    value ? `${name}=${quoted(value)}` : name,
  );
  return [
    `<script type="module" src=${quoted(new URL('embed.js', site).href)}></script>`,
    `<wayfront-playground ${attributes.join(' ')}></wayfront-playground>`,
  ].join('\n');
}

export function frameSnippet(site: string, text: string, title: string, choices: EmbedChoices): string {
  const address = new URL(`embed.html#${text}`, site);
  address.search = attributesOf(choices)
    .map(([name, value]) => (value ? `${name}=${value}` : name))
    .join('&');
  return `<iframe title=${quoted(title)} width="100%" height="520" frameborder="0" loading="lazy" src=${quoted(address.href)}></iframe>`;
}
