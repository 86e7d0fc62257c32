export { pythonDriver } from './driver';
export { encodeValues, loadPython, profilePython } from './load';
