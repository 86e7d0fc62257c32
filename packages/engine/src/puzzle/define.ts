import { caseSpace } from './cases/case-space';
import { checkDefinition } from './check-definition';
import { formatCase, judgeOf, parseCase } from './defaults/cases';
import { generatorOf, SIZE } from './defaults/generator';
import { moveJson, moveText, readMove } from './defaults/moves';
import { rulesOf } from './defaults/rules';
import type {
  AnyDefinition,
  CaseOf,
  FieldDefinition,
  PuzzleDefinition,
  TypedDefinition,
} from './definition';
import { DERIVED } from './derived';
import type { Field, Puzzle, Step } from './puzzle';
import { withCopiedCases } from './typed/cases';
import { typedMembers } from './typed/members';
import { listedField, typedField, type TypedField } from './typed/field';
import { signatureOf } from './typed/signature';

function fieldOf(field: FieldDefinition | TypedField): Field {
  const typed = typedField(field);
  if (typed) return listedField(typed);
  return { ...(field as FieldDefinition), description: field.description ?? field.name };
}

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
 *   fields: [{ name: 'goal', type: 'integer', range: [1, 1000] }],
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
/** With typed fields, cases are checked, drawn and shrunk by their types and limits. */
export function definePuzzle<const F extends readonly (FieldDefinition | TypedField)[], S, M = S>(
  definition: TypedDefinition<CaseOf<F>, S, M> & { fields: F; parse?: undefined },
): Puzzle<CaseOf<F>, M>;
/** With a `parse` of your own, a position is what that returns. */
export function definePuzzle<P, S, M = S, T extends Step<P, M> = Step<P, M>>(
  definition: PuzzleDefinition<P, S, M, T>,
): Puzzle<P, M, T>;
export function definePuzzle(given: AnyDefinition): Puzzle<object> {
  const checked = checkDefinition(given);
  const isTyped = checked.fields.some(typedField);
  const definition = isTyped && !checked.parse ? withCopiedCases(checked) : checked;
  const { name, judge, generator } = definition;
  const fields = definition.fields.map(fieldOf);
  // The defaults call each other through `puzzle`, so that they use what the definition replaces.
  const whole = (): Puzzle<object> => puzzle;
  const { rules, derived, ownSolve } = rulesOf(definition, whole);
  const puzzle: Puzzle<object> = {
    title: name,
    summary: 'Reach a goal at the least cost.',
    examples: [],
    parse: (values) => parseCase(fields, values),
    format: (position) => formatCase(fields, position),
    parseMove: readMove,
    formatMove: moveText,
    serializeMove: moveJson,
    ...rules,
    generate: generatorOf(definition, whole),
    shrink: (position) => caseSpace(definition, puzzle).shrink(position),
    notes: () => [],
    explain: () => [],
    ...(isTyped && typedMembers(definition, fields)),
    ...definition,
    ...(ownSolve && { solve: ownSolve }),
    ...(!definition.move && { [DERIVED]: derived }),
    fields,
    judge: { ...judgeOf(fields), ...judge },
    generator: { size: SIZE, knobs: [], traps: [], ...generator },
  };
  if (isTyped) signatureOf(puzzle);
  return puzzle;
}
