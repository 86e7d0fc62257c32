import { isList } from '../forms/members';
import { ignoredNames, wrongShape } from '../forms/shared-names';
import { spaceOf, type Space } from '../forms/space';
import type { Limits } from '../options';
import type { AnyProblem, Graph, ReversibleProblem, WithStarts } from '../problem';
import type { Stats, StopReason } from '../result';
import { isGoal, keyOf } from '../run/callbacks';
import { drive } from '../run/driver';
import { Meter } from '../run/meter';
import { Run } from '../run/run';
import { checkLimits } from '../run/validate';
import { plural } from '../solver/wording';
import { NONE } from '../store/ids';
import { KeyTable } from '../store/key-table';
import { Explorer, type ExplorerSetup } from './explorer';
import { kindOf, type Fault } from './fault';
import { findHeuristicFault } from './heuristic-fault';
import { findKeyFault } from './key-fault';

/** What {@link checkProblem} found, and how far it looked. */
export interface ProblemReport {
  /** At most one of each kind. */
  faults: Fault[];
  /** Whether it saw every state that a search could. If not, other faults may lie further on. */
  complete: boolean;
  /** The limit that ended the check, if one did. */
  reason?: StopReason;
  /** How many states it saw. */
  states: number;
  /** How many of those are goals. With none, the heuristic could not be judged. */
  goals: number;
  /** All of that in a sentence or two. */
  summary: string;
  stats: Stats;
}

/** For a caller who sets no limit on the work: a check should take seconds, even if the space is endless. */
const DEFAULT_LIMITS = { maxStates: 100_000, timeLimitMs: 10_000 };
/** For any other caller. A check keeps several times more of a state than a search does. */
const MAX_STATES = 500_000;

function withDefaults(limits: Limits): Limits {
  const isLimited = (limits.maxNodes ?? limits.maxStates ?? limits.timeLimitMs) !== undefined;
  if (!isLimited) return { ...limits, ...DEFAULT_LIMITS };
  return { ...limits, maxStates: limits.maxStates ?? MAX_STATES };
}

/** A problem for `searchBidirectional` has `predecessors`, and `goals` that may stand for `isGoal`. */
function setupOf<S, M>(
  problem: object,
  { rules }: Space<S, M>,
  hasGoal: boolean,
): ExplorerSetup<S> {
  const reversible = problem as ReversibleProblem<S, M>;
  const isReversible = typeof reversible.predecessors === 'function' && isList(reversible.goals);
  // An iterator can be read only once, and the search needs it.
  const goals = isReversible && !('next' in reversible.goals) ? [...reversible.goals] : [];
  const goalKeys = new KeyTable();
  for (const goal of goals) goalKeys.intern(keyOf(rules, goal));
  return {
    goals,
    backwards: isReversible && !rules.undo ? reversible : undefined,
    isGoal: hasGoal
      ? (state) => isGoal(rules, state)
      : (state) => goals.length > 0 && goalKeys.find(keyOf(rules, state)) !== NONE,
  };
}

function shapeFaults(problem: object): Fault[] {
  return ignoredNames(problem).map((name) => {
    const error = wrongShape(problem, name);
    return { kind: kindOf(error), message: `${error.message}; a search ignores it` };
  });
}

function summaryOf(report: Omit<ProblemReport, 'summary'>, hasHeuristic: boolean): string {
  const { faults, complete, reason, states, goals } = report;
  const found = faults.length === 0 ? 'No fault' : plural(faults.length, 'fault');
  if (complete) {
    const caveat = goals === 0 ? ' None of them is a goal.' : '';
    return `${found} in the whole space of ${plural(states, 'state')}.${caveat}`;
  }
  const end = reason ? `${reason} ended the check` : 'the check could not go on';
  const caveat =
    hasHeuristic && goals === 0 ? ' It met no goal, so the heuristic was not judged.' : '';
  return `${found} in ${plural(states, 'state')}; then ${end}.${caveat}`;
}

/**
 * Looks for the mistakes in a problem that make a search give a wrong answer: a heuristic that is too
 * high, a key that merges different states, a function that changes its state, and a wrong `undo`,
 * `undoes` or `predecessors`. Without `maxNodes`, `maxStates` or `timeLimitMs`, it stops at 100,000 states or 10 seconds.
 *
 * ```js
 * import { checkProblem } from '@puzzles/engine';
 *
 * const { faults, summary } = checkProblem({
 *   start: 0,
 *   moves: (step) => [1, 2].filter((stride) => step + stride <= 9),
 *   apply: (step, stride) => step + stride,
 *   isGoal: (step) => step === 9,
 *   heuristic: (step) => 9 - step,
 * });
 * console.log(summary); // => 1 fault in the whole space of 10 states.
 * console.log(faults[0].message); // => heuristic() gives 2 for 7, but a goal can be reached from there at cost 1; ...
 * ```
 */
export function checkProblem<S, M = S>(
  problem: AnyProblem<S, M> | Graph<S, M> | WithStarts<ReversibleProblem<S, M>, S>,
  limits: Limits = {},
): ProblemReport {
  const hasGoal = (Object(problem) as { isGoal?: unknown }).isGoal !== undefined;
  const space = spaceOf<S, M>(problem, hasGoal ? ['isGoal'] : []);
  checkLimits(limits);
  const run = new Run<S, M>(new Meter(withDefaults(limits)));
  const explorer = new Explorer(space, run, setupOf(problem, space, hasGoal));
  const reason = drive(run, explorer.walk()) ?? (run.cutCost < Infinity ? 'maxDepth' : undefined);

  const { nodes, faults, isBroken } = explorer;
  for (const fault of [findKeyFault(nodes), findHeuristicFault(nodes), ...shapeFaults(problem)]) {
    if (fault && !faults.has(fault.kind)) faults.set(fault.kind, fault);
  }
  const report = {
    faults: [...faults.values()],
    complete: !reason && !isBroken,
    ...(reason && { reason }),
    states: nodes.length,
    goals: nodes.filter(({ isGoal }) => isGoal).length,
    stats: run.meter.stats(),
  };
  return { ...report, summary: summaryOf(report, space.rules.heuristic !== undefined) };
}
