import { InputError, type GenerateOptions, type Puzzle } from '@puzzles/engine';
import { isAccepted } from '@puzzles/formats';
import { EXIT, noteExit } from '../exit';
import { generateOptionsOf } from '../generating';
import type { Run } from '../program/command';
import type { Flags } from '../program/flags';
import { settingsOf, limitMs } from '../solving';
import { stressCases } from '../stress/cases';
import { commandContestant } from '../stress/command';
import type { Contestant } from '../stress/contestant';
import { moduleContestant } from '../stress/module';
import { describeRun, runAsJson, type StressRun } from '../stress/report';
import { PROOF_MS, shrink, verdictOf, type Failure } from '../stress/shrink';
import { watchInterrupt } from '../terminal/interrupt';
import { print } from '../terminal/print';
import { withProgress } from '../terminal/progress';
import { createSolver } from '../threads/solver';
import { unlessAborted } from '../waiting';

function contestantOf(puzzle: Puzzle, words: string[], flags: Flags): Contestant {
  if ((flags.module === undefined) === (words.length === 0)) {
    throw new InputError('name your solution one way: --module FILE, or -- COMMAND...');
  }
  return flags.module === undefined
    ? commandContestant(puzzle, words, limitMs(flags.timeLimit))
    : moduleContestant(puzzle, flags.module, limitMs(flags.timeLimit));
}

/** Whether the judge could send what the options ask for. A generator refuses before it searches. */
function isWithinJudge(puzzle: Puzzle, options: GenerateOptions): boolean {
  return isAccepted(() => puzzle.generate({ ...options, strict: true }));
}

export const run: Run = async (puzzle, words, flags) => {
  const { count = 0, timeLimit } = flags;
  settingsOf(puzzle, flags);
  const asked = generateOptionsOf(puzzle, flags);
  const strict = flags.strict ?? (!flags.noStrict && isWithinJudge(puzzle, asked));
  const interrupt = watchInterrupt();
  const contestant = contestantOf(puzzle, words, flags);
  const solve = createSolver(puzzle);
  let cases = 0;

  async function findFailure(): Promise<Failure | undefined> {
    for await (const { position, expected } of stressCases(puzzle, { ...asked, strict }, count)) {
      if (interrupt.aborted) break;
      const attempt = await contestant(position);
      cases++;
      const verdict = verdictOf(attempt, expected);
      if (verdict) return { position, expected, attempt, verdict };
    }
    return undefined;
  }

  async function minimize(first: Failure): Promise<StressRun['failure']> {
    let smallest = first;
    let steps = 0;
    const onSmaller = (failure: Failure): void => {
      smallest = failure;
      steps++;
    };
    const shrinking = {
      puzzle,
      contestant,
      solve,
      strict,
      timeLimitMs: limitMs(flags.timeLimit),
      budgetMs: limitMs(flags.shrinkTime),
      onSmaller,
    };
    const minimal = await withProgress(
      () => ({ done: steps, unit: 'step', note: 'shrinking a failure' }),
      () => unlessAborted(shrink(first, shrinking), interrupt),
    );
    const found = smallest;
    // After Ctrl-C the solver may still be busy with a simpler case.
    const proof = await createSolver(puzzle)(found.position, { timeLimitMs: PROOF_MS });
    const moves = proof.status === 'solved' ? proof.moves : undefined;
    return { ...found, original: first.position, minimal: minimal ?? false, moves };
  }

  const first = await withProgress(
    () => ({ done: cases, unit: 'case', share: cases / count }),
    () => unlessAborted(findFailure(), interrupt),
  );
  if (first) noteExit(EXIT.mismatch);
  const failure = first && (await minimize(first));
  const ended = { seed: asked.seed, cases, timeLimit, interrupted: interrupt.aborted, failure };
  print(...(flags.json ? [runAsJson(puzzle, ended)] : describeRun(puzzle, ended)));
};
