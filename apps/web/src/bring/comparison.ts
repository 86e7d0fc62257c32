import type { Outcome } from '@puzzles/engine';
import { boundsOf, formatCount, plural, roundCost } from '@puzzles/reporting';

/** `open` is an answer that a stopped search could neither confirm nor rule out. */
export type Agreement = 'agrees' | 'differs' | 'open';

/** Holds a given answer (a cost, or -1) against all that our search proved. */
export function compare(expected: number, ours: Outcome<unknown>): Agreement {
  const { least, most } = boundsOf(ours);
  const claim = expected === -1 ? Infinity : roundCost(expected);
  if (claim < least || claim > most) return 'differs';
  return least === most ? 'agrees' : 'open';
}

/** Our answer as a judge writes it. */
export function describeOurs(ours: Outcome<unknown> | undefined): string {
  if (!ours) return '…';
  if (ours.status === 'stopped') return 'not settled';
  return String(ours.status === 'solved' ? roundCost(ours.cost) : -1);
}

/** Sums up the given answers. One that has not been compared yet is undefined. */
export function describeAgreement(all: readonly (Agreement | undefined)[]): string {
  const count = (kind?: Agreement): number => all.filter((each) => each === kind).length;
  const rest = [
    count('differs') > 0 && `${formatCount(count('differs'))} different`,
    count('open') > 0 && `${formatCount(count('open'))} not settled`,
    count() > 0 && `${formatCount(count())} still to compare`,
  ].filter(Boolean);
  const agreed = `Ours agrees with ${formatCount(count('agrees'))} of ${plural(all.length, 'given answer')}`;
  return `${[agreed, ...rest].join('; ')}.`;
}
