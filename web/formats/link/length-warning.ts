/** The most characters that each will carry. */
const CARRIERS = [
  { longest: 64_000, warning: 'Chat tools will cut this link, and some browsers may. Send a scene file instead.' },
  { longest: 4000, warning: 'Discord (2,000 characters) and Slack (4,000) will cut this link. A scene file is safer.' },
  { longest: 2000, warning: 'Discord will cut this link, since it takes 2,000 characters. A scene file is safer.' },
];

export const lengthWarning = (length: number): string | undefined =>
  CARRIERS.find(({ longest }) => length > longest)?.warning;
