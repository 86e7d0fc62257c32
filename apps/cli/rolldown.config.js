import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig } from 'rolldown';

/** The licence of each library in the bundle, which must travel with its code. */
function licences(moduleIds) {
  const folders = moduleIds.flatMap((id) => /^.*node_modules[\\/][^\\/]+/.exec(id) ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${basename(folder)}\n\n${readFileSync(join(folder, file), 'utf8')}`;
  });
}

/** Makes `dist` a program that stands alone, whichever package it is installed in. */
const standalone = {
  name: 'standalone',
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    emit('package.json', '{ "type": "commonjs" }\n');
    emit('third-party-licences.txt', licences([...this.getModuleIds()]).join('\n\n'));
  },
  writeBundle: ({ dir }) => chmodSync(join(dir, 'main.js'), 0o755),
};

// Node starts CommonJS far sooner than ES modules, and each `import()` in the source should become
// a chunk that `solve` never loads. tsup cannot split CommonJS and keep a real `import()`.
export default defineConfig({
  // Threads and child processes start from files of their own.
  input: {
    main: 'src/main.ts',
    worker: 'src/threads/worker.ts',
    'module-host': 'src/stress/module-host.ts',
    'module-worker': 'src/stress/module-worker.ts',
  },
  platform: 'node',
  plugins: [standalone],
  output: {
    dir: 'dist',
    format: 'cjs',
    strict: true,
    cleanDir: true,
    comments: { legal: true, jsdoc: false, annotation: false },
  },
});
