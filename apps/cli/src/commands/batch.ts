import { startOnFile } from '../batch/start';
import type { Run } from './run';

export const run: Run = async (puzzle, [path = '-'], flags) => {
  await startOnFile('batch', puzzle, path, flags);
};
