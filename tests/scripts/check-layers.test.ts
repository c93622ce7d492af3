import { expect, test } from 'vitest';
import { layerFaults } from '../../scripts/check-layers.js';

test.each([
  ['web/engine/a.ts', "import '../formats/index.ts';"],
  ['web/formats/deep/a.ts', "export * from '../../viewer/state.ts';"],
  ['web/scene/a.ts', "import type { A } from '../formats/a.ts';"],
  ['web/session/a.ts', "await import('../viewer/a.ts');"],
  ['web/benchmark/a.ts', "export type A = import('../render/view.ts').View;"],
  ['web/session/a.ts', "new Worker(new URL('../viewer/a.worker.ts', import.meta.url));"],
  ['web/ui/a.css', "@import '../viewer/a.css';"],
  ['web/cli/a.ts', "import '../render/view.ts';"],
  ['web/compat/a.ts', "import '../formats/index.ts';"],
  ['cpp/wayfront/maps/a.hpp', '#include "wayfront/search/a.hpp"'],
  ['cpp/wayfront/base/a.hpp', '#include "wayfront/error.hpp"'],
  ['cpp/wayfront/search/a.cpp', '#include "bindings/arrays.hpp"'],
])('%s may not look up with %s', (file, text) => {
  expect(layerFaults({ [file]: text })).toEqual([expect.stringContaining('which is above it')]);
});

test.each([
  ['web/apps/lab/a.ts', "import '../lessons/a.ts';"],
  ['web/apps/lessons/a.ts', "import '../lab/a.ts';"],
  ['web/viewer/a.ts', "import '../cli/main.ts';"],
  ['web/index.ts', "export * from './cli/main.ts';"],
  ['web/formats/deep/a.ts', "import '../../index.ts';"],
])('%s may not reach an entry point with %s', (file, text) => {
  expect(layerFaults({ [file]: text })).toEqual([expect.stringContaining('nothing may import')]);
});

test('a folder that is in no layer is a fault', () => {
  expect(layerFaults({ 'web/new/a.ts': '' })).toEqual(['web/new/a.ts is in no layer.']);
});

test("a folder's own files and its subfolder may not use each other", () => {
  const down = { 'web/formats/table.ts': "import('./tiled/deep/a.ts')" };
  const up = { 'web/formats/tiled/b.ts': "import type { B } from '../types.ts';" };
  expect([layerFaults(down), layerFaults(up)]).toEqual([[], []]);
  expect(layerFaults({ ...down, ...up })).toEqual([
    'web/formats/tiled and web/formats/* depend on each other: web/formats/tiled/b.ts imports web/formats/types.ts; ' +
      'web/formats/table.ts imports web/formats/tiled/deep/a.ts.',
  ]);
});

test('a cycle of three folders is found in C++ too, though no files form one', () => {
  const chain = {
    'cpp/wayfront/algorithms/a/one.hpp': '#include "wayfront/algorithms/b/two.hpp"',
    'cpp/wayfront/algorithms/b/one.hpp': '#include "wayfront/algorithms/c/two.hpp"\n#include "wayfront/maps/grid.hpp"',
  };
  expect(layerFaults(chain)).toEqual([]);
  expect(
    layerFaults({ ...chain, 'cpp/wayfront/algorithms/c/one.hpp': '#include "wayfront/algorithms/a/two.hpp"' }),
  ).toEqual([expect.stringContaining('algorithms/c and cpp/wayfront/algorithms/a depend on each other')]);
});
