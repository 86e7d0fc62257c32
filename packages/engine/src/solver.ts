/**
 * `@puzzles/engine/solver`: what the solver of a puzzle needs around its own algorithms, such as
 * limits, checks of its input and the wording of its errors. A failed check is an `InputError`, which
 * shows the user's value safely:
 *
 * ```js
 * import { definePuzzle } from '@puzzles/engine';
 * import { checkChoice, checkObject, checkRange } from '@puzzles/engine/solver';
 * import { escapeControls, quote, withPositionCheck } from '@puzzles/engine/solver';
 *
 * function show(attempt) {
 *   try {
 *     attempt();
 *   } catch (error) {
 *     console.log(error.message);
 *   }
 * }
 * show(() => checkRange('top', 1.5, [1, 9])); // => top must be a whole number from 1 to 9, not 1.5
 * show(() => checkChoice('trap', 'x', [{ name: 'deep' }])); // => there is no trap "x"; choose from deep
 * const stairs = definePuzzle({ name: 'stairs', fields: [{ name: 'top', kind: 'integer' }], problem() {} });
 * const guarded = withPositionCheck(stairs, (given) => checkObject('a case', given, '{ top }'));
 * show(() => guarded.solve(5)); // => a case must be an object { top }, not 5
 * console.log(quote('5'), quote(5n), escapeControls('\x07')); // => "5" 5n \u0007
 * ```
 *
 * It also has what a tool needs to work on any puzzle, from its definition:
 *
 * ```js
 * import { definePuzzle } from '@puzzles/engine';
 * import { caseJson, caseSpace, definitionOf, definitionWarnings } from '@puzzles/engine/solver';
 * import { drawPosition, limitsOf, positionKey, shapeOf } from '@puzzles/engine/solver';
 * import { signatureOf, stateGraph, typedField } from '@puzzles/engine/solver';
 *
 * const stairs = definePuzzle({
 *   name: 'stairs',
 *   fields: [{ name: 'top', type: 'integer', range: [1, 3] }],
 *   problem: ({ top }) => ({ start: 0, successors: (n) => [[n + 1, 1]], isGoal: (n) => n === top }),
 *   drawState: (step) => `step ${step}`,
 * });
 * const field = typedField(stairs.fields[0]);
 * console.log(shapeOf(field.type).item, limitsOf(field).range); // => integer [ 1, 3 ]
 * console.log(signatureOf(stairs).parameters); // => [ { name: 'top', type: 'integer' } ]
 *
 * const definition = definitionOf(stairs);
 * console.log(definitionWarnings(definition), caseSpace(definition, stairs).all().length); // => [] 3
 * const position = stairs.parse({ top: 2 });
 * console.log(caseJson(stairs, position), drawPosition(stairs, position)); // => { top: 2 } step 0
 * console.log(positionKey(stairs, position) === positionKey(stairs, { top: 2 })); // => true
 * console.log(stateGraph(definition.problem(position)).edges(0)[0].to); // => 1
 * ```
 */
export { createBudget, type Budget } from './budget';
export { InputError, LimitError } from './errors';
export { answerOf, hintOf, type Hint } from './puzzle/answer';
export { caseSpace, type CaseSpace } from './puzzle/cases/case-space';
export { stateGraph, type StateEdge, type StateGraph } from './puzzle/cases/state-graph';
export { definitionOf, drawPosition, positionKey } from './puzzle/derived';
export { createRandom, type Random } from './puzzle/random';
export { replay, type Replay } from './puzzle/replay';
export { caseJson } from './puzzle/typed/cases';
export { limitsOf, typedField } from './puzzle/typed/field';
export { shapeOf, type Shape } from './puzzle/typed/shape';
export { signatureOf, type TypedSignature } from './puzzle/typed/signature';
export { definitionWarnings } from './puzzle/unknown-members';
export { checkSolveOptions } from './run/validate';
export { checkChoice, checkObject, checkRange } from './solver/checks';
export { drawEndlessly } from './solver/draw';
export { Halt, haltOn, untilHalted } from './solver/halt';
export { withPositionCheck } from './solver/position-check';
export { wasmLoader } from './solver/wasm';
export { escapeControls, plural, quote } from './solver/wording';
