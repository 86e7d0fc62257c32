import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** What tests compile is kept for the next run, but not in the user's own cache folder. */
const cacheOf = (name: string): string =>
  fileURLToPath(new URL(`node_modules/.cache/${name}`, import.meta.url));

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'e2e/test/**/*.test.ts'],
    maxWorkers: 2,
    env: {
      // Loading extra certificates slows each start of Node, and no test uses the network.
      NODE_EXTRA_CA_CERTS: '',
      PUZZLES_CACHE: cacheOf('puzzles'),
      GOCACHE: cacheOf('go'),
    },
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
