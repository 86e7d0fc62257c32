export type { Cell } from './cell';
export { cubeRoll } from './puzzle';
export { generateCubeRoll } from './generate/generate';
export { cubeRollProblem } from './problem';
export type { CubeRollPosition, CubeRollStep } from './rules';
export { getMinimumSteps, hintCubeRoll, replayCubeRoll, solveCubeRoll } from './solve';
export { reachableRolls } from './trip';
