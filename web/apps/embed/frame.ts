// The script of embed.html: one element, with its scene from the address's fragment and its attributes from the query.
import { defineElement, PlaygroundElement } from './element.ts';

defineElement();

const element = document.createElement('wayfront-playground');
for (const [name, value] of new URLSearchParams(location.search)) {
  // Without src, no link can make the site call another origin.
  if (name !== 'src' && PlaygroundElement.observedAttributes.includes(name)) element.setAttribute(name, value);
}
const showScene = (): void => element.setAttribute('scene', location.hash || '#');
showScene();
addEventListener('hashchange', showScene);
document.querySelector('main')?.append(element);
