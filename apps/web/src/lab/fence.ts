import { replay, type Puzzle } from '@puzzles/engine';
import { solveInWorker } from '../worker/solveInWorker';
import { labViewOf, type Fenced } from './lab-view';

const TIME_LIMIT_MS = 1500;

/** The case to search in place of one on which a formula would hand every search its answer. */
export async function fenceCase(
  puzzle: Puzzle,
  given: unknown,
  signal: AbortSignal,
): Promise<Fenced<unknown> | undefined> {
  const { fence } = labViewOf(puzzle);
  if (!fence?.isNeeded(given)) return undefined;
  const result = await solveInWorker(puzzle, given, { timeLimitMs: TIME_LIMIT_MS, signal });
  if (result?.status !== 'solved') return undefined;
  const { steps } = replay(puzzle, given, result.moves);
  return fence.around(
    given,
    steps.map(({ after }) => after),
  );
}
