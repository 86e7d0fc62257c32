import type { Puzzle } from '@puzzles/engine';
import { caseKey } from '@puzzles/formats';
import { formatCount, formatTime, plural } from '@puzzles/reporting';
import type { Attempt, Call } from '../contestant';
import type { Failure, SkipReason, StressResult, Unnamed, Verdict } from '../result';
import { callsOf } from '../testing/tally';
import { showCase } from './case';
import { describeSpeed, type SpeedWording } from './speed';

/** A failure in words. The text of a call comes from the user's program: show it as text only. */
export interface FailureWording {
  /** Introduces the calls, and ends in a colon. */
  title: string;
  /** The calls in order. The last is the one that fails. `actual` may have several lines. */
  calls: { input: string; expected: string; actual: string }[];
  /** The cause, in sentences: a known mistake, kept state or chance, or that none was found. */
  cause: string[];
}

/** A result in words, for an app to lay out. */
export interface StressWording {
  /** One sentence that starts with the verdict's name. */
  headline: string;
  failure?: FailureWording;
  /** What was run and what was skipped, in sentences. */
  notes: string[];
  speed?: SpeedWording;
}

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  passed: 'Passed',
  wrongAnswer: 'Wrong answer',
  crash: 'Crash',
  timeLimit: 'Too slow',
  interrupted: 'Interrupted',
};

const SKIPPED: Readonly<Record<SkipReason, (cases: string) => string>> = {
  tooSlow: (cases) => `Skipped ${cases} that would probably be too slow as well.`,
  budget: (cases) => `Skipped ${cases} to save time.`,
  unproved: (cases) => `Skipped ${cases} whose answer is not stated and was not proved in time.`,
  notAsked: (cases) =>
    `Skipped ${cases} of the suite, as the options ask for other cases or fewer, so a rare mistake may go unseen.`,
};

const UNNAMED: Readonly<Record<Unnamed, string>> = {
  noMatch: 'The answers match no known mistake: the code has one of its own, or several at once.',
  unsure: 'No mistake is named, as the wrong answers do not point to a single known one.',
  late: 'No mistake is named, as the time ran out before the known ones were told apart.',
};

const MOST_DISPUTES = 5;

/** What the solution did, to follow "yours:". */
export function describeAttempt(attempt: Attempt, timeLimitMs: number): string {
  if (attempt.kind === 'timeLimit') return `no answer within ${formatTime(timeLimitMs)}`;
  if (attempt.kind === 'crash') return `no answer: ${attempt.detail}`;
  const { value, form } = attempt;
  if (typeof value === 'number') return String(value);
  if (value === '') return 'nothing was printed';
  return `${value} (not ${form === undefined ? 'an integer' : `of the form "${form}"`})`;
}

function headlineOf({ verdict, seed, cases, failure }: StressResult): string {
  const name = VERDICT_NAMES[verdict];
  const origin = seed === undefined ? failure?.label : `seed ${seed}`;
  const end = origin === undefined ? '.' : ` (${origin}).`;
  if (failure) return `${name} on case ${formatCount(failure.number)}${end}`;
  return `${name}${verdict === 'passed' ? '' : ': no failure in'} ${plural(cases, 'case')}${end}`;
}

/** Whether the failing case that is shown is another than the one that failed first. */
export function isShrunk(puzzle: Puzzle, { position, original }: Failure): boolean {
  return caseKey(puzzle, position) !== caseKey(puzzle, original);
}

function titleOf(puzzle: Puzzle, failure: Failure): string {
  if (failure.earlier.length > 0) return 'These calls, one after the other in one process:';
  if (!isShrunk(puzzle, failure)) return 'The failing case:';
  return `The smallest failing case found${failure.minimal ? '' : ' in the time allowed'}:`;
}

function causeOf({ earlier, erratic, mistake, unnamed }: Failure): string[] {
  if (earlier.length > 0) {
    return [
      'State is kept between calls: the last case is answered rightly when it runs alone.',
      'Look for a global, a static field, a default argument or a cache that is never reset.',
    ];
  }
  const chance = 'The same case did not fail this way again, so the result depends on chance.';
  return [
    ...(mistake ? [mistake.description, mistake.explanation] : []),
    ...(erratic ? [chance] : []),
    ...(unnamed && !erratic ? [UNNAMED[unnamed]] : []),
  ];
}

function describeRan(result: StressResult): string[] {
  const { verdict, cases, right, ran, slowestMs, exhaustive } = result;
  if (verdict === 'timeLimit') {
    if (right === 0) return ['No case was answered, so nothing shows that the code is right.'];
    return [`No answer was wrong in the ${plural(right, 'case')} answered in time.`];
  }
  if (verdict !== 'passed') return [];
  const parts = [
    ran.suite > 0 ? `${plural(ran.suite, 'case')} of the suite` : [],
    ran.generated > 0 ? plural(ran.generated, 'generated case') : [],
    ran.own > 0 ? `${plural(ran.own, 'case')} of your own` : [],
  ].flat();
  const repeats = callsOf(result) - cases;
  const repeated = repeats > 0 ? `, with ${plural(repeats, 'repeat')} among them` : '';
  return [
    `Ran ${parts.join(' and ')}${repeated}; the slowest took ${formatTime(slowestMs)}.`,
    ...(exhaustive ? ["Those are all the cases that there are within the judge's limits."] : []),
  ];
}

function describeScore({ score, skipped }: StressResult): string[] {
  if (!score) return [];
  const unrun = skipped.tooSlow > 0 ? ' A case that was skipped as too slow is not passed.' : '';
  return [`Score: ${formatCount(score.passed)} of ${plural(score.of, 'case')}.${unrun}`];
}

function describeSkipped({ verdict, skipped, score }: StressResult): string[] {
  if (!score && (verdict === 'wrongAnswer' || verdict === 'crash')) return [];
  const reasons = (Object.keys(SKIPPED) as SkipReason[]).filter((reason) => skipped[reason] > 0);
  if (reasons.length === 0) return verdict === 'passed' ? ['No case was skipped.'] : [];
  return reasons.map((reason) => SKIPPED[reason](plural(skipped[reason], 'case')));
}

/** The user's own cases whose stated answer is not the exact one, in sentences. */
export function describeDisputes(puzzle: Puzzle, disputes: StressResult['disputes']): string[] {
  const listed = disputes.slice(0, MOST_DISPUTES).map(({ position, label, stated, expected }) => {
    const place = label ?? showCase(puzzle, position);
    return `The answer stated for ${place} is ${stated}, but the exact one is ${expected}, which was used.`;
  });
  const rest = disputes.length - listed.length;
  return rest > 0 ? [...listed, `The same goes for ${plural(rest, 'more case')}.`] : listed;
}

/** The words that both apps use for a result. */
export function describeStress(puzzle: Puzzle, result: StressResult): StressWording {
  const { failure, timeLimitMs } = result;
  const describeCall = (call: Call): FailureWording['calls'][number] => ({
    input: showCase(puzzle, call.position),
    expected: String(call.expected),
    actual: describeAttempt(call.attempt, timeLimitMs),
  });
  return {
    headline: headlineOf(result),
    failure: failure && {
      title: titleOf(puzzle, failure),
      calls: [...failure.earlier, failure].map(describeCall),
      cause: causeOf(failure),
    },
    notes: [
      ...describeRan(result),
      ...describeSkipped(result),
      ...describeScore(result),
      ...describeDisputes(puzzle, result.disputes),
      ...result.caveats,
    ],
    speed: result.speed && describeSpeed(puzzle, result.speed),
  };
}
