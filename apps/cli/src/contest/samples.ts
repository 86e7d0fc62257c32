import { answerOf, type GenerateOptions, type Puzzle } from '@puzzles/engine';
import { createSolver } from '../threads/solver';
import { layoutOf, type Case } from './layout';
import { isJudged } from './package';

const SAMPLES = 3;
const EXAMPLE_MS = 10_000;

/** The puzzle's own examples, as far as the judge could send them and they fit the options. */
async function examplesOf(puzzle: Puzzle, options: GenerateOptions): Promise<Case[]> {
  const positions = puzzle.examples
    .map(({ fields }) => puzzle.parse(fields))
    .filter((position) => isJudged(puzzle, position))
    .filter((position) => puzzle.generator.fits?.(position, options) ?? true);
  const solve = createSolver(puzzle);
  const cases: Case[] = [];
  for (const position of positions.slice(0, SAMPLES)) {
    const result = await solve(position, { timeLimitMs: EXAMPLE_MS });
    if (result.status !== 'stopped') cases.push({ position, expected: answerOf(result) });
  }
  return cases;
}

/**
 * The samples are the puzzle's examples, filled up with short cases that need a few moves and have
 * different answers. The other cases are secret. No input occurs twice.
 */
export async function chooseSamples(
  puzzle: Puzzle,
  options: GenerateOptions,
  cases: readonly Case[],
): Promise<{ samples: Case[]; secrets: Case[] }> {
  const { input } = layoutOf(puzzle);
  const secrets = new Map(cases.map((one) => [input(one.position), one]));
  const short = [...secrets].sort(([a], [b]) => a.length - b.length).map(([, one]) => one);
  const samples = await examplesOf(puzzle, options);
  const most = Math.min(SAMPLES, Math.floor(secrets.size / 2));
  for (const one of [...short.filter(({ expected }) => expected > 1), ...short]) {
    if (samples.length < most && samples.every(({ expected }) => expected !== one.expected))
      samples.push(one);
  }
  for (const { position } of samples) if (secrets.size > 1) secrets.delete(input(position));
  return { samples, secrets: [...secrets.values()] };
}
