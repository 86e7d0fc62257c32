import { InputError } from '../errors';
import { quote } from '../solver/wording';
import type { Puzzle, Step } from './puzzle';

/** Moves played in order, as far as they are legal. */
export type Replay<P, S> = { steps: S[]; position: P } & (
  | { status: 'solved' | 'unfinished' }
  /** `index` counts the moves from 0. */
  | { status: 'illegal'; index: number; reason: string }
);

/** Plays `moves` from the start of a case, up to the first illegal one. */
export function replay<P, M, S extends Step<P, M>>(
  rules: Pick<Puzzle<P, M, S>, 'initialState' | 'move' | 'isSolved'>,
  start: P,
  moves: Iterable<M>,
): Replay<P, S> {
  if (!(Symbol.iterator in Object(moves)))
    throw new InputError(`moves must be a list, not ${quote(moves)}`);
  const steps: S[] = [];
  let position = rules.initialState(start);
  for (const move of moves) {
    try {
      const step = rules.move(position, move);
      steps.push(step);
      position = step.after;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { status: 'illegal', index: steps.length, reason: error.message, steps, position };
    }
  }
  return { status: rules.isSolved(position) ? 'solved' : 'unfinished', steps, position };
}
