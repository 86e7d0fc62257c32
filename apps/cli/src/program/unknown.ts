import { InputError } from '@puzzles/engine';
import { excerpt } from '@puzzles/formats';

/** The error for a name that is none of the `known` ones, which it lists. */
export function unknown(what: string, given: string, known: readonly string[]): InputError {
  return new InputError(`unknown ${what} ${excerpt(given)}; choose from ${known.join(', ')}`);
}
