import type { ChildProcess } from 'node:child_process';
import { constants } from 'node:os';
import { MOST_DETAIL } from '@puzzles/languages';
import type { Outcome } from '@puzzles/stress';
import { describeExit } from './process/run';

/** How a language's runtime announces that it gives up, among whatever else is on stderr. */
const FATAL = /^.*(?:fatal error|terminat(?:e called|ing)|Assertion|overflowed its stack).*/im;
const LAST_LINES = 3;
/** What each signal usually means. */
const CAUSES: [RegExp, string][] = [
  [/SIGSEGV|SIGBUS/, 'a bad index or pointer, or endless recursion'],
  [/SIGILL|SIGTRAP/, 'undefined behaviour, such as an overflow or a missing return'],
  [/SIGFPE/, 'a division by zero'],
];
const OUT_OF_MEMORY =
  /MemoryError|bad_alloc|out.of.memory|allocation (?:of \d+ bytes )?failed|allocation-size-too-big|GiB of memory/i;
/** A process that stands between, as a sandbox does, adds this to the signal that killed its child. */
const SIGNAL_BASE = 128;

/** Why the process of a solution ended. */
export function describeEnd(child: ChildProcess, stderr: string): string {
  const relayed = Object.entries(constants.signals).find(
    ([, number]) => SIGNAL_BASE + number === child.exitCode,
  );
  const exit = relayed ? `it was killed by ${relayed[0]}` : describeExit(child);
  const lastWords = FATAL.exec(stderr)?.[0] ?? stderr.split('\n').slice(-LAST_LINES).join('\n');
  const cause = CAUSES.find(([signal]) => signal.test(exit))?.[1];
  return `${exit}${cause ? `: ${cause}` : ''}\n${lastWords.slice(-MOST_DETAIL)}`.trim();
}

export function crashOf(detail: string): Outcome {
  return { kind: 'crash', detail, ...(OUT_OF_MEMORY.test(detail) && { outOfMemory: true }) };
}
