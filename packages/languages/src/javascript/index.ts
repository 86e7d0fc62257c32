export { attemptOf, describeThrown } from './attempt';
export { LIBRARIES, LIBRARY_GLOBALS } from './libraries';
export { exportedFunction, loadScript, type ScriptHost } from './load';
