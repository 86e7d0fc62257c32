export { isParticular } from './cases/drawn';
export { localOracle, type DrawRequest, type Oracle } from './cases/oracle';
export { createPlan, type OwnCase, type Plan, type PlanOptions } from './cases/plan';
export { NotRun } from './contestant';
export type { Attempt, Call, Contestant, Outcome, Profile, ProfiledFunction } from './contestant';
export { extrasOf } from './judge';
export { programDialogue, type Dialogue } from './program';
export { showCase } from './report/case';
export type { SpeedWording } from './report/speed';
export { stressRecord, type StressRecord } from './report/record';
export {
  describeAttempt,
  describeDisputes,
  describeStress,
  isShrunk,
  VERDICT_NAMES,
  type FailureWording,
  type StressWording,
} from './report/wording';
export type { Diagnosis, Failure, Score, StressResult, Verdict } from './result';
export { runStress, type StressOptions, type StressProgress } from './run';
export { zeroScore } from './testing/score';
export { createTurns, type Turns } from './turns';
