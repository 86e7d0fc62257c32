/** Cases with proved answers, from a function that only draws cases. */
import { InputError } from '../../errors';
import { checkRange } from '../../solver/checks';
import { drawEndlessly } from '../../solver/draw';
import { answerOf } from '../answer';
import type { AnyDefinition } from '../definition';
import type { GeneratedCase, Puzzle } from '../puzzle';
import { createRandom } from '../random';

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

export function generatorOf(
  definition: AnyDefinition,
  puzzle: () => Puzzle<object>,
): Puzzle<object>['generate'] {
  return ({ seed, size, solvable, answer, knobs }) => {
    const draw = definition.randomCase?.bind(definition);
    if (!draw) {
      throw new InputError(
        `${definition.name} has no generator; add randomCase(random, size) to its definition, ` +
          'returning a case by field name',
      );
    }
    const { min, default: usual, max } = puzzle().generator.size;
    const checkedSize = checkRange('size', size ?? usual, [min, max]);
    const random = createRandom(seed);
    const next = (): GeneratedCase<object> | undefined => {
      const defaults = Object.fromEntries(
        puzzle().fields.map((field) => [field.name, field.default]),
      );
      const drawn = { ...defaults, ...draw(random, checkedSize), ...knobs };
      const position = puzzle().parse(puzzle().format(drawn));
      const result = puzzle().solve(position, { maxNodes: MAX_NODES });
      if (result.status === 'stopped') return undefined;
      const expected = answerOf(result);
      const fits =
        (solvable ?? expected >= 0) === expected >= 0 && (answer ?? expected) === expected;
      return fits ? { position, expected } : undefined;
    };
    return drawEndlessly(next, PATIENCE, 'randomCase drew no case that fits these options');
  };
}
