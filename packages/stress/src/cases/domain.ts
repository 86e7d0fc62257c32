import { answerOf, InputError, type Puzzle } from '@puzzles/engine';
import { spaceOf } from '@puzzles/suite';
import type { PlannedCase, Solve } from './planned';

/** Every case that the judge could send, if there are no more than `most`. */
export function domainOf(puzzle: Puzzle, most: number): readonly unknown[] | undefined {
  const all = spaceOf(puzzle)?.all();
  return all && all.length <= most ? all : undefined;
}

/** The cases with their answers, until solving them has taken more moves than `mostMoves`. */
export async function* solvedCases(
  positions: readonly unknown[],
  solve: Solve,
  mostMoves: number,
  onCase: (each: PlannedCase) => unknown,
): AsyncGenerator<PlannedCase, 'all' | 'some'> {
  let moves = 0;
  for (const position of positions) {
    if (moves > mostMoves) return 'some';
    const result = await solve(position).catch((error: unknown) => {
      // That is how a problem refuses a case.
      if (!(error instanceof InputError)) throw error;
    });
    if (!result) continue;
    moves += result.stats.generated;
    const expected = result.status === 'stopped' ? undefined : answerOf(result);
    const each: PlannedCase = { position, expected, source: 'generated' };
    onCase(each);
    yield each;
  }
  return 'all';
}
