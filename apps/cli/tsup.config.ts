import { defineConfig } from 'tsup';

export default defineConfig({
  // Threads and child processes start from files of their own, which lie beside every chunk.
  entry: {
    main: 'src/main.ts',
    worker: 'src/threads/worker.ts',
    'module-host': 'src/stress/module-host.ts',
    'module-worker': 'src/stress/module-worker.ts',
  },
  format: 'esm',
  platform: 'node',
  target: 'node20',
  noExternal: [/./],
  removeNodeProtocol: false,
  clean: true,
  // The bundled CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});
