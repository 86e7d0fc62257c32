export { explainZuma, type ZumaExplanation, type ZumaGroup } from './explain';
export { generateZuma } from './generate/generate';
export { gradeZumaMoves, hintZuma, type GradedMove } from './tuned/hints';
export type { ZumaInput, ZumaPosition } from './input/position';
export { zuma } from './puzzle';
export type { Wave, ZumaMove, ZumaStep } from './rules';
export { findMinStep, replayZuma, solveZuma } from './solve';
