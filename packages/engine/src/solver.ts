/**
 * `@puzzles/engine/solver`: what the solver of a puzzle needs around its own algorithms, such as
 * limits, checks of its input and the wording of its errors.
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
