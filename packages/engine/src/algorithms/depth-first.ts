/**
 * The depth-first pass under `dfs`, `iddfs` and `idastar`, which have their examples in
 * branch-and-bound.ts and deepening.ts. A pass visits the nodes whose estimate is within a bound. Its
 * path is a chain of frames on the heap, so it can be paused anywhere and has no limit on length.
 *
 * Preconditions: no cost is negative, and the heuristic is never too high. A space with cycles needs
 * a memo or a limit. The state may be changed in place.
 *
 * An in-place search spends all its time here. That is why the code compares with `undefined` where
 * a test of truth would do: in V8 it is much cheaper.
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
import { Frame } from './frame';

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
  /** The end of the path. */
  private top: Frame<S, M>;
  private readonly rules: Rules<S, M>;
  private readonly visits: Visits | undefined;
  private readonly isInformed: boolean;

  constructor(
    private readonly space: Space<S, M>,
    private readonly run: Run<S, M>,
    { informed, memo }: DepthFirstSetup,
  ) {
    this.rules = space.rules;
    this.isInformed = informed && space.rules.heuristic !== undefined;
    this.visits = createVisits(memo, run.meter.maxStates, space.keyRange);
    this.top = new Frame(space.starts[0], undefined);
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
        this.unwind();
      }
    }
    return undefined;
  }

  /** Goes on from the end of the path, until it must pause, runs out of room, or is done. */
  private advance(): Pause | 'maxStates' | 'done' {
    const { rules, visits, run } = this;
    const { meter } = run;
    let frame = this.top;
    try {
      do {
        if (!frame.isExpanded) {
          if (meter.expanded >= run.expandUntil) return 'expand';
          if ((visits !== undefined || frame.depth >= meter.stored) && !this.hasRoom(frame))
            return 'maxStates';
          this.expand(frame);
        }
        if (!frame.next()) {
          if (visits !== undefined) visits.leave();
          if (frame.parent === undefined) return 'done';
          frame = this.leave(frame.parent);
          continue;
        }
        const cost = this.costAfterMove(frame);
        if (cost === Infinity) continue;

        const parent = frame;
        frame = this.enter(parent, cost);
        const key = visits === undefined ? 0 : keyOf(rules, frame.state);
        if (!this.isWorthVisiting(frame, key)) {
          frame = this.leave(parent);
        } else if (isGoal(rules, frame.state)) {
          this.keepSolution(frame);
          if (cost <= this.enough) return 'done';
          frame = this.leave(parent);
        } else if (visits !== undefined) {
          visits.enter(key, cost, this.passCount);
        }
      } while (!meter.tick());
      return 'poll';
    } finally {
      this.top = frame;
    }
  }

  /** Plays the move that `parent` is at, and returns the new end of the path. */
  private enter(parent: Frame<S, M>, cost: number): Frame<S, M> {
    this.run.meter.generated++;
    const state = applyMove(this.rules, parent.state, parent.move);
    const frame = (parent.child ??= new Frame(state, parent));
    if (frame.state !== state) frame.state = state;
    frame.cost = cost;
    frame.isExpanded = false;
    return frame;
  }

  /** Takes back the move that `parent` is at, and returns `parent`, the new end of the path. */
  private leave(parent: Frame<S, M>): Frame<S, M> {
    undoMove(this.rules, parent.state, parent.move);
    return parent;
  }

  /** Makes a start the whole path, unless this pass has no use for it. */
  private enterStart(index: number): boolean {
    const { rules, visits, run, top: root, passCount } = this;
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

  /** Leaves every node on the path. That closes their lists of moves, and restores an in-place state. */
  private unwind(): void {
    const errors: unknown[] = [];
    const attempt = (step: () => unknown): void => {
      try {
        step();
      } catch (error) {
        errors.push(error);
      }
    };
    for (;;) {
      const { top } = this;
      const { parent } = top;
      attempt(() => top.close());
      if (!parent) break;
      attempt(() => this.leave(parent));
      this.top = parent;
    }
    if (errors.length > 0) throw errors[0];
  }

  private expand(frame: Frame<S, M>): void {
    this.run.meter.expanded++;
    if (this.run.observer !== undefined) this.reportExpansion(frame);
    frame.open(this.rules.moves(frame.state));
    frame.isExpanded = true;
  }

  /** The cost of the path with the move that `frame` is at; `Infinity` if that is not to be played. */
  private costAfterMove(frame: Frame<S, M>): number {
    const { rules } = this;
    const { move, parent } = frame;
    const moveCost = costOf(rules, frame.state, move);
    if (parent !== undefined && isUndoing(rules, move, parent.move, parent.state)) return Infinity;
    return this.run.sum(frame.cost, moveCost);
  }

  /** Whether neither the memo nor a bound rules out the node that was just entered. */
  private isWorthVisiting(frame: Frame<S, M>, key: Identity): boolean {
    const { run, visits } = this;
    if (visits !== undefined && visits.covers(key, frame.cost, this.passCount)) {
      if (run.observer !== undefined) this.report('memoHit', frame, frame.cost);
      return false;
    }
    const estimate = run.sum(frame.cost, this.boundOnRest(frame.state));
    if (frame.depth > run.meter.maxDepth) {
      run.cut(estimate);
    } else if (estimate > this.bound) {
      if (estimate < this.nextBound) this.nextBound = estimate;
    } else if (estimate < run.bestCost) {
      if (run.observer !== undefined) this.report('generate', frame, estimate);
      return true;
    }
    if (run.observer !== undefined) this.report('prune', frame, estimate);
    return false;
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

  private keepSolution(frame: Frame<S, M>): void {
    const solution = solutionOf(this.space, this.startIndex, frame.movesHere(), frame.cost);
    this.run.found(frame.cost, () => solution);
  }

  private reportExpansion({ id, state, cost }: Frame<S, M>): void {
    this.run.observer?.({ type: 'expand', id, ...observed(this.rules, state, cost) });
  }

  private report(
    type: 'generate' | 'memoHit' | 'prune',
    frame: Frame<S, M>,
    estimate: number,
  ): void {
    const { observer, meter, bestCost } = this.run;
    const { id: parent, move } = frame.parent as Frame<S, M>;
    const arrival = { parent, move, ...observed(this.rules, frame.state, frame.cost) };
    frame.id = meter.generated + this.space.starts.length - 1;
    if (type === 'generate') observer?.({ type, id: frame.id, ...arrival });
    else if (type === 'memoHit') observer?.({ type, ...arrival });
    else observer?.({ type, ...arrival, estimate, bestCost });
  }
}
