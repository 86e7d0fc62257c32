import { createVisits, type Visits } from '../memo/visits';
import type { MemoFactory } from '../memo/memo';
import { DEFAULT_MAX_STATES, type MemoName } from '../options';
import { isInPlace, type InPlaceProblem, type Key, type Problem } from '../problem';
import { costOf, heuristicOf, keyOf } from '../run/callbacks';
import type { Pause, Run } from '../run/run';

export interface DepthFirstMode {
  /** Whether to use the problem's heuristic. */
  informed: boolean;
  memo: MemoName | MemoFactory;
}

/** The cursor of a frame whose moves have not been listed. */
const UNOPENED = -1;

/** A node on the path, and how far its moves have been tried. Reused from visit to visit. */
class Frame<S, M> {
  id = 0;
  cost = 0;
  /** The move that led here. */
  move = undefined as M;
  /** Arrays are read by index, which is several times faster than through an iterator. */
  list: readonly M[] | undefined = undefined;
  cursor = 0;
  rest: Iterator<M> | undefined = undefined;
  child: Frame<S, M> | undefined = undefined;

  constructor(
    public state: S,
    readonly parent: Frame<S, M> | undefined,
    readonly depth: number,
  ) {}
}

/**
 * One depth-first pass after another, each over the nodes whose estimate is within a bound. The
 * path is a chain of frames on the heap, so it can be paused anywhere and has no limit on length.
 */
export class DepthFirst<S, M> {
  /** The least estimate that was above the bound in this pass. */
  nextBound = Infinity;
  private bound = Infinity;
  private enough = 0;
  private pass = 0;
  private readonly root: Frame<S, M>;
  /** The end of the path; nothing between passes. */
  private top: Frame<S, M> | undefined = undefined;
  private readonly inPlace: InPlaceProblem<S, M> | undefined;
  private readonly visits: Visits | undefined;
  private readonly informed: boolean;

  constructor(
    private readonly problem: Problem<S, M> | InPlaceProblem<S, M>,
    private readonly run: Run<S, M>,
    { informed, memo }: DepthFirstMode,
  ) {
    this.inPlace = isInPlace(problem) ? problem : undefined;
    this.informed = informed && problem.heuristic !== undefined;
    this.visits = createVisits(memo, run.meter.maxStates);
    this.root = new Frame(problem.start, undefined, 0);
    if (!this.inPlace) keyOf(problem, problem.start);
  }

  /** A lower bound on the cost left. With no heuristic, a state short of the goal needs a move. */
  estimate(state: S): number {
    if (this.informed) return heuristicOf(this.problem, state);
    return this.problem.cost || this.problem.isGoal(state) ? 0 : 1;
  }

  /** Starts a pass, which ends early at a solution that costs no more than `enough`. */
  begin(bound: number, enough: number): void {
    this.bound = bound;
    this.enough = enough;
    this.nextBound = Infinity;
    this.pass++;
    this.top = this.root;
    this.root.cursor = UNOPENED;
    this.visits?.enter(keyOf(this.problem, this.root.state), 0, this.pass);
  }

  /** Takes back the moves on the path, which restores an in-place state. */
  unwind(): void {
    while (this.top) this.top = this.leave(this.top);
  }

  /** Goes on with the pass until it must pause, runs out of room, or is done. */
  advance(): Pause | 'maxStates' | 'done' {
    const { problem, inPlace, visits, run, bound } = this;
    const { meter, observer } = run;
    let frame = this.top;

    while (frame !== undefined) {
      if (frame.cursor === UNOPENED) {
        if (meter.expanded >= run.expandUntil) return 'expand';
        if (!this.open(frame)) return 'maxStates';
      }
      let move: M;
      if (frame.list !== undefined && frame.cursor < frame.list.length) {
        move = frame.list[frame.cursor++];
      } else {
        const next = frame.rest?.next();
        if (next === undefined || next.done) {
          frame = this.top = this.leave(frame);
          continue;
        }
        move = next.value;
      }

      meter.generated++;
      const cost = frame.cost + costOf(problem, frame.state, move);
      const applied = problem.apply(frame.state, move);
      const state = inPlace ? frame.state : (applied as S);
      const key = visits && keyOf(problem, state);
      if (visits?.covers(key as Key, cost, this.pass)) {
        if (observer) this.report('memoHit', frame, move, state, cost);
      } else {
        const estimate = cost + this.estimate(state);
        if (estimate <= bound && estimate < run.bestCost && frame.depth < meter.maxDepth) {
          if (observer) this.report('generate', frame, move, state, cost);
          if (!problem.isGoal(state)) {
            visits?.enter(key as Key, cost, this.pass);
            frame = this.top = this.descend(frame, move, state, cost);
            if (--meter.fuel <= 0) return 'poll';
            continue;
          }
          this.keep(frame, move, cost);
          if (cost <= this.enough) {
            inPlace?.undo(state, move);
            return 'done';
          }
        } else {
          if (frame.depth >= meter.maxDepth) run.cut(estimate);
          else if (estimate < this.nextBound) this.nextBound = estimate;
          if (observer) this.report('prune', frame, move, state, cost);
        }
      }
      inPlace?.undo(state, move);
      if (--meter.fuel <= 0) return 'poll';
    }
    return 'done';
  }

  private descend(parent: Frame<S, M>, move: M, state: S, cost: number): Frame<S, M> {
    const frame = (parent.child ??= new Frame(state, parent, parent.depth + 1));
    frame.id = this.run.meter.generated;
    frame.state = state;
    frame.move = move;
    frame.cost = cost;
    frame.cursor = UNOPENED;
    return frame;
  }

  /** Lists a node's moves, or returns false if there is no room for it. */
  private open(frame: Frame<S, M>): boolean {
    const { meter, observer } = this.run;
    const length = frame.depth + 1;
    if (!meter.hold(this.visits ? this.visits.size() : length)) return false;
    // A memo that forgets leaves the path as the only thing that grows.
    if (length > DEFAULT_MAX_STATES && length > meter.maxStates) return false;
    meter.expanded++;
    const { id, state, cost } = frame;
    observer?.({ type: 'expand', id, state, key: this.keyToShow(state), cost });
    const moves = this.problem.moves(state);
    const isList = Array.isArray(moves);
    frame.list = isList ? (moves as M[]) : undefined;
    frame.rest = isList ? undefined : moves[Symbol.iterator]();
    frame.cursor = 0;
    return true;
  }

  private leave(frame: Frame<S, M>): Frame<S, M> | undefined {
    this.visits?.leave();
    if (frame.parent) this.inPlace?.undo(frame.state, frame.move);
    return frame.parent;
  }

  private keep(last: Frame<S, M>, lastMove: M, cost: number): void {
    const moves = [lastMove];
    for (let frame = last; frame.parent; frame = frame.parent) moves.push(frame.move);
    this.run.found(cost, () => ({ cost, moves: moves.toReversed() }));
  }

  private report(
    type: 'generate' | 'memoHit' | 'prune',
    { id: parent }: Frame<S, M>,
    move: M,
    state: S,
    cost: number,
  ): void {
    const node = { parent, move, state, key: this.keyToShow(state), cost };
    const id = this.run.meter.generated;
    this.run.observer?.(type === 'generate' ? { type, id, ...node } : { type, ...node });
  }

  private keyToShow(state: S): Key | undefined {
    return this.inPlace && !this.inPlace.key ? undefined : keyOf(this.problem, state);
  }
}
