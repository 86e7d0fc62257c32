import type { AnyDefinition } from './definition';
import type { Puzzle } from './puzzle';

export const DEFINITION = Symbol.for('@puzzles/engine/definition');

/** The definition behind a puzzle that is played by its `problem`, and not by a `move` of its own. */
export function definitionOf(puzzle: Pick<Puzzle, 'name'>): AnyDefinition | undefined {
  return Reflect.get(puzzle, DEFINITION) as AnyDefinition | undefined;
}
