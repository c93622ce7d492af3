import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { bufferForPngjs } from './scripts/buffer-plugin.js';
import { chunkAddresses, finishSite, noteModules } from './scripts/site-plugins.js';

const inProject = (path: string): string => resolve(import.meta.dirname, path);

/** Every page and embed loads these, to make its link. They compress better as one file than as a dozen. */
const SCENE_CODE = /web\/formats\/scene\/(link\/index|journey)\.ts$/;

export default defineConfig({
  root: inProject('web/playground'),
  publicDir: inProject('public'),
  // Relative addresses let the site live under any sub-path.
  base: './',
  build: {
    outDir: inProject('dist/site'),
    emptyOutDir: true,
    target: 'es2022',
    // Only the site's own pages preload. Anywhere else, that would put tags in someone else's page, or run in a worker.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    rolldownOptions: {
      input: {
        index: inProject('web/playground/index.html'),
        frame: inProject('web/playground/embed.html'),
        lab: inProject('web/playground/lab.html'),
        lessons: inProject('web/playground/lessons.html'),
        embed: inProject('web/embed/index.ts'),
      },
      // The package "lit" brings these along even where only its templates are used.
      treeshake: {
        moduleSideEffects: [{ test: /node_modules\/(lit-element|@lit\/reactive-element)\//, sideEffects: false }],
      },
      output: {
        entryFileNames: ({ name }) => (name === 'embed' ? 'embed.js' : 'assets/[name]-[hash].js'),
        codeSplitting: { groups: [{ name: 'scenes', test: SCENE_CODE }] },
      },
    },
  },
  plugins: [bufferForPngjs(), chunkAddresses(), noteModules(), finishSite()],
  worker: {
    plugins: () => [bufferForPngjs(), noteModules()],
    // Module workers can load the file readers on demand.
    format: 'es',
    // No chunk may import a worker's entry, which Safari would then run a second time.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: 'worker', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') }] },
      },
    },
  },
});
