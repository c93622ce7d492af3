// Real Markdown and MDX processors, with typographic replacements on, as site generators set them up.
import { evaluate } from '@mdx-js/mdx';
import MarkdownIt from 'markdown-it';
import { Marked } from 'marked';
import { markedSmartypants } from 'marked-smartypants';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import * as runtime from 'preact/jsx-runtime';
import remarkGfm from 'remark-gfm';
import remarkSmartypants from 'remark-smartypants';

const mdx = (remarkPlugins) => async (source: string) =>
  render(h((await evaluate(source, { ...runtime, remarkPlugins })).default, {}));

export const GENERATORS: Record<string, (source: string) => string | Promise<string>> = {
  'markdown-it': (source) => new MarkdownIt({ html: true, typographer: true, linkify: true }).render(source),
  marked: (source) => new Marked(markedSmartypants()).parse(source),
  MDX: mdx([]),
  'MDX with smartypants': mdx([remarkGfm, remarkSmartypants]),
};
