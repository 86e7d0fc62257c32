/**
 * A judge's optional members. A user's judge may use one of these names for something of its own, so
 * a member of another shape counts as absent.
 */
import type { CopyingProblem, ProgramFormat, Puzzle } from '@puzzles/engine';
import { definitionOf } from '@puzzles/engine/solver';

export function isProcessPerCase({ judge }: Puzzle): boolean {
  return judge.processPerCase === true;
}

export function slowAdviceOf({ judge }: Puzzle): string | undefined {
  return typeof judge.slowAdvice === 'string' ? judge.slowAdvice : undefined;
}

export function programFormatOf({ judge }: Puzzle): ProgramFormat {
  const format = judge.programFormat ?? {};
  const isWellFormed =
    [undefined, 'one', 'counted', 'untilEnd'].includes(format.cases) &&
    [typeof format.input, typeof format.output].every((type) =>
      /^(?:function|undefined)$/.test(type),
    );
  return isWellFormed ? format : {};
}

/** A case as a plain solution would search it, if the puzzle says how. */
export function plainProblemOf(
  puzzle: Puzzle,
  position: unknown,
): CopyingProblem<unknown, unknown> | undefined {
  const { judge } = puzzle;
  if (typeof judge.plainProblem === 'function') return judge.plainProblem(position);
  return definitionOf(puzzle)?.problem(position as object);
}
