/** Playing and solving a case by its problem. */
import { startsOf } from '../../forms/shared-names';
import { MEMBERS } from '../../forms/space';
import type { AnyProblem } from '../../problem';
import type { Result, Solution } from '../../result';
import { checkSolveOptions } from '../../run/validate';
import { search } from '../../search';
import type { AnyDefinition } from '../definition';
import type { Derived } from '../derived';
import type { Drawing, Puzzle } from '../puzzle';
import { typedField } from '../typed/field';
import { moveJson } from './moves';
import {
  after,
  asListed,
  begin,
  costOf,
  findMove,
  legalMoves,
  stateKey,
  type Progress,
} from './progress';

/**
 * A position is the case, with the moves played so far under `$played`, the last one outermost. It
 * holds no state, because a state may be of a class, which would not survive the trip to a worker.
 */
interface Position {
  $played?: { move: unknown; before: Position };
}

type Rules = Pick<
  Puzzle<Position>,
  | 'initialState'
  | 'move'
  | 'isSolved'
  | 'solve'
  | 'describe'
  | 'describeStep'
  | 'legalMoves'
  | 'hasCosts'
>;

interface FromProblem {
  rules: Rules;
  derived: Derived;
  /** The definition's own `solve`, fitted to a game that is played by the problem. */
  ownSolve?: Rules['solve'];
}

/** The problem from another start. Its functions keep their `this`, and so the start that they knew. */
function startingAt(problem: AnyProblem<unknown>, start: unknown): AnyProblem<unknown> {
  const members = [...MEMBERS, 'successors'].map((name) => {
    const member: unknown = Reflect.get(problem, name);
    return [name, typeof member === 'function' ? (member.bind(problem) as unknown) : member];
  });
  return {
    ...Object.fromEntries(members),
    start,
    ...(startsOf(problem) && { starts: undefined }),
  } as AnyProblem<unknown>;
}

/** Puts the start before the moves, as the move that picks it. */
function withStartMove(result: Result<unknown>, starts: readonly unknown[]): Result<unknown> {
  const picked = ({ cost, moves, startIndex = 0 }: Solution<unknown>): Solution<unknown> => ({
    cost,
    moves: [starts[startIndex], ...moves],
  });
  if (result.status === 'solved')
    return { status: 'solved', ...picked(result), stats: result.stats };
  if (result.status === 'stopped' && result.best) return { ...result, best: picked(result.best) };
  return result;
}

export function rulesOf(definition: AnyDefinition, puzzle: () => Puzzle<object>): FromProblem {
  const known = new WeakMap<Position, Progress>();
  const find = (progress: Progress, move: unknown): unknown =>
    findMove(progress, move, (legal) => puzzle().formatMove(legal));

  function progressOf(position: Position): Progress {
    let progress = known.get(position);
    if (progress) return progress;
    const { $played } = position;
    if ($played) {
      const before = progressOf($played.before);
      progress = after(before, find(before, $played.move));
    } else progress = begin(definition, position);
    known.set(position, progress);
    return progress;
  }

  function describeState(position: Position): string {
    const { at } = progressOf(position);
    if (!at) return 'no start picked';
    if (definition.describeState) return definition.describeState(at.state);
    return typeof at.state === 'string' ? at.state : JSON.stringify(moveJson(at.state));
  }

  function draw(position: Position): Drawing | undefined {
    if (!definition.drawState || !definition.fields.some(typedField)) return undefined;
    const { at } = progressOf(position);
    return at ? definition.drawState(at.state, position) : 'Pick a start.';
  }

  const rules: Rules = {
    initialState: (position) => position,
    move(before, given) {
      const progress = progressOf(before);
      const move = find(progress, given);
      const cost = costOf(progress, move);
      const next = { ...before, $played: { move, before } };
      known.set(next, after(progress, move));
      return { before, move, after: next, cost };
    },
    isSolved(position) {
      const { plain, at } = progressOf(position);
      return at !== undefined && plain.isGoal(at.state);
    },
    solve(position, options = {}) {
      checkSolveOptions(options);
      const algorithm = options.algorithm === 'auto' ? undefined : options.algorithm;
      // A problem of its own, so that an `apply` that mutates cannot also fool a replay of the moves.
      const { problem, plain, at } = position.$played
        ? progressOf(position)
        : begin(definition, position);
      if (!at) return withStartMove(search(problem, { ...options, algorithm }), plain.starts);
      const resumed = position.$played ? startingAt(problem, at.state) : problem;
      return search(resumed, { ...options, algorithm });
    },
    describe(position) {
      const values = Object.entries(puzzle().format(position)).map(
        ([name, value]) => `${name} ${[value].flat().join(' ') || '(none)'}`,
      );
      return [
        ...values,
        `${position.$played ? 'now' : 'starting'} at ${describeState(position)}`,
      ].join(', ');
    },
    describeStep: (step) => `${describeState(step.before)} -> ${describeState(step.after)}`,
    // Rules of the puzzle's own may allow moves that its problem leaves out.
    legalMoves: definition.move ? undefined : (position) => legalMoves(progressOf(position)),
    hasCosts(position) {
      const { problem } = progressOf(position);
      const has = (name: string): boolean => Reflect.get(problem, name) !== undefined;
      return has('cost') || !has('moves') || startsOf(problem) !== undefined;
    },
  };

  const ownSolve: Rules['solve'] = (position, options) => {
    // The definition's `solve` knows only the case, and would start afresh.
    if (position.$played || !definition.solve) return rules.solve(position, options);
    const result = definition.solve.call(puzzle(), position, options);
    const listed = <T extends Solution<unknown>>(solution: T): T => ({
      ...solution,
      moves: asListed(() => begin(definition, position), solution.moves),
    });
    if (result.status === 'solved') return listed(result);
    return result.status === 'stopped' && result.best
      ? { ...result, best: listed(result.best) }
      : result;
  };

  return {
    rules,
    derived: { definition, stateKey: (position) => stateKey(progressOf(position)), draw },
    ownSolve: definition.solve && !definition.move ? ownSolve : undefined,
  };
}
