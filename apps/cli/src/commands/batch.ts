import { runFile } from '../batch/file';
import type { Run } from './run';

export const run: Run = async (puzzle, [path = '-'], flags) => {
  await runFile('batch', puzzle, path, flags);
};
