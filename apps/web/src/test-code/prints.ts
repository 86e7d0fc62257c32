import type { Puzzle } from '@puzzles/engine';
import { caseKey } from '@puzzles/formats';
import { describeInput } from './input';
import type { Trace, WorkerContestant } from './runner/contestant';

/** Some of a solution's output. `where` follows "What your code printed". */
export interface Print {
  where: string;
  text: string;
}

export function traceOf(
  puzzle: Puzzle,
  contestant: WorkerContestant,
  position: unknown,
): Trace | undefined {
  const key = caseKey(puzzle, position);
  return contestant.traces().find((trace) => caseKey(puzzle, trace.position) === key);
}

/** The output worth showing: that of the top level, and that of the failing case or else of one. */
export function printsOf(puzzle: Puzzle, contestant: WorkerContestant, failing?: Trace): Print[] {
  const prints = [{ where: 'before the first case', text: contestant.printedAtLoad() }];
  const first = contestant.traces().find(({ printed }) => printed !== '');
  if (failing?.printed) prints.push({ where: 'on the failing case', text: failing.printed });
  else if (first) {
    const input = describeInput(puzzle, first.position).join(', ');
    prints.push({ where: `on the first case where it printed: ${input}`, text: first.printed });
  }
  return prints.filter(({ text }) => text !== '');
}
