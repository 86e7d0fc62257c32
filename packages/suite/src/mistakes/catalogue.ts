/** The mistakes that `stress` can name in any puzzle, made from its problem. */
import type { Mistake, MistakeVersion, Puzzle } from '@puzzles/engine';
import { definitionOf } from '@puzzles/engine/solver';
import { capped, createMeter } from '../study/meter';
import { studyOf, type Study } from '../study/study';
import type { Order } from '../study/walk';
import { createAnatomy } from './anatomy';
import { limitVariations } from './limits';
import { kindOf } from './moves';
import { DESCRIPTIONS, type Variation } from './variation';

/** On a case that takes more work, what a mistake answers is not known. */
const MOST_WORK = 30_000;
/** Up to this many kinds of move, every order of them is tried. */
const FEW_KINDS = 4;

const asGiven: Order = (edges) => edges;
const reversed: Order = (edges) => edges.toReversed();

export const OPPOSITE_ORDERS = [asGiven, reversed];

const permutations = (items: readonly string[]): string[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) =>
        permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
      );

function ordersOf(kinds: readonly string[]): readonly Order[] {
  if (kinds.length <= 2 || kinds.length > FEW_KINDS) return OPPOSITE_ORDERS;
  return permutations(kinds).map(
    (ranks) => (edges) =>
      edges.toSorted((a, b) => ranks.indexOf(kindOf(a)) - ranks.indexOf(kindOf(b))),
  );
}

/** The `suite` shows what the states and moves are made of, and which limits can be told apart. */
export function deriveMistakes(puzzle: Puzzle, suite: readonly { position: unknown }[]): Mistake[] {
  const definition = definitionOf(puzzle);
  if (!definition) return [];
  const meter = createMeter();
  const known = new WeakMap<object, Study | undefined>();
  const studied = (position: object): Study | undefined => {
    if (!known.has(position))
      known.set(position, studyOf(position, definition.problem(position), meter, MOST_WORK));
    return known.get(position);
  };

  const studies = suite.flatMap(({ position }) => studied(position as object) ?? []);
  const anatomy = createAnatomy();
  for (const study of studies) anatomy.learn(study);
  const orders = ordersOf(anatomy.kinds());

  function versionOf(variation: Variation, order?: Order): MistakeVersion {
    const answers = new WeakMap<Study, number | undefined>();
    return {
      answer(position) {
        const study = studied(position as object);
        if (study && !answers.has(study))
          answers.set(
            study,
            capped(meter, MOST_WORK, () => variation.answer(study, order)),
          );
        return study && answers.get(study);
      },
      family: order && variation.explanation,
      explain: () => variation.explanation,
    };
  }

  const limits = limitVariations(puzzle.fields, anatomy.numbers(), studies);
  const variations = [...anatomy.variations(), ...limits];
  return Object.entries(DESCRIPTIONS).flatMap(([name, description]) => {
    const versions = variations
      .filter(({ mistake }) => mistake === name)
      .flatMap((each) =>
        each.isOrdered ? orders.map((order) => versionOf(each, order)) : versionOf(each),
      );
    return versions.length > 0
      ? { name, description: `The code probably ${description}.`, versions }
      : [];
  });
}
