import { debuglog } from 'node:util';
import { InputError } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';

/** Any error in one message. `NODE_DEBUG=puzzles` shows the stack of one that was not expected. */
export function describeFailure(error: unknown): string {
  if (error instanceof InputError) return error.message;
  debuglog('puzzles')('%O', error);
  return (error instanceof Error ? error.message : String(error)).split('\n')[0];
}

/** The error for a name that is none of the `known` ones, which it lists. */
export function unknown(what: string, given: string, known: readonly string[]): InputError {
  return new InputError(`unknown ${what} ${quote(given)}; choose from ${known.join(', ')}`);
}
