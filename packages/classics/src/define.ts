import { definePuzzle, type Puzzle } from '@puzzles/engine';

/** A file of its own, so that the list of classics loads no part of the engine. */
export const define = (definition: object): Puzzle =>
  definePuzzle(definition as Parameters<typeof definePuzzle>[0]);
