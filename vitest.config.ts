import { defineConfig } from 'vitest/config';

// Timeouts only catch hangs: no test measures speed, and a busy two-core runner is many times slower than a laptop.
const TIMEOUT_MS = 180_000;

export default defineConfig({
  test: {
    include: ['tests/{web,scripts,browser,package,fuzz}/**/*.test.ts', 'docs/examples/**/*.test.js'],
    setupFiles: ['web/kinds/all.ts'],
    // By default one core is left free, which on a two-core runner is half of them.
    maxWorkers: '100%',
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    expect: { poll: { timeout: 30_000 } },
  },
});
