import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import react from '@vitejs/plugin-react';
import pyodide from 'pyodide/package.json' with { type: 'json' };
import { defineConfig, type Plugin } from 'vite';
import { collectLicences, LICENCES_FILE } from '../../scripts/licences.js';

const WORKER_URL = '?worker&url';
const IN_PYODIDE = /node_modules[\\/]pyodide[\\/]/;

/**
 * Builds a worker as one more entry of the page's own bundle, so that the two share the chunks of
 * the engine and the cores. Vite would bundle it apart, and the visitor would fetch them twice.
 */
function workerSharingChunks(): Plugin {
  return {
    name: 'worker-sharing-chunks',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\?worker&url$/ },
      async handler(source, importer) {
        const entry = await this.resolve(source.slice(0, -WORKER_URL.length), importer);
        return entry && `\0worker:${entry.id}`;
      },
    },
    load(id) {
      if (!id.startsWith('\0worker:')) return undefined;
      const entry = id.slice('\0worker:'.length);
      const chunk = this.emitFile({ type: 'chunk', id: entry, name: basename(dirname(entry)) });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}

/**
 * Ships the licences of the page's and the workers' libraries. Pyodide's package has none, neither
 * its own nor those of what is compiled into it, so they are kept in `licences/`.
 */
function licences(): Plugin {
  const folder = new URL('licences/', import.meta.url);
  return {
    name: 'licences',
    generateBundle() {
      const others = readdirSync(folder).map((file) => ({
        name: `${basename(file, '.txt')}, in pyodide ${pyodide.version}`,
        text: readFileSync(new URL(file, folder), 'utf8'),
      }));
      const modules = [...this.getModuleIds()].filter((id) => !IN_PYODIDE.test(id));
      // Static hosts seldom name a text's encoding, and the mark tells the browser.
      const source = `\ufeff${collectLicences(modules, others)}`;
      this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source });
    },
  };
}

export default defineConfig({
  // Relative addresses let the build work from any sub-path.
  base: './',
  plugins: [react(), workerSharingChunks(), licences()],
  build: {
    // Preloading needs a document, which the worker lacks.
    modulePreload: false,
    // Compressing Pyodide for the log would take longer than the build.
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // Pyodide finds its files by name, so the folder's version stands in for their hashes.
        assetFileNames: ({ originalFileNames }) =>
          originalFileNames.some((name) => IN_PYODIDE.test(name))
            ? `assets/pyodide-${pyodide.version}/[name][extname]`
            : 'assets/[name]-[hash][extname]',
      },
    },
  },
});
