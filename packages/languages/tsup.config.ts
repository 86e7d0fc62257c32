import { privateLibrary } from '../../tsup.library';

const entry = ['src/index.ts', 'src/javascript/index.ts', 'src/python/index.ts'];

export default { ...privateLibrary, dts: { ...(privateLibrary.dts as object), entry } };
