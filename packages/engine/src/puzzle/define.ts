import { checkDefinition } from './check-definition';
import { formatCase, judgeOf, parseCase } from './defaults/cases';
import { generatorOf, SIZE } from './defaults/generator';
import { moveJson, moveText, readMove } from './defaults/moves';
import { rulesOf } from './defaults/rules';
import type { CaseOf, FieldDefinition, PuzzleDefinition } from './definition';
import type { Puzzle, Step } from './puzzle';

/**
 * Makes a whole {@link Puzzle} from a name, the fields of a case, and the problem that a case sets.
 * Throws an `InputError` that says what is wrong with the definition.
 *
 * @example
 * ```ts
 * import { answerOf, definePuzzle } from '@puzzles/engine';
 *
 * const doubling = definePuzzle({
 *   name: 'doubling',
 *   fields: [{ name: 'goal', kind: 'integer' }],
 *   problem: ({ goal }) => ({
 *     start: 1,
 *     moves: (n) => (n < goal ? ['add', 'double'] : []),
 *     apply: (n, move) => (move === 'add' ? n + 1 : 2 * n),
 *     isGoal: (n) => n === goal,
 *   }),
 * });
 * console.log(answerOf(doubling.solve(doubling.parse({ goal: '10' })))); // => 4
 * ```
 */
export function definePuzzle<const F extends readonly FieldDefinition[], S, M = S>(
  definition: PuzzleDefinition<CaseOf<F>, S, M> & { fields: F; parse?: undefined },
): Puzzle<CaseOf<F>, M>;
/** With a `parse` of your own, a position is what that returns. */
export function definePuzzle<P, S, M = S, T extends Step<P, M> = Step<P, M>>(
  definition: PuzzleDefinition<P, S, M, T>,
): Puzzle<P, M, T>;
export function definePuzzle(given: PuzzleDefinition<object, unknown, unknown>): Puzzle<object> {
  const definition = checkDefinition(given);
  const { name, judge, generator } = definition;
  const fields = definition.fields.map((field) => ({
    ...field,
    description: field.description ?? field.name,
  }));
  // The defaults call each other through `puzzle`, so that they use what the definition replaces.
  const whole = (): Puzzle<object> => puzzle;
  const puzzle: Puzzle<object> = {
    title: name,
    summary: 'Reach a goal at the least cost.',
    examples: [],
    parse: (values) => parseCase(fields, values),
    format: (position) => formatCase(fields, position),
    parseMove: readMove,
    formatMove: moveText,
    serializeMove: moveJson,
    ...rulesOf(definition, whole),
    generate: generatorOf(definition, whole),
    shrink: () => [],
    notes: () => [],
    explain: () => [],
    ...definition,
    fields,
    judge: { ...judgeOf(fields), ...judge },
    generator: { size: SIZE, knobs: [], traps: [], ...generator },
  };
  return puzzle;
}
