/** Where the search gets its cases: from `randomCase`, from the types, and from changes to either. */
import type { Puzzle, Random } from '@puzzles/engine';
import { typedField, type CaseSpace } from '@puzzles/engine/solver';
import type { Exploration } from '../search/explore';
import { textOf, type Meter } from '../study/meter';
import { mutatedTape, playerOf, type Tape } from './tape';

/** A case, and what helps to change it. */
export interface Specimen {
  position: object;
  /** Equal for equal cases. */
  text: string;
  /** How `randomCase` drew it, if it did. */
  tape?: Tape;
  /** Once it is solved: its answer, and some values that a best solution passes through. */
  expected?: number;
  hints?: readonly (number | string)[];
  /** The work that solving it took, or until then that which its parent took. */
  work?: number;
}

/** The sizes of the draws by type. Only the last reaches the limits, so it gets several shares. */
const TYPE_SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];
/** With limits to hold it back, `randomCase` is asked for this many times its usual largest size. */
const OVERSIZE = 4;
/** The work of making a case and checking it, and the further work for each of its characters. */
const [MAKING, MAKING_EACH] = [80, 0.6];

const STEPS = [1, 1, 1, 1, 2, 6];

export const specimenOf = (position: object, tape?: Tape): Specimen => ({
  position,
  text: textOf(position),
  tape,
});

/** The sizes to ask `randomCase` for, each about half as large again as the last. */
export function ownSizesOf({ generator: { size }, fields }: Puzzle): number[] {
  const most = Math.min(size.max, size.strictMax * (fields.some(typedField) ? OVERSIZE : 1));
  const sizes = [];
  for (let each = size.min; each < most; each += Math.max(1, each >> 1)) sizes.push(each);
  return [...sizes, most];
}

export function createBreeder(
  puzzle: Puzzle,
  space: CaseSpace,
  random: Random,
  meter: Meter,
): Pick<Exploration<Specimen>, 'draws' | 'mutate'> {
  const { drawOwn, drawByTypes } = space;
  const isTyped = puzzle.fields.some(typedField);

  /** A try that fails costs about as much as one that succeeds, so it is charged for `length`. */
  function made(position: object | undefined, length: number, tape?: Tape): Specimen | undefined {
    const specimen = position && specimenOf(position, tape);
    meter.work += MAKING + MAKING_EACH * (specimen?.text.length ?? length);
    return specimen;
  }

  function played(tape: Tape): Specimen | undefined {
    const position = drawOwn?.(playerOf(tape, random), tape.size);
    return made(position, 4 * tape.choices.length, tape);
  }

  /** Now and then it takes several steps, each of them valid, to get past cases that gain nothing. */
  function mutated({ position, text, hints }: Specimen): Specimen | undefined {
    let last: Specimen | undefined;
    for (let steps = random.pick(STEPS); steps > 0; steps--)
      last = made(space.mutate(random, last?.position ?? position, hints), text.length) ?? last;
    return last;
  }

  const ownDraws = ownSizesOf(puzzle).map((size) => () => played({ size, choices: [] }));
  const typeDraw = (size: number): Specimen | undefined =>
    made(drawByTypes?.(random, size), 5 * size * size);
  // Who writes `randomCase` has found that the types alone seldom make a valid case.
  const typeDraws = drawOwn
    ? [() => typeDraw(random.pick(TYPE_SIZES))]
    : TYPE_SIZES.map((size) => () => typeDraw(size));

  return {
    draws: [...(drawOwn ? ownDraws : []), ...(drawByTypes ? typeDraws : [])],
    mutate(parent) {
      const { tape, work } = parent;
      const child =
        tape && (!isTyped || random.integer(0, 1) === 0)
          ? played(mutatedTape(random, tape))
          : mutated(parent);
      return child && { ...child, work };
    },
  };
}
