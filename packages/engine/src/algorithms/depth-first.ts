/**
 * The depth-first pass under `dfs`, `iddfs` and `idastar`, which have their examples in
 * branch-and-bound.ts and deepening.ts. A pass visits the nodes whose estimate is within a bound. Its
 * path is a chain of frames on the heap, so it can be paused anywhere and has no limit on length.
 *
 * Preconditions: no cost is negative, and the heuristic is never too high. A space with cycles needs
 * a memo or a limit. The state may be changed in place.
 *
 * An in-place search spends all its time in `advance`. V8 inlines only so much into one function, and
 * the problem's own functions need that room, so `advance` tests for the rare cases before it calls.
 */
import { solutionOf, type Rules, type Space } from '../forms/space';
import type { MemoFactory } from '../memo/memo';
import { createVisits, type Visits } from '../memo/visits';
import { DEFAULT_MAX_STATES, type MemoName } from '../options';
import {
  applyMove,
  costOf,
  heuristicOf,
  isGoal,
  isUndoing,
  keyOf,
  observed,
  undoMove,
} from '../run/callbacks';
import type { Pause, Run, Walk } from '../run/run';
import type { Identity } from '../store/ids';
import { Frame, unwind } from './frame';

export interface DepthFirstSetup {
  /** Whether to use the problem's heuristic. */
  informed: boolean;
  memo: MemoName | MemoFactory;
}

export class DepthFirst<S, M> {
  /** The least estimate that was above the bound in the last pass. */
  nextBound = Infinity;
  private bound = Infinity;
  private enough = 0;
  private passCount = 0;
  private startIndex = 0;
  private readonly startEstimates: number[] = [];
  /** The two ends of the path. */
  private readonly root: Frame<S, M>;
  private top: Frame<S, M>;
  private readonly rules: Rules<S, M>;
  private readonly visits: Visits | undefined;
  /** The rules again, if their heuristic is to be used. */
  private readonly informedRules: Rules<S, M> | undefined;

  constructor(
    private readonly space: Space<S, M>,
    private readonly run: Run<S, M>,
    { informed, memo }: DepthFirstSetup,
  ) {
    this.rules = space.rules;
    this.informedRules = informed && space.rules.heuristic ? space.rules : undefined;
    this.visits = createVisits(memo, run.meter.maxStates, space.keyRange);
    this.top = this.root = new Frame(space.starts[0], undefined);
  }

  /** Notes any start that is a goal, and returns the least estimate of a start. */
  *examineStarts(): Generator<Pause, number, void> {
    const { space, rules, run } = this;
    let least = Infinity;
    for (const [index, start] of space.starts.entries()) {
      if (index > 0 && run.meter.tick()) yield 'poll';
      if (rules.undo === undefined) keyOf(rules, start);
      if (isGoal(rules, start)) run.found(0, () => solutionOf(space, index, [], 0));
      this.startEstimates[index] = this.boundOnRest(start);
      least = Math.min(least, this.startEstimates[index]);
    }
    return least;
  }

  /** One pass from every start. It ends early at a solution that costs no more than `enough`. */
  *pass(bound: number, enough: number): Walk {
    this.bound = bound;
    this.enough = enough;
    this.nextBound = Infinity;
    this.passCount++;
    yield 'poll';
    for (let index = 0; index < this.space.starts.length && this.run.bestCost > enough; index++) {
      if (this.run.meter.tick()) yield 'poll';
      if (!this.enterStart(index)) continue;
      try {
        for (let event = this.advance(); event !== 'done'; event = this.advance()) {
          if (event === 'maxStates') return event;
          yield event;
        }
      } finally {
        unwind(this.rules, this.top);
        this.top = this.root;
      }
    }
    return undefined;
  }

  /** Goes on from the end of the path, until it must pause, runs out of room, or is done. */
  private advance(): Pause | 'maxStates' | 'done' {
    const { rules, visits, run } = this;
    const { meter, observer } = run;
    const isPlain = observer === undefined && meter.maxDepth === Infinity;
    let frame = this.top;
    const obstacle = frame.isExpanded ? undefined : this.expand(frame);
    if (obstacle !== undefined) return obstacle;
    try {
      do {
        if (frame.next()) {
          // Play the next move, unless it only undoes the last, or is barred.
          const { move, parent } = frame;
          const cost =
            rules.cost === undefined
              ? frame.cost + 1
              : run.sum(frame.cost, costOf(rules, frame.state, move));
          if (cost === Infinity) continue;
          const mayUndo = rules.undoes !== undefined && parent !== undefined;
          if (mayUndo && isUndoing(rules, move, parent.move, parent.state)) continue;
          meter.generated++;
          const state = applyMove(rules, frame.state, move);
          frame.isPlayed = true;

          // Enter the node that it leads to, unless the memo or a bound rules that out.
          const key = visits === undefined ? 0 : keyOf(rules, state);
          if (visits !== undefined && visits.covers(key, cost, this.passCount)) {
            if (observer !== undefined) this.report('memoHit', frame, state, cost);
          } else if (
            isPlain
              ? this.isInBounds(run.sum(cost, this.boundOnRest(state)))
              : this.isInLimits(frame, state, cost)
          ) {
            if (isGoal(rules, state)) {
              this.keepSolution(frame, cost);
              if (cost <= this.enough) return 'done';
            } else {
              frame = this.enter(frame, state, cost, key);
              const obstacle = this.expand(frame);
              if (obstacle !== undefined) return obstacle;
              continue;
            }
          }
        } else {
          // With no move left, leave the node.
          if (visits !== undefined) visits.leave();
          if (frame.parent === undefined) return 'done';
          frame = frame.parent;
        }
        frame.isPlayed = false;
        undoMove(rules, frame.state, frame.move);
      } while (!meter.tick());
      return 'poll';
    } finally {
      this.top = frame;
    }
  }

  /** Puts the node that `parent`'s move has reached at the end of the path. */
  private enter(parent: Frame<S, M>, state: S, cost: number, key: Identity): Frame<S, M> {
    if (this.visits !== undefined) this.visits.enter(key, cost, this.passCount);
    if (parent.child === undefined) parent.child = new Frame(state, parent);
    const frame = parent.child;
    if (this.run.observer !== undefined) frame.id = this.newestId();
    frame.state = state;
    frame.cost = cost;
    frame.isExpanded = false;
    return frame;
  }

  /** Lists the moves of `frame`, or returns the limit that is in the way. */
  private expand(frame: Frame<S, M>): 'expand' | 'maxStates' | undefined {
    const { run } = this;
    const { meter } = run;
    if (meter.expanded >= run.expandUntil) return 'expand';
    const hasGrown = this.visits !== undefined || frame.depth >= meter.stored;
    if (hasGrown && !this.hasRoom(frame)) return 'maxStates';
    meter.expanded++;
    if (run.observer !== undefined) this.reportExpansion(frame);
    frame.open(this.rules.moves(frame.state));
    frame.isExpanded = true;
    return undefined;
  }

  /** Whether a node with this estimate may lead to a solution that this pass wants. */
  private isInBounds(estimate: number): boolean {
    if (estimate <= this.bound) return estimate < this.run.bestCost;
    if (estimate < this.nextBound) this.nextBound = estimate;
    return false;
  }

  /** `isInBounds` for the state that `from`'s move has reached, under `maxDepth` or an observer. */
  private isInLimits(from: Frame<S, M>, state: S, cost: number): boolean {
    const { run } = this;
    const estimate = run.sum(cost, this.boundOnRest(state));
    const isTooDeep = from.depth >= run.meter.maxDepth;
    if (isTooDeep) run.cut(estimate);
    const isIn = !isTooDeep && this.isInBounds(estimate);
    if (run.observer !== undefined)
      this.report(isIn ? 'generate' : 'prune', from, state, cost, estimate);
    return isIn;
  }

  /** Makes a start the whole path, unless this pass has no use for it. */
  private enterStart(index: number): boolean {
    const { rules, visits, run, root, passCount } = this;
    const estimate = this.startEstimates[index];
    if (estimate > this.bound) this.nextBound = Math.min(this.nextBound, estimate);
    if (estimate > this.bound || estimate >= run.bestCost) return false;
    root.state = this.space.starts[index];
    root.id = this.startIndex = index;
    root.isExpanded = false;
    if (visits === undefined) return true;
    const key = keyOf(rules, root.state);
    if (visits.covers(key, 0, passCount)) return false;
    visits.enter(key, 0, passCount);
    return true;
  }

  /** A lower bound on the cost left. With no heuristic, a state short of the goal needs a move. */
  private boundOnRest(state: S): number {
    if (this.informedRules !== undefined) return heuristicOf(this.informedRules, state);
    return this.rules.cost !== undefined || isGoal(this.rules, state) ? 0 : 1;
  }

  private hasRoom(frame: Frame<S, M>): boolean {
    const { meter } = this.run;
    const length = frame.depth + 1;
    // A memo that forgets leaves the path as the only thing that grows.
    if (length > DEFAULT_MAX_STATES && length > meter.maxStates) return false;
    return meter.hold(this.visits?.size() ?? length);
  }

  private keepSolution(from: Frame<S, M>, cost: number): void {
    const solution = solutionOf(this.space, this.startIndex, from.movesPlayed(), cost);
    this.run.found(cost, () => solution);
  }

  /** For an observer, the starts have the first ids, and each move that is played takes the next. */
  private newestId(): number {
    return this.run.meter.generated + this.space.starts.length - 1;
  }

  private reportExpansion({ id, state, cost }: Frame<S, M>): void {
    this.run.observer?.({ type: 'expand', id, ...observed(this.rules, state, cost) });
  }

  private report(
    type: 'generate' | 'memoHit' | 'prune',
    { id: parent, move }: Frame<S, M>,
    state: S,
    cost: number,
    estimate?: number,
  ): void {
    const { observer, bestCost } = this.run;
    const arrival = { parent, move, ...observed(this.rules, state, cost) };
    if (type === 'generate') observer?.({ type, id: this.newestId(), ...arrival });
    else if (type === 'memoHit') observer?.({ type, ...arrival });
    else observer?.({ type, ...arrival, estimate, bestCost });
  }
}
