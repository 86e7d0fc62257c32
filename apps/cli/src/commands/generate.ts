import { InputError, type GenerateOptions, type Puzzle } from '@puzzles/engine';
import { plural } from '@puzzles/reporting';
import { isParticular } from '@puzzles/stress';
import { EXIT, noteExit } from '../exit';
import { openSink } from '../files/sink';
import { createDraw, generateOptionsOf, type Draw } from '../generating';
import { limitMs, settingsOf } from '../solving';
import { drawFrom, planAsStress } from '../suite';
import { watchInterrupt } from '../terminal/interrupt';
import { complain } from '../terminal/print';
import { withProgress } from '../terminal/progress';
import type { Flags } from '../usage/flags';
import { DEFAULT_COUNT, PACKAGE_COUNT } from '../usage/generate';
import { unlessAborted, within } from '../waiting';
import type { Run } from './run';

interface Supply {
  draw: Draw;
  count: number;
  /** How many of the first cases are those of the suite. */
  inSuite: number;
}

/** The time that a worker takes to start does not count against the first case. */
const START_MS = 1000;

/** The generator's cases; or, for the suite and for a package, those that `stress` would run. */
async function supplyOf(puzzle: Puzzle, options: GenerateOptions, flags: Flags): Promise<Supply> {
  const isPackage = flags.package !== undefined;
  if (!flags.suite && !isPackage)
    return { draw: createDraw(puzzle), count: flags.count ?? DEFAULT_COUNT, inSuite: 0 };
  if (isParticular(puzzle, options)) {
    const { count = PACKAGE_COUNT } = flags;
    return { draw: drawFrom(planAsStress(puzzle, options, count)), count, inSuite: 0 };
  }
  const plan = planAsStress(puzzle, options, flags.count, flags.effort);
  const suite = await withProgress(
    () => ({ done: 0, unit: 'case', note: 'searching for the suite' }),
    () => unlessAborted(plan.suite(), watchInterrupt()),
  );
  const inSuite = suite?.length ?? 0;
  const usual = isPackage ? Math.max(inSuite, PACKAGE_COUNT) : inSuite || DEFAULT_COUNT;
  return { draw: drawFrom(plan), count: flags.count ?? usual, inSuite };
}

export const run: Run = async (puzzle, _words, flags) => {
  settingsOf(puzzle, flags);
  if (flags.effort !== undefined && !flags.suite && flags.package === undefined)
    throw new InputError('--effort goes with --suite or --package');
  const options = generateOptionsOf(puzzle, flags);
  const sink = openSink(puzzle, flags, options);
  const interrupt = watchInterrupt();
  const { draw, count, inSuite } = await supplyOf(puzzle, options, flags);
  const isRandom = flags.seed === undefined && count > inSuite;
  let done = 0;

  /** Gives whether it came to the end, of the count or of the cases that there are. */
  async function drawAll(): Promise<boolean> {
    while (done < count) {
      const coming = within(limitMs(flags.timeLimit) + START_MS, draw(options, count - done));
      const cases = await unlessAborted(coming, interrupt);
      if (!cases) return false;
      if (done === 0 && isRandom) complain(`Seed ${options.seed}`);
      if (cases.length === 0) {
        complain(`Found only ${plural(done, 'distinct case')}.`);
        break;
      }
      await sink.write(cases);
      done += cases.length;
    }
    return true;
  }

  const whole = await withProgress(() => ({ done, unit: 'case', share: done / count }), drawAll);
  if (interrupt.aborted) complain(`Interrupted after ${plural(done, 'case')}.`);
  else if (!whole) {
    complain(
      `Case ${done + 1} was not found within the time limit; raise --time-limit or ask for less.`,
    );
    noteExit(EXIT.stopped);
  }
  await sink.close(whole);
};
