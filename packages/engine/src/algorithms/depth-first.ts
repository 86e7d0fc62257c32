/**
 * The depth-first pass under `dfs`, `iddfs` and `idastar`, which have their examples in
 * branch-and-bound.ts and deepening.ts. A pass visits the nodes whose estimate is within a bound. Its
 * path is a chain of frames on the heap, so it can be paused anywhere and has no limit on length.
 *
 * Preconditions: no cost is negative, and the heuristic is never too high. A space with cycles needs
 * a memo or a limit. The state may be changed in place.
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
import { sprint } from './sprint';

/** Why a pass cannot take its next step. */
type Interruption = Pause | 'maxStates' | 'done';

export interface DepthFirstSetup {
  /** Whether to use the problem's heuristic. */
  informed: boolean;
  memo: MemoName | MemoFactory;
}

export class DepthFirst<S, M> {
  /** The least estimate that was above the bound in the last pass. */
  nextBound = Infinity;
  bound = Infinity;
  /** The end of the path. */
  top: Frame<S, M>;
  private enough = 0;
  private passCount = 0;
  private startIndex = 0;
  private readonly startEstimates: number[] = [];
  private readonly root: Frame<S, M>;
  private readonly rules: Rules<S, M>;
  private readonly isInformed: boolean;
  private readonly visits: Visits | undefined;

  constructor(
    private readonly space: Space<S, M>,
    private readonly run: Run<S, M>,
    { informed, memo }: DepthFirstSetup,
  ) {
    this.rules = space.rules;
    this.isInformed = informed && space.rules.heuristic !== undefined;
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
  private advance(): Interruption {
    const { rules, run } = this;
    const maySprint = this.isInformed && !rules.cost && !this.visits && !run.observer;
    do {
      const isAtGoal = maySprint && sprint(this, rules, run);
      const event = isAtGoal ? this.reachGoal(this.top.cost + 1) : this.step();
      if (event !== undefined) return event;
    } while (!run.meter.tick());
    return 'poll';
  }

  private step(): Interruption | undefined {
    const frame = this.top;
    if (!frame.isExpanded) return this.expand(frame);
    return frame.next() ? this.tryMove(frame) : this.leave(frame);
  }

  /** Lists the moves of `frame`, unless a limit is in the way. */
  private expand(frame: Frame<S, M>): Interruption | undefined {
    const { run } = this;
    if (run.meter.expanded >= run.expandUntil) return 'expand';
    if (!this.hasRoom(frame)) return 'maxStates';
    run.meter.expanded++;
    if (run.observer !== undefined) this.reportExpansion(frame);
    frame.open(this.rules.moves(frame.state));
    frame.isExpanded = true;
    return undefined;
  }

  /** Plays the move that `frame` is at, and enters the node there unless something rules that out. */
  private tryMove(frame: Frame<S, M>): Interruption | undefined {
    const { rules, visits, run } = this;
    const { move, parent } = frame;
    const cost = run.sum(frame.cost, costOf(rules, frame.state, move));
    if (cost === Infinity) return undefined;
    if (parent !== undefined && isUndoing(rules, move, parent.move, parent.state)) return undefined;
    run.meter.generated++;
    const state = applyMove(rules, frame.state, move);
    frame.isPlayed = true;

    const key = visits === undefined ? 0 : keyOf(rules, state);
    if (visits?.covers(key, cost, this.passCount)) {
      if (run.observer !== undefined) this.report('memoHit', frame, state, cost);
    } else if (this.isWithinBounds(frame, state, cost)) {
      return isGoal(rules, state) ? this.reachGoal(cost) : this.enter(state, cost, key);
    }
    this.takeBack();
    return undefined;
  }

  /** Puts the node that the last move has reached at the end of the path. */
  private enter(state: S, cost: number, key: Identity): Interruption | undefined {
    this.visits?.enter(key, cost, this.passCount);
    const frame = (this.top = this.top.child ??= new Frame(state, this.top));
    frame.id = this.newestId();
    frame.state = state;
    frame.cost = cost;
    frame.isExpanded = false;
    return this.expand(frame);
  }

  /** Takes `frame`, which has no move left, off the end of the path. */
  private leave(frame: Frame<S, M>): Interruption | undefined {
    this.visits?.leave();
    if (frame.parent === undefined) return 'done';
    this.top = frame.parent;
    this.takeBack();
    return undefined;
  }

  /** Keeps the path, whose last move has reached a goal, as the best solution. */
  private reachGoal(cost: number): Interruption | undefined {
    const solution = solutionOf(this.space, this.startIndex, this.top.movesPlayed(), cost);
    this.run.found(cost, () => solution);
    this.takeBack();
    return cost <= this.enough ? 'done' : undefined;
  }

  private takeBack(): void {
    this.top.isPlayed = false;
    undoMove(this.rules, this.top.state, this.top.move);
  }

  /** Whether `state`, which `from`'s move has reached, may lead to a solution that this pass wants. */
  private isWithinBounds(from: Frame<S, M>, state: S, cost: number): boolean {
    const { run } = this;
    const estimate = run.sum(cost, this.boundOnRest(state));
    let isWithin = false;
    if (from.depth >= run.meter.maxDepth) run.cut(estimate);
    else if (estimate <= this.bound) isWithin = estimate < run.bestCost;
    else if (estimate < this.nextBound) this.nextBound = estimate;
    if (run.observer !== undefined)
      this.report(isWithin ? 'generate' : 'prune', from, state, cost, estimate);
    return isWithin;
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
    const { rules } = this;
    if (this.isInformed) return heuristicOf(rules, state);
    return rules.cost !== undefined || isGoal(rules, state) ? 0 : 1;
  }

  private hasRoom(frame: Frame<S, M>): boolean {
    const { meter } = this.run;
    const length = frame.depth + 1;
    // A memo that forgets leaves the path as the only thing that grows.
    if (length > DEFAULT_MAX_STATES && length > meter.maxStates) return false;
    return meter.hold(this.visits?.size() ?? length);
  }

  /** For an observer, the starts have the first ids, and each move that is played takes the next. */
  private newestId(): number {
    return this.run.meter.generated + this.space.starts.length - 1;
  }

  private reportExpansion({ id, state, cost }: Frame<S, M>): void {
    const estimate = this.isInformed && { estimate: cost + this.boundOnRest(state) };
    this.run.observer?.({ type: 'expand', id, ...observed(this.rules, state, cost), ...estimate });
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
    if (type === 'generate')
      observer?.({ type, id: this.newestId(), ...arrival, ...(this.isInformed && { estimate }) });
    else if (type === 'memoHit') observer?.({ type, ...arrival });
    else observer?.({ type, ...arrival, estimate, bestCost });
  }
}
