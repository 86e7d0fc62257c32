export { searchAll } from './algorithms/all-paths';
export { searchAnytime, type AnytimeOptions } from './algorithms/anytime';
export { searchBidirectional } from './algorithms/bidirectional';
export { distances, type Distances } from './algorithms/distances';
export { explore, type Layer } from './algorithms/explore';
export {
  patternDatabase,
  type AbstractProblem,
  type FlatPatternDatabase,
  type PatternDatabase,
} from './algorithms/pattern-database';
export type { AllPaths, AllSolutions } from './all-solutions';
export { createBudget, type Budget } from './budget';
export { checkProblem, type ProblemReport } from './check/check-problem';
export type { Fault, FaultKind } from './check/fault';
export { InputError, LimitError } from './errors';
export { maximize, type Maximum } from './maximize/maximize';
export type { RewardPath, RewardProblem } from './maximize/problem';
export type { Memo, MemoFactory, Visit } from './memo/memo';
export { ALGORITHMS, allowedMemos, DEFAULT_MAX_STATES } from './options';
export type {
  Algorithm,
  Limits,
  MemoName,
  ObservedNode,
  SearchEvent,
  SearchOptions,
} from './options';
export type {
  AnyProblem,
  CopyingProblem,
  GoalOptional,
  Graph,
  InPlaceProblem,
  Key,
  Problem,
  ReversibleProblem,
  StateSpace,
  SuccessorProblem,
  WithStarts,
} from './problem';
export { answerOf, hintOf, type Hint } from './puzzle/answer';
export type {
  Judge,
  JudgeExtras,
  Mistake,
  MistakeVersion,
  ProgramFormat,
  Signature,
} from './puzzle/judge';
export type {
  Described,
  Drawing,
  Field,
  Fields,
  GeneratedCase,
  GenerateOptions,
  Puzzle,
  SolveOptions,
  Step,
} from './puzzle/puzzle';
export { createRandom, type Random } from './puzzle/random';
export { replay, type Replay } from './puzzle/replay';
export type { Outcome, Progress, Result, Solution, Stats, Stopped, StopReason } from './result';
export { checkSolveOptions } from './run/validate';
export { createSearch, search, searchAsync, type Search } from './search';
export { statesAlong } from './states-along';
export { definePuzzle } from './puzzle/define';
export type {
  CaseOf,
  FieldDefinition,
  PuzzleDefinition,
  TypedDefinition,
} from './puzzle/definition';
export type { FieldType, TypedField } from './puzzle/typed/field';
