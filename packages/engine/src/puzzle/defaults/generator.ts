/** Cases with proved answers, drawn by `randomCase` or else by the types of the fields. */
import { InputError } from '../../errors';
import { checkRange } from '../../solver/checks';
import { drawEndlessly } from '../../solver/draw';
import { answerOf } from '../answer';
import { caseSpace, type CaseSpace } from '../cases/case-space';
import type { AnyDefinition } from '../definition';
import type { GeneratedCase, Puzzle } from '../puzzle';
import { createRandom, type Random } from '../random';

export const SIZE: Puzzle['generator']['size'] = {
  description: 'how large a case is',
  min: 1,
  default: 10,
  strictMax: 10,
  max: 1000,
};

/** So many draws in a row may fail before the options are taken to allow no case. */
const PATIENCE = 10_000;
/** A case that needs more is dropped. Unlike a time limit, this is the same on every machine. */
const MAX_NODES = 1_000_000;
/** After so many draws by the types have broken the puzzle's rules, a case that kept them is changed. */
const DRAWS = 50;
const CHANGES = 20;

/** Draws by the types. Where that seldom gives a valid case, it wanders on from the last one. */
function typedDraw(space: CaseSpace, random: Random, size: number): () => object | undefined {
  let last = space.examples().at(0);
  return () => {
    for (let tries = 0; tries < DRAWS; tries++) {
      const drawn = space.drawByTypes?.(random, size);
      if (drawn) return (last = drawn);
    }
    for (let tries = 0; last && tries < CHANGES; tries++) last = space.mutate(random, last) ?? last;
    return last;
  };
}

export function generatorOf(
  definition: AnyDefinition,
  puzzle: () => Puzzle<object>,
): Puzzle<object>['generate'] {
  return ({ seed, size, solvable, answer, knobs }) => {
    const space = caseSpace(definition, puzzle(), knobs);
    const { drawOwn } = space;
    if (!drawOwn && !space.drawByTypes) {
      throw new InputError(
        `${definition.name} has no generator; add randomCase(random, size) to its definition, ` +
          'returning a case by field name, or give each field a type',
      );
    }
    const { min, default: usual, max } = puzzle().generator.size;
    const checkedSize = checkRange('size', size ?? usual, [min, max]);
    const random = createRandom(seed);
    const draw = drawOwn
      ? () => drawOwn(random, checkedSize)
      : typedDraw(space, random, checkedSize);
    const next = (): GeneratedCase<object> | undefined => {
      const position = draw();
      if (!position) return undefined;
      const result = puzzle().solve(position, { maxNodes: MAX_NODES });
      if (result.status === 'stopped') return undefined;
      const expected = answerOf(result);
      const fits =
        (solvable ?? expected >= 0) === expected >= 0 && (answer ?? expected) === expected;
      return fits ? { position, expected } : undefined;
    };
    const complaint = drawOwn
      ? 'randomCase drew no case that fits these options'
      : 'no valid case that fits these options was drawn; if chance seldom makes one, add randomCase(random, size)';
    return drawEndlessly(next, drawOwn ? PATIENCE : PATIENCE / 5, complaint);
  };
}
