// The site's embed.js.
import { defineElement } from './element.ts';

defineElement();
