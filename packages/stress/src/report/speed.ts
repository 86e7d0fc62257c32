import type { Puzzle } from '@puzzles/engine';
import { formatCount, formatTime, plural } from '@puzzles/reporting';
import type { Profile } from '../contestant';
import { extrasOf } from '../judge';
import type { Census, SlowCause, Speed, Timing } from '../result';
import { searchFunctionOf } from '../slow/cause';
import { showCase } from './case';

/** Where a solution's time goes, in words. A function's name is the user's: show it as text only. */
export interface SpeedWording {
  /** The slowest first. */
  slowest: { input: string; time: string }[];
  profile?: {
    /** Introduces the functions, and ends in a colon. */
    title: string;
    /** The hottest first. `calls` is empty if they were not counted. */
    functions: { name: string; share: string; calls: string }[];
  };
  /** The size of the case, what the calls suggest, and the puzzle's own advice, in sentences. */
  findings: string[];
}

const MOST_FUNCTIONS = 4;

const CAUSES: Readonly<Record<SlowCause, string>> = {
  missingMemo:
    'That is far more often than there are moves, so the same states are probably searched again and again. Remember them in a memo or a visited set, or check the key of the one that you have.',
  endlessLoop:
    'That is far too few to take so long. Look for a loop that never ends, or for states that are searched again and again.',
  tooManyMoves:
    'That is no more than a search with a memo needs if it tries every move, so a memo is probably not what is missing. To be quicker, try fewer moves, or spend less on each.',
};

function describeTime({ elapsedMs, answered }: Timing): string {
  return `${answered ? '' : 'over '}${formatTime(elapsedMs)}`;
}

function describeProfile(input: string, { functions, finished }: Profile): SpeedWording['profile'] {
  const totalMs = functions.reduce((sum, { selfMs }) => sum + selfMs, 0);
  if (totalMs === 0) return undefined;
  const hottest = functions.toSorted((a, b) => b.selfMs - a.selfMs).slice(0, MOST_FUNCTIONS);
  return {
    title: `Where the time goes on ${input}${finished ? '' : ', until it was stopped'}:`,
    functions: hottest.map(({ name, line, selfMs, calls }) => ({
      name: line === undefined ? name : `${name} (line ${line})`,
      share: `${Math.round((100 * selfMs) / totalMs)}%`,
      calls: calls === undefined ? '' : plural(calls, 'call'),
    })),
  };
}

function describeCensus(subject: string, { states, moves, complete }: Census): string {
  return complete
    ? `${subject} has ${plural(states, 'distinct state')}, and ${plural(moves, 'legal move')} in all.`
    : `${subject} has over ${formatCount(states)} distinct states.`;
}

export function describeSpeed(puzzle: Puzzle, { slowest, sample }: Speed): SpeedWording {
  const input = sample ? showCase(puzzle, sample.position) : '';
  const profile = sample?.profile && describeProfile(input, sample.profile);
  const search = sample?.profile && sample.census && searchFunctionOf(sample.profile);
  const findings = [
    sample?.census && describeCensus(profile ? 'That case' : `The case ${input}`, sample.census),
    search && `${search.name} was called ${plural(search.calls, 'time')}.`,
    sample?.cause && CAUSES[sample.cause],
    extrasOf(puzzle).slowAdvice,
  ];
  return {
    slowest: slowest.map((each) => ({
      input: showCase(puzzle, each.position),
      time: describeTime(each),
    })),
    profile,
    findings: findings.filter((sentence) => sentence !== undefined),
  };
}
