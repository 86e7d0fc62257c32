/** How far a problem has been played, and which of its moves a given one is. */
import { InputError } from '../../errors';
import { plainForm, type PlainProblem } from '../../forms/plain';
import type { AnyProblem } from '../../problem';
import { checkObject } from '../../solver/checks';
import { quote } from '../../solver/wording';
import { looseText, moveJson, moveText } from './moves';

/** A problem, and how far it has been played. With several starts, the first move picks one. */
export interface Progress {
  problem: AnyProblem<unknown>;
  plain: PlainProblem<unknown, unknown>;
  /** Undefined until a start is picked. */
  at?: { state: unknown };
}

export function begin(problem: AnyProblem<unknown>): Progress {
  const members = checkObject('what problem() returns', problem, '{ start, moves, apply, isGoal }');
  const plain = plainForm(problem);
  return { problem, plain, at: members.starts === undefined ? { state: plain.start } : undefined };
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

/**
 * A solver's moves, as the problem lists them. A problem may list only one of the moves that lead to
 * a state, and a solver need not pick that one. A move that matches none ends the translation.
 */
export function asListed(start: Progress, moves: readonly unknown[]): unknown[] {
  let progress = start;
  const listed = [...moves];
  for (const [index, move] of moves.entries()) {
    const legal = [...legalMoves(progress)];
    const text = moveText(move);
    const outcome = (one: unknown): string =>
      `${stateKey(after(progress, one))} ${costOf(progress, one)}`;
    let found = legal.findIndex((one) => moveText(one) === text);
    if (found < 0 && typeof move === typeof legal[0]) {
      found = legal.map(outcome).indexOf(outcome(move));
      if (found >= 0) listed[index] = legal[found];
    }
    if (found < 0) break;
    progress = after(progress, legal[found]);
  }
  return listed;
}

/** Equal exactly for equal states of one problem. */
export function stateKey({ plain, at }: Progress): string {
  const key = at && plain.key(at.state);
  return `${typeof key} ${key}`;
}
