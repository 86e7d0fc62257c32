import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const WORKER_URL = '?worker&url';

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
      const chunk = this.emitFile({
        type: 'chunk',
        id: id.slice('\0worker:'.length),
        name: 'worker',
      });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}

export default defineConfig({
  // Relative addresses let the build work from any sub-path.
  base: './',
  plugins: [react(), workerSharingChunks()],
  // Preloading needs a document, which the worker lacks.
  build: { modulePreload: false },
});
