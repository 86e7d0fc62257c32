import { InputError } from '@puzzles/engine';

/** Whether `work` ends without an `InputError`. Any other error is a fault, and is thrown on. */
export function isAccepted(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return false;
  }
}
