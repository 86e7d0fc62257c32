import type { Options } from 'tsup';
import { library } from '../../tsup.library';

// Bundlers split by file, so every module gets its own and the entry point only re-exports. An app
// that just writes a plain line then loads neither the CSV nor the JSON library.
export default {
  ...library,
  entry: ['src/**/*.ts'],
  format: 'esm',
  dts: { entry: 'src/index.ts', ...(typeof library.dts === 'object' && library.dts) },
} satisfies Options;
