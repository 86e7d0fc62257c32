/** A wrong program, as a core's catalogue holds it. */
interface Version<C> {
  answer(value: C): number | undefined;
}

/** A puzzle's own mistakes, and what it takes to find the smallest case of each. */
export interface Catalogue<C> {
  mistakes: readonly { name: string; versions: readonly Version<C>[] }[];
  answerOf: (value: C) => number;
  sizeOf: (value: C) => number;
  /** Simpler cases that the judge could send. */
  simpler: (value: C) => Iterable<C>;
}

/** How many of the smallest cases that expose a mistake are shrunk, as each may end elsewhere. */
const STARTS = 2;

/**
 * `given`, with the smallest case that can be found for each mistake, and one for each further
 * version that those do not expose.
 */
export function withSmallest<C>(
  given: readonly C[],
  candidates: readonly C[],
  { mistakes, answerOf, sizeOf, simpler }: Catalogue<C>,
): C[] {
  const bySize = (values: readonly C[]): C[] => values.toSorted((a, b) => sizeOf(a) - sizeOf(b));

  function exposes(value: C, version: Version<C>): boolean {
    const answer = version.answer(value);
    return answer !== undefined && answer !== answerOf(value);
  }

  function shrunk(value: C, version: Version<C>): C {
    for (const next of simpler(value)) if (exposes(next, version)) return shrunk(next, version);
    return value;
  }

  const starts = bySize([...given, ...candidates]);
  function smallestFor(version: Version<C>): C | undefined {
    const found: C[] = [];
    for (const value of starts) {
      if (exposes(value, version) && found.push(shrunk(value, version)) === STARTS) break;
    }
    return bySize(found).at(0);
  }

  const chosen = [...given];
  const firsts = mistakes.map(({ name, versions }) => ({ name, version: versions[0] }));
  const others = mistakes.flatMap(({ name, versions }) =>
    versions.slice(1).map((version) => ({ name, version })),
  );
  for (const [index, { name, version }] of [...firsts, ...others].entries()) {
    const known = bySize(chosen).find((value) => exposes(value, version));
    if (known && index >= firsts.length) continue;
    const smallest = smallestFor(version);
    if (!smallest) throw new Error(`no case exposes a version of ${name}`);
    if (!known || sizeOf(smallest) < sizeOf(known)) chosen.push(smallest);
  }
  return chosen;
}
