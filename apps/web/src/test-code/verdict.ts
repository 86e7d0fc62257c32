import type { Puzzle } from '@puzzles/engine';
import { describeStress, VERDICT_NAMES } from '@puzzles/stress';
import type { Verdict } from '../play/verdict';
import type { Mark } from './Editor';
import { commandFor } from './languages';
import { lineIn, withoutFile } from './lines';
import type { Ending, Submission } from './testSolution';

/** A test that has ended, with what was tested. */
export type Test = Submission & Ending;

const TOO_DEEP = /RecursionError|call stack|too much recursion/;
const NOT_IN_BROWSER =
  /ModuleNotFoundError|start new thread|there is no module|process is not defined/;

/** What the code threw, or why it could not be run. */
function errorOf(test: Test): string {
  if (test.kind === 'refused') return test.reason;
  const attempt = test.kind === 'judged' ? test.result.failure?.attempt : undefined;
  return attempt?.kind === 'crash' ? attempt.detail : '';
}

/** The line of the user's code that a test blames, if any. */
export function markOf(test: Test): Mark | undefined {
  const { stoppedAt } = test;
  if (stoppedAt !== undefined) return { line: stoppedAt, message: 'The time ran out here.' };
  const error = errorOf(test);
  const line = lineIn(error);
  return line === undefined ? undefined : { line, message: withoutFile(error) };
}

export function verdictOf(puzzle: Puzzle, test: Test): Verdict {
  if (test.kind === 'cancelled') {
    return { tone: 'open', text: 'Cancelled, so there is no verdict.' };
  }
  if (test.kind === 'pageDied') {
    return {
      tone: 'lost',
      text: `${VERDICT_NAMES.crash}: the page was ended during the last test.`,
    };
  }
  if (test.kind === 'notRun') {
    return { tone: 'open', text: 'Not run: the code needs something that the browser lacks.' };
  }
  if (test.kind === 'refused') {
    const line = lineIn(test.reason);
    const place = line === undefined ? '' : ` on line ${line},`;
    return { tone: 'lost', text: `${VERDICT_NAMES[test.verdict]}${place} before the first case.` };
  }
  const { headline } = describeStress(puzzle, test.result);
  return { tone: test.result.verdict === 'passed' ? 'good' : 'lost', text: headline };
}

/** What to try next, where the cause may lie with the browser. */
export function adviceOf(puzzle: Puzzle, test: Test): string[] {
  const { language } = test;
  const command = commandFor(puzzle, language);
  if (test.kind === 'pageDied') {
    return [
      'The code probably ran out of memory. Look for a list or a queue that never stops growing.',
    ];
  }
  if (TOO_DEEP.test(errorOf(test))) {
    return [
      `A browser allows less recursion than a judge. If yours does end, run “${command}” on your computer.`,
    ];
  }
  if (test.kind === 'notRun' || NOT_IN_BROWSER.test(errorOf(test))) {
    return [
      `A browser lacks some of what your computer has. If the code needs it, run “${command}” there.`,
    ];
  }
  if (test.kind !== 'judged' || test.result.verdict !== 'timeLimit') return [];
  const { stoppedAt } = test;
  return [
    ...(stoppedAt === undefined ? [] : [`The time ran out on line ${stoppedAt}.`]),
    ...(language === 'python'
      ? ['Python runs at about half its usual speed in a browser.']
      : [`To see where the time goes, run “${command}” on your computer.`]),
    'If the code is slow rather than endless, give it more time for a case.',
  ];
}
