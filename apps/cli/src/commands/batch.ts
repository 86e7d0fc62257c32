import { runFile } from '../batch/file';
import type { Run } from '../program/commands';

export const run: Run = async (puzzle, [path = '-'], flags) => {
  await runFile('batch', puzzle, path, flags);
};
