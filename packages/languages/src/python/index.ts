export { pythonDriver } from './driver';
export { encodeValues, loadPython } from './load';
