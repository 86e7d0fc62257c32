import { replay, type Outcome, type Puzzle } from '@puzzles/engine';
import { caseKey } from '@puzzles/formats';
import { bestOf } from '@puzzles/reporting';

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

/** What is left of an outcome once the first `played` moves of its best solution are made. */
function remainderOf(
  outcome: Outcome<unknown>,
  moves: unknown[],
  played: number,
): Outcome<unknown> {
  const rest = { cost: moves.length - played, moves: moves.slice(played) };
  if (outcome.status !== 'stopped' || rest.cost === 0) return { status: 'solved', ...rest };
  return { ...outcome, lowerBound: Math.max(1, outcome.lowerBound - played), best: rest };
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
    const key = caseKey(puzzle, at);
    learnt.set(key, combine(learnt.get(key), news));
  };
  note(position, outcome);
  const moves = bestOf(outcome)?.moves ?? [];
  replay(puzzle, position, moves).steps.forEach(({ after }, index) => {
    note(after, remainderOf(outcome, moves, index + 1));
  });
  return learnt;
}
