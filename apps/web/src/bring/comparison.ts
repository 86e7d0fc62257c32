import { formatCount, plural, roundCost, type boundsOf } from '@puzzles/reporting';

/** `open` is an answer that a stopped search could neither confirm nor rule out. */
export type Agreement = 'agrees' | 'differs' | 'open';

/** All that our search proved of a case's least cost, which is `Infinity` if it has no solution. */
export type Answer = ReturnType<typeof boundsOf>;

/** Holds a given answer (a cost, or -1) against ours. */
export function compare(expected: number, { least, most }: Answer): Agreement {
  const claim = expected === -1 ? Infinity : roundCost(expected);
  if (claim < least || claim > most) return 'differs';
  return least === most ? 'agrees' : 'open';
}

/** Our answer as a judge writes it. */
export function describeOurs(ours: Answer | undefined): string {
  if (!ours) return '…';
  if (ours.least !== ours.most) return 'not settled';
  return String(ours.least === Infinity ? -1 : ours.least);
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
