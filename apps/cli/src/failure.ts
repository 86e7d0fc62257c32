import { debuglog } from 'node:util';
import { InputError } from '@puzzles/engine';

/** Any error in one message. `NODE_DEBUG=puzzles` shows the stack of one that was not expected. */
export function describeFailure(error: unknown): string {
  if (error instanceof InputError) return error.message;
  debuglog('puzzles')('%O', error);
  return (error instanceof Error ? error.message : String(error)).split('\n')[0];
}
