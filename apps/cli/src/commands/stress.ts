import { availableParallelism } from 'node:os';
import { InputError, type Puzzle } from '@puzzles/engine';
import { escapeControls } from '@puzzles/engine/solver';
import { formatCount, formatTime } from '@puzzles/reporting';
import { describeDisputes, showCase, type StressResult } from '@puzzles/stress';
import { EXIT, noteExit } from '../exit';
import { openOutput } from '../files/output';
import { isOwn, sourceOf } from '../puzzles';
import { limitMs } from '../solving';
import { entrantsOf } from '../stress/entrants';
import { statOf } from '../stress/folder';
import { planOf } from '../stress/plan';
import { openSandbox } from '../stress/process/sandbox';
import { layoutOf } from '../stress/report/choice';
import { feedbackPaths, makeFeedbackFolder, writeFeedback } from '../stress/report/feedback';
import type { Layout, Row } from '../stress/report/layout';
import { testAll, type TestOptions } from '../stress/side-by-side';
import { watchInterrupt } from '../terminal/interrupt';
import { complain } from '../terminal/print';
import { commandFlagsOf, type OwnFlags, type StressFlags } from '../usage/stress';
import type { Run } from './run';

/** Refuses outputs that would replace one of the run's own inputs. */
function checkOutputs(outputs: string[], inputs: string[]): void {
  const identityOf = (path: string): string | undefined => {
    const stats = statOf(path);
    return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  };
  const read = new Set(inputs.flatMap((path) => identityOf(path) ?? []));
  const clash = outputs.find((path) => read.has(identityOf(path) ?? ''));
  if (clash) throw new InputError(`cannot write ${clash}: it is an input; name another file`);
}

function optionsOf(flags: StressFlags, layout: Layout): TestOptions {
  const isTold = layout.isFull || flags.feedback !== undefined;
  if (flags.profile && !isTold) {
    throw new InputError('a table has no room for --profile; add --feedback FOLDER or --json');
  }
  return {
    timeLimitMs: limitMs(flags.timeLimit),
    shrinkTimeMs: flags.shrinkTime === undefined ? undefined : limitMs(flags.shrinkTime),
    // Who asks for a number of cases, or for no time limit, gets all the cases.
    budgetMs: flags.count !== undefined || flags.timeLimit === 0 ? Infinity : undefined,
    score: flags.score,
    speed: isTold ? (flags.profile ? 'always' : 'ifSlow') : 'never',
    workers: flags.workers ?? availableParallelism(),
    signal: watchInterrupt(),
  };
}

/** The verdict may yet become another, so this is no part of the report. */
function noteSlowness(puzzle: Puzzle, { verdict, failure, timeLimitMs }: StressResult): void {
  if (verdict !== 'timeLimit' || !failure) return;
  complain(
    `note: no answer within ${formatTime(timeLimitMs)} on case ${formatCount(failure.number)}, ` +
      `${showCase(puzzle, failure.position)}; going on with lighter cases`,
  );
}

/** What holds for all solutions, or for all in one language, is said once. */
function warnOnce(puzzle: Puzzle, rows: readonly Row[]): void {
  const results = rows.flatMap(({ result }) => result ?? []);
  const all = results.flatMap(({ disputes }) => disputes);
  const disputes = [...new Map(all.map((each) => [each.position, each])).values()];
  const caveats = new Set(results.flatMap((result) => result.caveats));
  for (const sentence of [...describeDisputes(puzzle, disputes), ...caveats]) {
    complain(`warning: ${sentence}`);
  }
}

function noteExitOf({ result, error }: Row): void {
  if (result?.failure) noteExit(EXIT.mismatch);
  if (result?.skipped.unproved) noteExit(EXIT.stopped);
  if (error !== undefined) noteExit(EXIT.badInput);
}

export const run: Run<OwnFlags> = async (puzzle, words, typed) => {
  const flags = commandFlagsOf(puzzle, typed);
  const { entrants, isList } = entrantsOf(puzzle, words, flags);
  const solutions = entrants.map(({ solution }) => solution);
  const layout = layoutOf(puzzle, flags, isList ? solutions : undefined);
  const reports = flags.feedback === undefined ? [] : feedbackPaths(flags.feedback, entrants);
  const outputs = [flags.output ?? [], reports].flat();
  const given = [
    flags.cases ?? [],
    flags.suite ?? [],
    isOwn(puzzle) ? sourceOf(puzzle) : [],
  ].flat();
  checkOutputs(outputs, [...given, ...words, ...solutions]);
  const submitted = entrants[0].isCommand ? [] : [...words, ...solutions];
  const sandbox = flags.sandbox
    ? await openSandbox([...outputs, ...given, ...submitted])
    : undefined;
  const plan = await planOf(puzzle, typed);
  if (flags.feedback !== undefined) makeFeedbackFolder(flags.feedback);
  const output = openOutput(flags.output);

  // The head waits for the first row, since the run may yet be refused.
  let head = layout.head;
  let written: Promise<void> = Promise.resolve();
  function write(lines: string[]): void {
    const text = escapeControls([...head, ...lines].map((line) => `${line}\n`).join(''));
    head = [];
    written = written.then(() => output.write(text));
    // A failure to write is reported at the end, where `written` is awaited.
    written.catch(() => undefined);
  }
  function onFailure(soFar: StressResult): void {
    if (!layout.early) return;
    write(layout.early(soFar));
    noteSlowness(puzzle, soFar);
  }

  const options = { ...optionsOf(flags, layout), sandbox, onFailure };
  const rows = await testAll(plan, entrants, options, (row, index) => {
    noteExitOf(row);
    if (row.error !== undefined && !isList) complain(`error: ${row.error}`);
    if (reports.length > 0) writeFeedback(puzzle, row, reports[index]);
    write(layout.row(row, index));
  });
  write(layout.foot(rows));
  await written;
  if (!layout.isFull) warnOnce(puzzle, rows);
  output.close(!watchInterrupt().aborted);
};
