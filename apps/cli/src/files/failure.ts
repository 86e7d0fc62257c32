import { getSystemErrorMap } from 'node:util';
import { InputError } from '@puzzles/engine';

/** A failed system call as an error for the user, such as `cannot read a.txt: permission denied`. */
export function failure(doing: string, error: unknown): unknown {
  if (!(error instanceof Error) || !('code' in error)) return error;
  const errno = 'errno' in error ? Number(error.errno) : 0;
  const cause = error.code === 'EISDIR' ? 'it is a folder' : getSystemErrorMap().get(errno)?.[1];
  return new InputError(`cannot ${doing}: ${cause ?? error.message}`);
}

/** Runs `work`, and words the failure of a system call in it for the user. */
export function trying<T>(doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw failure(doing, error);
  }
}
