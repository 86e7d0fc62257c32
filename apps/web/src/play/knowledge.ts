import { replay, type Outcome, type Puzzle } from '@puzzles/engine';
import { positionKey } from '@puzzles/engine/solver';
import { bestOf, costOf, measureOf, roundCost } from '@puzzles/reporting';
import type { Line } from './history';

/** What the searches so far have shown of the positions of one game. */
export type Knowledge = ReadonlyMap<string, Outcome<unknown>>;

/** The tightest bounds that two searches of one position give together. */
export function combine(
  earlier: Outcome<unknown> | undefined,
  later: Outcome<unknown>,
): Outcome<unknown> {
  if (earlier && earlier.status !== 'stopped') return earlier;
  if (later.status !== 'stopped') return later;
  const lowerBound = Math.max(earlier?.lowerBound ?? 0, later.lowerBound);
  const best =
    later.best && later.best.cost < (earlier?.best?.cost ?? Infinity) ? later.best : earlier?.best;
  if (best?.cost === lowerBound) return { status: 'solved', ...best };
  return { ...later, lowerBound, best };
}

/** The least that a position which is not won yet can cost: a move, unless moves may be free. */
export function trivialBound(puzzle: Puzzle, position: unknown): number {
  return puzzle.isSolved(position) || measureOf(puzzle, position) === 'cost' ? 0 : 1;
}

/** What is left of an outcome once the first `played` steps of its best solution are made. */
function remainderOf(
  puzzle: Puzzle,
  outcome: Outcome<unknown>,
  steps: Line['steps'],
  played: number,
): Outcome<unknown> {
  const left = steps.slice(played);
  const rest = { cost: roundCost(costOf(left)), moves: left.map(({ move }) => move) };
  if (outcome.status !== 'stopped' || rest.cost === 0) return { status: 'solved', ...rest };
  const inherited = roundCost(outcome.lowerBound - costOf(steps.slice(0, played)));
  const lowerBound = Math.max(trivialBound(puzzle, left[0].before), inherited);
  return { ...outcome, lowerBound, best: rest };
}

/** Adds an outcome, and what follows from it for every position along its best solution. */
export function learn(
  knowledge: Knowledge,
  puzzle: Puzzle,
  position: unknown,
  outcome: Outcome<unknown>,
): Knowledge {
  const learnt = new Map(knowledge);
  const note = (at: unknown, news: Outcome<unknown>): void => {
    const key = positionKey(puzzle, at);
    learnt.set(key, combine(learnt.get(key), news));
  };
  note(position, outcome);
  const { steps } = replay(puzzle, position, bestOf(outcome)?.moves ?? []);
  steps.forEach(({ after }, index) => note(after, remainderOf(puzzle, outcome, steps, index + 1)));
  return learnt;
}
