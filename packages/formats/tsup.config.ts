import type { Options } from 'tsup';
import { library } from '../../tsup.library';

// The modules that import the CSV and JSON libraries are entries too, which gives them files of their
// own: an app that only writes a plain line then bundles neither library.
export default {
  ...library,
  entry: ['src/index.ts', 'src/read/reader.ts', 'src/write/csv.ts', 'src/write/line.ts'],
  format: 'esm',
  dts: { entry: 'src/index.ts', ...(typeof library.dts === 'object' && library.dts) },
} satisfies Options;
