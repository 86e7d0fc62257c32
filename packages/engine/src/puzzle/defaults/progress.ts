/** How far a problem has been played, and which of its moves a given one is. */
import { InputError } from '../../errors';
import { plainForm, type PlainProblem } from '../../forms/plain';
import { startsOf } from '../../forms/shared-names';
import type { AnyProblem } from '../../problem';
import { checkObject } from '../../solver/checks';
import { quote } from '../../solver/wording';
import type { AnyDefinition } from '../definition';
import { typedField } from '../typed/field';
import { looseText, moveJson, moveText } from './moves';

/** A problem, and how far it has been played. With several starts, the first move picks one. */
export interface Progress {
  problem: AnyProblem<unknown>;
  plain: PlainProblem<unknown, unknown>;
  /** Undefined until a start is picked. */
  at?: { state: unknown };
}

export function begin(definition: AnyDefinition, theCase: object): Progress {
  const problem = definition.problem(theCase);
  checkObject('what problem() returns', problem, '{ start, moves, apply, isGoal }');
  const plain = plainForm(problem);
  if (definition.allMoves && definition.fields.some(typedField))
    plain.moves = (state) => definition.allMoves?.(state, theCase) ?? [];
  return { problem, plain, at: startsOf(problem) ? undefined : { state: plain.start } };
}

export function* legalMoves({ plain, at }: Progress): Generator {
  if (!at) yield* plain.starts;
  else
    for (const move of plain.moves(at.state))
      if (costOf({ plain, at }, move) < Infinity) yield move;
}

export function costOf({ plain, at }: Pick<Progress, 'plain' | 'at'>, move: unknown): number {
  return at ? plain.cost(at.state, move) : 0;
}

export function after(progress: Progress, move: unknown): Progress {
  const { plain, at } = progress;
  return { ...progress, at: { state: at ? plain.apply(at.state, move) : move } };
}

/** The legal move that `given` is, or spells. Each test is looser than the one before. */
export function findMove(
  progress: Progress,
  given: unknown,
  format: (move: unknown) => string,
): unknown {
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

/** The legal move that is `move`, or else one that has the same effect. */
function twinOf(progress: Progress, move: unknown): unknown {
  const legal = [...legalMoves(progress)];
  if (legal.some((one) => moveText(one) === moveText(move))) return move;
  const effect = (one: unknown): string =>
    `${stateKey(after(progress, one))} ${costOf(progress, one)}`;
  // Text names a move by itself, and `apply` may take an unknown name for any move.
  return (typeof move === 'object' && legal.find((one) => effect(one) === effect(move))) || move;
}

/**
 * A solver's moves, as the problem lists them. A problem may list only one of the moves that lead to
 * a state, and a solver need not pick that one.
 */
export function asListed(start: () => Progress, moves: unknown[]): unknown[] {
  try {
    let progress = start();
    return moves.map((given) => {
      const move = twinOf(progress, given);
      progress = after(progress, move);
      return move;
    });
  } catch {
    // The problem cannot play these moves. Saying so is the job of a replay, not of the solver.
    return moves;
  }
}

/** Equal exactly for equal states of one problem. */
export function stateKey({ plain, at }: Progress): string {
  const key = at && plain.key(at.state);
  return `${typeof key} ${key}`;
}
