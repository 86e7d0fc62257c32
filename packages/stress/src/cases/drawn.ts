/** The cases of a run that brings none of its own: the suite, then drawn ones, and never one twice. */
import type { GenerateOptions, Puzzle } from '@puzzles/engine';
import { definitionOf, typedField } from '@puzzles/engine/solver';
import { caseKey, isAccepted } from '@puzzles/formats';
import { spaceOf } from '@puzzles/suite';
import type { Case } from '../contestant';
import { extrasOf } from '../judge';
import { withDisguises } from './disguised';
import { domainOf, solvedCases } from './domain';
import { generatedCases } from './generated';
import { drawAll, type Oracle } from './oracle';
import type { PlannedCase, Selection, Solve } from './planned';
import { once, replayable, take } from './streams';
import type { Suite } from './suite';

const DEFAULT_COUNT = 1000;
/** A domain up to this many times the count is gone through in order, from its smallest case. */
const LISTED = 10;
const MOST_SPARE = 9000;
/** Unless a count is asked for, the exact solver gets a few seconds: this much effort, or so many moves. */
const EFFORT = 0.8;
const MOST_MOVES = 10_000_000;

/** Whether the options ask for a kind of case, which those of the suite need not be. */
export function isParticular({ fields }: Puzzle, options: GenerateOptions): boolean {
  const { size, solvable, answer, trap, knobs = {} } = options;
  const isTurned = ([name, value]: [string, number | undefined]): boolean =>
    value !== undefined && value !== fields.find((field) => field.name === name)?.default;
  return (
    [size, solvable, answer, trap].some((value) => value !== undefined) ||
    Object.entries(knobs).some(isTurned)
  );
}

/** Whether the search for rare cases can stand in for the generator, as it draws from the same source. */
const isSearchable = (puzzle: Puzzle): boolean =>
  puzzle.fields.some(typedField) && !definitionOf(puzzle)?.generate && !!spaceOf(puzzle);

export function selectDrawn(
  { puzzle, oracle, solve, suite }: { puzzle: Puzzle; oracle: Oracle; solve: Solve; suite: Suite },
  asked: GenerateOptions,
  askedCount: number | undefined,
): Selection {
  // A generator refuses bad options before it searches.
  const strict = asked.strict ?? isAccepted(() => puzzle.generate({ ...asked, strict: true }));
  const { seed } = asked;
  const isOpenEnded = askedCount === undefined;
  const count = askedCount ?? DEFAULT_COUNT;
  const isUsual = !isParticular(puzzle, asked);
  const mostOfSuite = isUsual ? count : 0;
  const seen = new Set<string>();
  const isSeen = (position: unknown): boolean => seen.has(caseKey(puzzle, position));
  const claim = ({ position }: { position: unknown }): boolean =>
    seen.size < seen.add(caseKey(puzzle, position)).size;
  let isExhaustive = false;

  const rare = once(async () => {
    const effort = isOpenEnded ? EFFORT : Infinity;
    return drawAll(oracle, { search: 'rare', suite: await suite.cases(), seed, effort });
  });

  async function drawn(): Promise<AsyncIterator<Case>> {
    const opening = isUsual ? await suite.cases() : [];
    // If the search has found nothing, the generator may, or else it says why not.
    const cases =
      opening.length > 0 && isSearchable(puzzle)
        ? await rare()
        : generatedCases(puzzle, oracle, { ...asked, strict }, count - seen.size, isSeen);
    return withDisguises(puzzle, opening, seed, cases);
  }

  async function* planned(): AsyncGenerator<PlannedCase, void> {
    for (const entry of isUsual ? (await suite.entries()).slice(0, count) : []) {
      const each = await entry();
      if (claim(each)) yield each;
    }
    const domain = isUsual ? domainOf(puzzle, count * LISTED) : undefined;
    if (domain) {
      const rest = domain.filter((position) => !isSeen(position));
      const listed = rest.slice(0, count - seen.size);
      const ending = yield* solvedCases(listed, solve, isOpenEnded ? MOST_MOVES : Infinity, claim);
      isExhaustive = ending === 'all' && listed.length === rest.length;
      return;
    }
    if (seen.size === count) return;
    for await (const each of take(await drawn(), count - seen.size, claim))
      yield { ...each, source: 'generated' };
  }

  async function* spare(): AsyncGenerator<PlannedCase, void> {
    // Fewer cases than were planned mean that there are no more, or that the solver's time is up.
    if (!isOpenEnded || !isUsual || isExhaustive || seen.size < count) return;
    const cases = extrasOf(puzzle).mutate
      ? drawAll(oracle, { search: 'near', suite: await suite.cases(), seed })
      : await rare();
    for await (const each of take(cases, MOST_SPARE, claim)) yield { ...each, source: 'generated' };
  }

  const [plannedCases, spareCases] = [replayable(planned()), replayable(spare())];
  return {
    seed,
    asked,
    count,
    strict,
    isExhaustive: () => isExhaustive,
    countLeftOut: async () => Math.max(0, (await suite.entries()).length - mostOfSuite),
    async *cases({ spare: hasTime } = {}) {
      yield* plannedCases();
      if (!hasTime?.()) return;
      for await (const each of spareCases()) {
        yield each;
        if (!hasTime()) return;
      }
    },
  };
}
