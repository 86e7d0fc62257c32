export { attemptOf } from './attempt';
export { exportedFunction, loadScript, type ScriptHost } from './load';
