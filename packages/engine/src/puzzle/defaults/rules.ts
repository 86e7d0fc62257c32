/** Playing and solving a case by its problem. */
import { InputError } from '../../errors';
import { plainForm, type PlainProblem } from '../../forms/plain';
import { MEMBERS } from '../../forms/space';
import type { AnyProblem } from '../../problem';
import type { Result, Solution } from '../../result';
import { checkSolveOptions } from '../../run/validate';
import { search } from '../../search';
import { checkObject } from '../../solver/checks';
import { quote } from '../../solver/wording';
import type { PuzzleDefinition } from '../definition';
import type { Puzzle } from '../puzzle';
import { looseText, moveJson, moveText } from './moves';

/**
 * A position is the case, with the moves played so far under `$played`, the last one outermost. It
 * holds no state, because a state may be of a class, which would not survive the trip to a worker.
 */
interface Position {
  $played?: { move: unknown; before: Position };
}

/** A problem, and how far it has been played. With several starts, the first move picks one. */
interface Progress {
  problem: AnyProblem<unknown>;
  plain: PlainProblem<unknown, unknown>;
  /** Undefined until a start is picked. */
  at?: { state: unknown };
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

function begin(problem: AnyProblem<unknown>): Progress {
  const members = checkObject('what problem() returns', problem, '{ start, moves, apply, isGoal }');
  const plain = plainForm(problem);
  return { problem, plain, at: members.starts === undefined ? { state: plain.start } : undefined };
}

function* legalMoves({ plain, at }: Progress): Generator {
  if (!at) yield* plain.starts;
  else
    for (const move of plain.moves(at.state))
      if (costOf({ plain, at }, move) < Infinity) yield move;
}

function costOf({ plain, at }: Pick<Progress, 'plain' | 'at'>, move: unknown): number {
  return at ? plain.cost(at.state, move) : 0;
}

function after(progress: Progress, move: unknown): Progress {
  const { plain, at } = progress;
  return { ...progress, at: { state: at ? plain.apply(at.state, move) : move } };
}

/** The legal move that `given` is, or spells. Each test is looser than the one before. */
function findMove(progress: Progress, given: unknown, format: (move: unknown) => string): unknown {
  const legal = [...legalMoves(progress)];
  const json = (move: unknown): string => JSON.stringify(moveJson(move));
  const [givenJson, text] = [json(given), typeof given === 'string' ? given : moveText(given)];
  const tests: ((move: unknown) => boolean)[] = [
    (move) => move === given,
    (move) => json(move) === givenJson,
    (move) => format(move) === text || moveText(move) === text,
    (move) => looseText(format(move)) === looseText(text),
  ];
  for (const test of tests) {
    const found = legal.filter(test);
    if (new Set(found.map(json)).size > 1)
      throw new InputError(`${quote(text)} spells several moves`);
    if (found.length > 0) return found[0];
  }
  throw new InputError(`${quote(text)} is not one of the legal moves`);
}

/** The problem from another start. Its functions keep their `this`, and so the start that they knew. */
function startingAt(problem: AnyProblem<unknown>, start: unknown): AnyProblem<unknown> {
  const members = [...MEMBERS, 'successors'].map((name) => {
    const member: unknown = Reflect.get(problem, name);
    return [name, typeof member === 'function' ? (member.bind(problem) as unknown) : member];
  });
  return { ...Object.fromEntries(members), start, starts: undefined } as AnyProblem<unknown>;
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

export function rulesOf(
  definition: PuzzleDefinition<object, unknown, unknown>,
  puzzle: () => Puzzle<object>,
): Rules {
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
    } else progress = begin(definition.problem(position));
    known.set(position, progress);
    return progress;
  }

  function describeState(position: Position): string {
    const { at } = progressOf(position);
    if (!at) return 'no start picked';
    if (definition.describeState) return definition.describeState(at.state);
    return typeof at.state === 'string' ? at.state : JSON.stringify(moveJson(at.state));
  }

  return {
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
        : begin(definition.problem(position));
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
      return ['cost', 'successors', 'starts'].some(
        (name) => Reflect.get(problem, name) !== undefined,
      );
    },
  };
}
