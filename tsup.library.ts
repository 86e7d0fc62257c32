import type { Options } from 'tsup';

// tsup sets `baseUrl`, which TypeScript 6 deprecates.
const compilerOptions = { ignoreDeprecations: '6.0' };

/** How each published library is built: ESM and CommonJS with types, for Node and browsers alike. */
export const library: Options = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2022',
  clean: true,
  dts: { compilerOptions },
};

/**
 * How a package that only the apps use is built. Bundlers split by file, so every module gets its
 * own and the entry point only re-exports. An app then loads only the modules that it calls. It
 * reads the types from the source, so none are built.
 */
export const privateLibrary: Options = {
  ...library,
  entry: ['src/**/*.{ts,js}'],
  format: 'esm',
  dts: false,
};
