/**
 * What `definePuzzle` works out beyond the members of a `Puzzle`. It is kept under a symbol, since any
 * new name could be that of a user's own member.
 */
import type { AnyDefinition } from './definition';
import type { Drawing, Puzzle } from './puzzle';

export const DERIVED = Symbol.for('@puzzles/engine/derived');

/** Only a puzzle that is played by its `problem`, and not by a `move` of its own, has these. */
export interface Derived {
  definition: AnyDefinition;
  /** Equal exactly for equal states of one case. */
  stateKey: (position: object) => string;
  draw: (position: object) => Drawing | undefined;
}

const derivedOf = (puzzle: object): Derived | undefined =>
  Reflect.get(puzzle, DERIVED) as Derived | undefined;

/** The definition behind a puzzle that is played by its `problem`, and not by a `move` of its own. */
export const definitionOf = (puzzle: Pick<Puzzle, 'name'>): AnyDefinition | undefined =>
  derivedOf(puzzle)?.definition;

/** The identity of a position: its case, and what moves have made of it. */
export function positionKey<P>(puzzle: Pick<Puzzle<P>, 'format'>, position: P): string {
  return JSON.stringify([puzzle.format(position), derivedOf(puzzle)?.stateKey(position as object)]);
}

/** The position for a plain board, if the puzzle has a `drawState`. */
export const drawPosition = <P>(
  puzzle: Pick<Puzzle<P>, 'format'>,
  position: P,
): Drawing | undefined => derivedOf(puzzle)?.draw(position as object);
