import { InputError, type Puzzle } from '@puzzles/engine';
import { escapeControls } from '@puzzles/engine/solver';
import {
  createPlan,
  describeDisputes,
  NotRun,
  runStress,
  type Plan,
  type StressProgress,
} from '@puzzles/stress';
import { EXIT, noteExit } from '../exit';
import { formatOf, openOutput } from '../files/output';
import { createDraw, generateOptionsOf } from '../generating';
import { limitMs, settingsOf } from '../solving';
import { Unusable } from '../stress/contestant';
import { entrantsOf, type Entrant, type EntrantFlags } from '../stress/entrants';
import { statOf } from '../stress/folder';
import { readOwnCases } from '../stress/own-cases';
import { describeResult } from '../stress/report/one';
import { csvLayout, jsonLayout, tableLayout, type Layout, type Row } from '../stress/report/rows';
import { watchInterrupt } from '../terminal/interrupt';
import { complain } from '../terminal/print';
import { withProgress } from '../terminal/progress';
import { createSolver } from '../threads/solver';
import type { Flags } from '../usage/flags';
import type { Run } from './run';

type OwnFlags = EntrantFlags & { cases?: string };

async function planOf(puzzle: Puzzle, flags: Flags & OwnFlags): Promise<Plan> {
  const oracle = { solve: createSolver(puzzle), draw: createDraw(puzzle) };
  if (flags.cases !== undefined) {
    return createPlan(puzzle, { oracle, cases: await readOwnCases(puzzle, flags.cases, flags) });
  }
  settingsOf(puzzle, flags);
  const strict = flags.noStrict ? false : flags.strict;
  const generate = { ...generateOptionsOf(puzzle, flags), strict };
  return createPlan(puzzle, { oracle, generate, count: flags.count });
}

function layoutOf(puzzle: Puzzle, flags: Flags, solutions: string[], isList: boolean): Layout {
  const format = formatOf(flags, 'text');
  if (format !== 'text') return format === 'csv' ? csvLayout(puzzle) : jsonLayout(puzzle);
  if (isList) return tableLayout(puzzle, solutions);
  return {
    head: [],
    row: ({ result }) => (result ? describeResult(puzzle, result) : []),
    foot: () => [],
    showsDisputes: true,
  };
}

/** All solutions get the same cases, so a case whose stated answer is wrong is named once. */
function warnOfDisputes(puzzle: Puzzle, rows: readonly Row[]): void {
  const all = rows.flatMap(({ result }) => result?.disputes ?? []);
  const disputes = [...new Map(all.map((each) => [each.position, each])).values()];
  for (const sentence of describeDisputes(puzzle, disputes)) complain(`warning: ${sentence}`);
}

/** Refuses an `--output` that would replace one of the run's own inputs. */
function checkOutput(output: string, inputs: string[]): void {
  const earlier = statOf(output);
  if (!earlier?.isFile()) return;
  if (inputs.map(statOf).some((input) => input?.dev === earlier.dev && input.ino === earlier.ino)) {
    throw new InputError(`cannot write ${output}: it is an input; name another file`);
  }
}

async function test(plan: Plan, entrant: Entrant, flags: Flags): Promise<Row> {
  const { solution, language } = entrant;
  let progress: StressProgress = { phase: 'testing', done: 0, total: plan.count };
  const options = {
    timeLimitMs: limitMs(flags.timeLimit),
    shrinkTimeMs: limitMs(flags.shrinkTime),
    // Who asks for a number of cases, or for no time limit, gets all the cases.
    budgetMs: flags.count !== undefined || flags.timeLimit === 0 ? Infinity : undefined,
    signal: watchInterrupt(),
    onProgress: (latest: StressProgress) => (progress = latest),
  };
  const contestant = entrant.open();
  try {
    const result = await withProgress(
      () => {
        const { phase, done, total } = progress;
        const share = phase === 'testing' ? done / total : undefined;
        return { done, unit: 'case', share, note: escapeControls(`${phase} ${solution}`) };
      },
      () => runStress(plan, contestant, options),
    );
    return { solution, language, result };
  } catch (error) {
    if (!(error instanceof Unusable || error instanceof NotRun)) throw error;
    return { solution, language, error: error.message };
  } finally {
    contestant.close();
  }
}

export const run: Run<OwnFlags> = async (puzzle, words, flags) => {
  const { entrants, isList } = entrantsOf(puzzle, words, flags);
  const solutions = entrants.map(({ solution }) => solution);
  const layout = layoutOf(puzzle, flags, solutions, isList);
  checkOutput(flags.output ?? '', [flags.cases ?? '', ...words, ...solutions]);
  const plan = await planOf(puzzle, flags);
  const output = openOutput(flags.output);
  const write = (lines: string[]): Promise<void> | void =>
    output.write(escapeControls(lines.map((line) => `${line}\n`).join('')));

  // One at a time, so that no solution is slowed by another.
  const interrupt = watchInterrupt();
  const rows: Row[] = [];
  for (const entrant of entrants) {
    const row = await test(plan, entrant, flags);
    if (row.result?.failure) noteExit(EXIT.mismatch);
    if (row.result?.skipped.unproved) noteExit(EXIT.stopped);
    if (row.error !== undefined) noteExit(EXIT.badInput);
    if (row.error !== undefined && !isList) complain(`error: ${row.error}`);
    await write([...(rows.length === 0 ? layout.head : []), ...layout.row(row)]);
    rows.push(row);
    if (interrupt.aborted) break;
  }
  await write(layout.foot(rows));
  if (!layout.showsDisputes) warnOfDisputes(puzzle, rows);
  output.close(!interrupt.aborted);
};
