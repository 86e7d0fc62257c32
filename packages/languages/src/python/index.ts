export { encodeValues, loadPython } from './load';
