import type { Options } from 'tsup';

/** How each library is built: ESM and CommonJS with types, for Node and browsers alike. */
export const library: Options = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2022',
  clean: true,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
};
