import type { Candidate } from './candidate';
import { recordHolders } from './choose';
import type { Catalogue } from './smallest';

/** A name needs two wrong answers as evidence, and a third case is a spare. */
const EXPOSURES = 3;

/**
 * What a stored suite gains from one that was `found` afresh: the cases that break its records, and
 * those that expose a mistake which it seldom does. A stored suite only grows, since any case of it
 * may be the only one that catches some wrong solution.
 */
export function additionsTo<C>(
  stored: readonly C[],
  found: readonly C[],
  own: Pick<Catalogue<C>, 'mistakes' | 'answerOf'> & { grade: (value: C) => Candidate<C> },
): C[] {
  const known = new Set(stored.map((value) => JSON.stringify(value)));
  const fresh = found.filter((value) => !known.has(JSON.stringify(value)));
  // At no cost, a stored case keeps a record that is only equalled.
  const graded = [
    ...stored.map((value) => ({ ...own.grade(value), cost: 0 })),
    ...fresh.map(own.grade),
  ];
  const wanted = new Set(Array.from(recordHolders(graded).values(), ({ value }) => value));

  for (const version of own.mistakes.flatMap(({ versions }) => versions)) {
    let exposures = 0;
    for (const value of new Set([...stored, ...wanted, ...fresh])) {
      const right = own.answerOf(value);
      if ((version.answer(value) ?? right) === right) continue;
      wanted.add(value);
      if (++exposures === EXPOSURES) break;
    }
  }
  return fresh.filter((value) => wanted.has(value));
}
