import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'rolldown';
import { collectLicences, LICENCES_FILE } from '../../scripts/licences.js';

/** Makes `dist` a program that stands alone, whichever package it is installed in. */
const standalone = {
  name: 'standalone',
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    emit('package.json', '{ "type": "commonjs" }\n');
    emit(LICENCES_FILE, collectLicences(this.getModuleIds()));
  },
  writeBundle: ({ dir }) => chmodSync(join(dir, 'main.js'), 0o755),
};

// Node starts CommonJS far sooner than ES modules, and each `import()` in the source should become
// a chunk that `solve` never loads. tsup cannot split CommonJS and keep a real `import()`.
export default defineConfig({
  // Threads, child processes and the launcher start from files of their own.
  input: {
    main: 'src/main.ts',
    worker: 'src/threads/worker.ts',
    'command-thread': 'src/own-puzzle/command-thread.ts',
    'flag-names': 'src/flag-names.ts',
    reaper: 'src/stress/process/reaper.ts',
    'script-host': 'src/stress/languages/script-host.ts',
    'script-worker': 'src/stress/languages/script-worker.ts',
  },
  moduleTypes: { '.py': 'text', '.cpp': 'text', '.tex': 'text' },
  platform: 'node',
  // An import that is left out of the bundle would work here, and fail once installed.
  onLog: (level, log, handle) => handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
  plugins: [standalone],
  output: {
    dir: 'dist',
    format: 'cjs',
    strict: true,
    cleanDir: true,
    // Each file costs Node up to a millisecond, so all that `solve` imports goes into one.
    codeSplitting: {
      groups: [
        { name: 'start', test: /cli.src.(?:program.(?:program|conclude)|commands.solve)\.ts$/ },
      ],
    },
    comments: { legal: true, jsdoc: false, annotation: false },
  },
});
