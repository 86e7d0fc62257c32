// Loaded by name from here: a dynamic import of the package would keep all of it in the bundle.
export { localOracle } from '@puzzles/stress';
