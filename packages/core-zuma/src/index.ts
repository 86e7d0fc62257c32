export { explainZuma, type ZumaExplanation, type ZumaGroup } from './explain/groups';
export { generateZuma } from './generate/generate';
export { gradeZumaMoves, hintZuma, type GradedMove } from './hints';
export type { ZumaInput, ZumaPosition } from './input/position';
export { zumaProblem } from './problem';
export { zuma } from './puzzle';
export type { Wave, ZumaMove, ZumaStep } from './rules';
export { findMinStep, replayZuma, solveZuma } from './solve';
