export { solutionOf, traceName } from './attempt';
export { exportedFunction } from './find';
export { loadScript, type ScriptHost } from './load';
