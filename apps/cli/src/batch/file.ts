import { InputError, type Puzzle } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { placeOf, type CaseRecord } from '@puzzles/formats';
import { plural } from '@puzzles/reporting';
import { EXIT, noteExit } from '../exit';
import { openCases } from '../files/cases';
import { formatOf, openOutput } from '../files/output';
import { methodOf, settingsOf } from '../solving';
import { watchInterrupt } from '../terminal/interrupt';
import { complain, flushed } from '../terminal/print';
import { withProgress, type Advance } from '../terminal/progress';
import type { Pool } from '../threads/pool';
import type { Flags } from '../usage/flags';
import { unlessAborted } from '../waiting';
import { csvHeader, otherColumns } from './report';
import { solveInOrder } from './schedule';
import { emptySlice, type Slice, type Tally } from './slice';
import type { Task } from './task';

/** Each worker loads and compiles the solver anew, so a second one would only slow a short job. */
const ALONE_MS = 1000;

const EXITS = { mismatch: EXIT.mismatch, invalid: EXIT.badInput, stopped: EXIT.stopped };

function add(total: Tally, { tally }: Slice): void {
  total.ok += tally.ok;
  for (const outcome of ['mismatch', 'invalid', 'stopped'] as const) {
    total[outcome] += tally[outcome];
    if (tally[outcome] > 0) noteExit(EXITS[outcome]);
  }
}

/** All the groups. A key that comes after the header of CSV output has gone is named once. */
async function* watchColumns(
  first: CaseRecord[],
  rest: AsyncIterable<CaseRecord[]>,
  { format, others }: Task,
): AsyncGenerator<CaseRecord[], void> {
  const known = new Set(others);
  yield first;
  for await (const group of rest) {
    for (const record of format === 'csv' ? group : []) {
      for (const name of otherColumns([record]).filter((name) => !known.has(name))) {
        known.add(name);
        complain(
          `warning: ${placeOf(record)}: ${quote(name)} is left out of the CSV output, whose ` +
            'header is already written; give the first case that key too',
        );
      }
    }
    yield group;
  }
}

/** Reads the cases, has the pool solve them, and writes the results as they come. */
export async function runFile(
  command: Task['command'],
  puzzle: Puzzle,
  pool: Pool,
  path: string,
  flags: Flags,
): Promise<Tally | undefined> {
  const method = methodOf(flags);
  const settings = settingsOf(puzzle, flags);
  const format = formatOf(flags, 'text');
  const input = await openCases(puzzle, path, flags);
  const output = openOutput(flags.output, input.stats);
  const interrupt = watchInterrupt();
  if (input.typed) complain('Type or paste cases; Ctrl-D ends the input.');

  const first = await unlessAborted(input.groups.next(), interrupt);
  if (!first) return undefined;
  if (first.done) {
    // Checking nothing must not pass for a check, and no answers must not replace good ones.
    if (command === 'check' || flags.output) throw new InputError('the input holds no case');
    complain('warning: the input holds no case');
    return emptySlice().tally;
  }

  const others = format === 'csv' ? otherColumns(first.value) : [];
  const task: Task = { command, method, strict: flags.strict, settings, format, others };
  const groups = watchColumns(first.value, input.groups, task);
  const aloneMs = flags.workers === undefined ? ALONE_MS : 0;
  const slices = solveInOrder(groups, { puzzle, task, pool, aloneMs, interrupt });
  const { tally } = emptySlice();
  let done = 0;

  async function writeAll(): Promise<void> {
    // Without the mark, Excel would read the file in another encoding than it read the input in.
    const mark = input.hadMark() && output.isFile ? '\ufeff' : '';
    if (format === 'csv') await output.write(`${mark}${csvHeader(puzzle, task)}\n`);
    for await (const slice of slices) {
      done += slice.count;
      add(tally, slice);
      await output.write(slice.output);
      if (slice.messages.length === 0) continue;
      complain(slice.messages.join('\n'));
      await flushed();
    }
  }

  function advance(): Advance {
    const total = input.estimate();
    return { done, unit: 'case', share: total && done / total };
  }

  await (input.typed ? writeAll() : withProgress(advance, writeAll));
  if (interrupt.aborted) complain(`Interrupted after ${plural(done, 'case')}.`);
  output.close(!interrupt.aborted);
  return interrupt.aborted ? undefined : tally;
}
