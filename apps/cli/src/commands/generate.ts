import { InputError, type GeneratedCase, type Puzzle } from '@puzzles/engine';
import { fieldCells, formatCsvRow, formatJson, formatLine } from '@puzzles/formats';
import { plural } from '@puzzles/reporting';
import { EXIT, noteExit } from '../exit';
import { openNumbered } from '../files/numbered';
import { formatOf, openOutput } from '../files/output';
import { createDraw, generateOptionsOf } from '../generating';
import { settingsOf, limitMs } from '../solving';
import { drawFrom, planAsStress } from '../suite';
import { watchInterrupt } from '../terminal/interrupt';
import { complain } from '../terminal/print';
import { withProgress } from '../terminal/progress';
import type { Flags, OutputFormat } from '../usage/flags';
import { DEFAULT_COUNT } from '../usage/generate';
import { unlessAborted, within } from '../waiting';
import type { Run } from './run';

type Case = GeneratedCase<unknown>;

interface Sink {
  write(cases: Case[]): Promise<void> | void;
  close(whole: boolean): void;
}

/** The time that a thread takes to start does not count against the first case. */
const START_MS = 1000;

function lineOf(puzzle: Puzzle, format: OutputFormat, { position, expected }: Case): string {
  if (format === 'text') return `${formatLine(puzzle, position)} => ${expected}`;
  const fields = puzzle.format(position);
  if (format === 'jsonl') return formatJson({ ...fields, expected });
  return formatCsvRow([...fieldCells(puzzle, fields), expected]);
}

function openSink(puzzle: Puzzle, flags: Flags, count: number): Sink {
  if (flags.dir !== undefined) {
    const write = openNumbered(flags.dir, count);
    return {
      write(cases) {
        for (const { position, expected } of cases)
          write(formatLine(puzzle, position), String(expected));
      },
      close: () => undefined,
    };
  }
  const format = formatOf(flags, 'jsonl');
  const output = openOutput(flags.output);
  const names = [...puzzle.fields.map((field) => field.name), 'expected'];
  const heading = format === 'csv' ? [formatCsvRow(names)] : [];
  return {
    write(cases) {
      const lines = [...heading.splice(0), ...cases.map((one) => lineOf(puzzle, format, one))];
      return output.write(`${lines.join('\n')}\n`);
    },
    close: (whole) => output.close(whole),
  };
}

export const run: Run<{ effort?: number }> = async (puzzle, _words, flags) => {
  settingsOf(puzzle, flags);
  const options = generateOptionsOf(puzzle, flags);
  const interrupt = watchInterrupt();
  const plan = flags.suite ? planAsStress(puzzle, options, flags.count, flags.effort) : undefined;
  if (!plan && flags.effort !== undefined) throw new InputError('--effort goes with --suite');
  const suite =
    plan &&
    (await withProgress(
      () => ({ done: 0, unit: 'case', note: 'searching for the suite' }),
      () => unlessAborted(plan.suite(), interrupt),
    ));
  let count = flags.count ?? (suite?.length || DEFAULT_COUNT);
  const sink = openSink(puzzle, flags, count);
  const draw = plan ? drawFrom(plan) : createDraw(puzzle);
  const isRandom = flags.seed === undefined && count > (suite?.length ?? 0);
  let done = 0;

  await withProgress(
    () => ({ done, unit: 'case', share: done / count }),
    async () => {
      while (done < count) {
        const coming = within(limitMs(flags.timeLimit) + START_MS, draw(options, count - done));
        const cases = await unlessAborted(coming, interrupt);
        if (!cases) return;
        if (done === 0 && isRandom) complain(`Seed ${options.seed}`);
        if (cases.length === 0) {
          complain(`Found only ${plural(done, 'distinct case')}.`);
          count = done;
          return;
        }
        await sink.write(cases);
        done += cases.length;
      }
    },
  );
  if (interrupt.aborted) complain(`Interrupted after ${plural(done, 'case')}.`);
  else if (done < count) {
    complain(
      `Case ${done + 1} was not found within the time limit; raise --time-limit or ask for less.`,
    );
    noteExit(EXIT.stopped);
  }
  sink.close(done === count);
};
