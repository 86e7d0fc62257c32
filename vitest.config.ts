import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'e2e/test/**/*.test.ts'],
    maxWorkers: 2,
    // Loading extra certificates slows each start of Node, and no test uses the network.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
