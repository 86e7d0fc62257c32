import { answerOf, type Puzzle, type SolveOptions } from '@puzzles/engine';

/** An event of the engine's observer, in words and without its state. */
export type Moment =
  | { type: 'iteration'; bound: number }
  | { type: 'expand'; id: number; state: string }
  | { type: 'generate'; id: number; parent: number; move: string; state: string }
  | { type: 'memoHit' | 'prune'; parent: number; move: string; state: string };

export interface Recording {
  moments: Moment[];
  /** The proved answer, or undefined if the search goes on beyond the recording. */
  answer: number | undefined;
  /** The moves of the solution. */
  moves: string[];
}

/** More than this cannot be told apart in one picture. */
export const MAX_MOMENTS = 2000;
const MAX_STATE_LENGTH = 60;

/** The first steps of a search. */
export function recordSearch(puzzle: Puzzle, position: unknown, options: SolveOptions): Recording {
  const moments: Moment[] = [];
  const signal = { aborted: false };
  const observer: SolveOptions['observer'] = (event) => {
    signal.aborted = moments.length === MAX_MOMENTS;
    if (signal.aborted) return;
    if (event.type === 'iteration') {
      moments.push(event);
      return;
    }
    const key = String(event.key);
    const state = key.length > MAX_STATE_LENGTH ? `${key.slice(0, MAX_STATE_LENGTH)}…` : key;
    if (event.type === 'expand') moments.push({ type: event.type, id: event.id, state });
    else {
      const made = { parent: event.parent, move: puzzle.formatMove(event.move), state };
      moments.push(
        event.type === 'generate'
          ? { type: event.type, id: event.id, ...made }
          : { type: event.type, ...made },
      );
    }
  };
  const result = puzzle.solve(position, { ...options, signal, observer });
  if (signal.aborted || result.status === 'stopped')
    return { moments, answer: undefined, moves: [] };
  const moves = result.status === 'solved' ? result.moves : [];
  return { moments, answer: answerOf(result), moves: moves.map((move) => puzzle.formatMove(move)) };
}
