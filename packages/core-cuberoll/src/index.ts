export type { Cell } from './cell';
export { cubeRoll } from './descriptor';
export { generateCubeRoll } from './generator/generate';
export type { CubeRollPosition, CubeRollStep } from './rules';
export { getMinimumSteps, hintCubeRoll, replayCubeRoll, solveCubeRoll } from './solve';
export { reachableRolls } from './trip';
