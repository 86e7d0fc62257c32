import { answerOf, replay } from '@puzzles/engine';
import type { Puzzle, SearchEvent, SolveOptions } from '@puzzles/engine';
import { definitionOf } from '@puzzles/engine/solver';
import { costOf, measureOf, roundCost, type Measure } from '@puzzles/reporting';
import type { ClassicEntrant } from './entrants';

type ObservedKey = string | number | bigint;

/** A move, as text, the position that it leads to, and the cost of the path that far. */
export interface Arrival {
  move: string;
  position: unknown;
  cost: number;
  /** Equal for equal states, if the search can tell them apart. */
  key?: ObservedKey;
  /** The lower bound on the rest of the way, if the search uses one. */
  bound?: number;
}

/**
 * Why a node was cut. `estimate` is the least that a solution through it could cost, which is
 * too much for the `best` solution known, for this `pass`, or for the `depth` that the puzzle proves enough.
 */
export type Cut =
  | { cause: 'deadEnd' }
  | { cause: 'depth'; estimate: number }
  | { cause: 'best' | 'pass'; estimate: number; limit: number };

/** An event of the engine's observer, with the puzzle's own positions in place of its states. */
export type Moment =
  | { type: 'iteration'; bound: number }
  | ({ type: 'expand'; id: number } & Pick<Arrival, 'key' | 'bound'>)
  | ({ type: 'generate'; id: number; parent: number; isGoal: boolean } & Arrival)
  | ({ type: 'memoHit'; parent: number } & Arrival)
  | ({ type: 'prune'; parent: number; cut: Cut } & Arrival);

export interface Recording {
  method: ClassicEntrant['options'];
  start: unknown;
  measure: Measure;
  moments: Moment[];
  /** The proved answer, or undefined if the search goes on beyond the recording. */
  answer: number | undefined;
  /** The solution, if the solver built it beforehand and the search only proved it shortest. */
  built: Arrival[] | undefined;
}

/** More than this cannot be told apart in one picture. */
export const MAX_MOMENTS = 2000;
const TIME_LIMIT_MS = 5000;

function cutOf(estimate: number, bestCost: number, passBound: number): Cut {
  if (estimate === Infinity) return { cause: 'deadEnd' };
  if (estimate >= bestCost) return { cause: 'best', estimate, limit: bestCost };
  if (estimate > passBound) return { cause: 'pass', estimate, limit: passBound };
  return { cause: 'depth', estimate };
}

function arrivalsOf(puzzle: Puzzle, start: unknown, moves: readonly unknown[]): Arrival[] {
  return replay(puzzle, start, moves).steps.map(({ move, after }, index, steps) => ({
    move: puzzle.formatMove(move),
    position: after,
    cost: costOf(steps.slice(0, index + 1)),
  }));
}

/** Where a problem has several starts, the first move picks one, and the search takes that as made. */
function startsOf(puzzle: Puzzle, start: unknown): Arrival[] {
  const problem = definitionOf(puzzle)?.problem(start as object) ?? {};
  const picks = 'starts' in problem ? [...(puzzle.legalMoves?.(start) ?? [])] : [];
  return picks.flatMap((pick) => arrivalsOf(puzzle, start, [pick]));
}

/** The first steps of a search. */
export function recordSearch(
  puzzle: Puzzle,
  given: unknown,
  method: Recording['method'],
): Recording {
  const start = puzzle.initialState(given);
  const measure = measureOf(puzzle, given);
  // A solver's states are its own affair, so the positions come from playing its moves.
  const positions = new Map([[0, start]]);
  const starts = startsOf(puzzle, start);
  // Several starts hang from a root of their own, which takes the id 0.
  const shift = starts.length > 0 ? 1 : 0;
  starts.forEach(({ position }, index) => positions.set(index + shift, position));
  const opening = starts.flatMap((arrival, index): Moment[] => [
    ...(index === 0 ? [{ type: 'expand', id: 0 } as const] : []),
    {
      type: 'generate',
      id: index + shift,
      parent: 0,
      isGoal: puzzle.isSolved(arrival.position),
      ...arrival,
    },
  ]);
  let passBound = Infinity;
  let shortestFound = Infinity;

  const momentOf = (event: SearchEvent<unknown, unknown>): Moment => {
    if (event.type === 'iteration') {
      passBound = event.bound;
      return event;
    }
    const { key, cost, estimate } = event;
    const bound = estimate === undefined ? undefined : roundCost(estimate - cost);
    if (event.type === 'expand') return { type: 'expand', id: event.id + shift, key, bound };
    const parent = event.parent + shift;
    const position = puzzle.move(positions.get(parent), event.move).after;
    const arrival = { parent, move: puzzle.formatMove(event.move), position, cost, key, bound };
    if (event.type === 'prune') {
      const { bestCost = Infinity } = event;
      return { type: 'prune', cut: cutOf(estimate ?? cost, bestCost, passBound), ...arrival };
    }
    if (event.type !== 'generate') return { type: 'memoHit', ...arrival };
    const isGoal = puzzle.isSolved(position);
    if (isGoal) shortestFound = Math.min(shortestFound, cost);
    positions.set(event.id + shift, position);
    return { type: 'generate', id: event.id + shift, isGoal, ...arrival };
  };

  const moments = [...opening];
  const signal = { aborted: false };
  const observer: SolveOptions['observer'] = (event) => {
    signal.aborted = moments.length >= MAX_MOMENTS;
    if (!signal.aborted)
      moments.push(momentOf(event), ...(event.type === 'iteration' ? opening : []));
  };
  const result = puzzle.solve(given, { ...method, timeLimitMs: TIME_LIMIT_MS, signal, observer });
  if (signal.aborted || result.status === 'stopped') {
    return { method, start, measure, moments, answer: undefined, built: undefined };
  }
  const isBuilt = result.status === 'solved' && result.cost > 0 && result.cost < shortestFound;
  const built = isBuilt ? arrivalsOf(puzzle, given, result.moves) : undefined;
  return { method, start, measure, moments, answer: answerOf(result), built };
}
