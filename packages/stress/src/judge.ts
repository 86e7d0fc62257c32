import type { Judge, JudgeExtras, ProgramFormat, Puzzle } from '@puzzles/engine';

const isWellFormed = (format: ProgramFormat): boolean =>
  [undefined, 'one', 'counted', 'untilEnd'].includes(format.cases) &&
  [typeof format.input, typeof format.output].every((type) =>
    /^(?:function|undefined)$/.test(type),
  );

/** A judge's further members, with their defaults in place of any that it lacks or has in another shape. */
export function extrasOf(
  puzzle: Pick<Puzzle, 'judge'>,
): JudgeExtras & { programFormat: ProgramFormat; processPerCase: boolean } {
  const judge: Judge & JudgeExtras = puzzle.judge;
  const programFormat = judge.programFormat ?? {};
  return {
    processPerCase: judge.processPerCase === true,
    slowAdvice: typeof judge.slowAdvice === 'string' ? judge.slowAdvice : undefined,
    programFormat: isWellFormed(programFormat) ? programFormat : {},
    mutate: typeof judge.mutate === 'function' ? judge.mutate.bind(judge) : undefined,
    plainProblem:
      typeof judge.plainProblem === 'function' ? judge.plainProblem.bind(judge) : undefined,
  };
}
