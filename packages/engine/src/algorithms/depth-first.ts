import type { MemoFactory } from '../memo/memo';
import { createVisits, type Visits } from '../memo/visits';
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
const NO_MOVES: readonly never[] = [];

/** A node on the path, and how far its moves have been tried. Reused from visit to visit. */
interface Frame<S, M> {
  id: number;
  state: S;
  cost: number;
  depth: number;
  /** The move that led here. */
  move: M;
  /** Arrays are read by index, which is several times faster than through an iterator. */
  list: readonly M[];
  cursor: number;
  iterator: Iterator<M> | undefined;
  parent: Frame<S, M> | undefined;
  child: Frame<S, M> | undefined;
}

function createFrame<S, M>(state: S, move: M, parent: Frame<S, M> | undefined): Frame<S, M> {
  const depth = parent ? parent.depth + 1 : 0;
  return {
    id: 0,
    state,
    cost: 0,
    depth,
    move,
    list: NO_MOVES,
    cursor: UNOPENED,
    iterator: undefined,
    parent,
    child: undefined,
  };
}

/**
 * One depth-first pass after another, each over the nodes whose estimate is within a bound. The
 * path is a chain of frames on the heap, so it can be paused anywhere and has no limit on length.
 *
 * An in-place search spends all its time here. That is why the code compares with `undefined` where
 * a test of truth would do: in V8 it is much cheaper.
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
  /** The problem, if its heuristic is to be used. */
  private readonly guide: Problem<S, M> | InPlaceProblem<S, M> | undefined;

  constructor(
    private readonly problem: Problem<S, M> | InPlaceProblem<S, M>,
    private readonly run: Run<S, M>,
    { informed, memo }: DepthFirstMode,
  ) {
    this.inPlace = isInPlace(problem) ? problem : undefined;
    this.guide = informed && problem.heuristic ? problem : undefined;
    this.visits = createVisits(memo, run.meter.maxStates);
    this.root = createFrame(problem.start, undefined as M, undefined);
    if (!this.inPlace) keyOf(problem, problem.start);
  }

  /** A lower bound on the cost left. With no heuristic, a state short of the goal needs a move. */
  estimate(state: S): number {
    const { problem } = this;
    if (this.guide !== undefined) return heuristicOf(problem, state);
    return problem.cost !== undefined || problem.isGoal(state) ? 0 : 1;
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
    for (; this.top; this.top = this.top.parent) {
      if (this.top.parent) this.inPlace?.undo(this.top.state, this.top.move);
    }
  }

  /** Goes on with the pass until it must pause, runs out of room, or is done. */
  advance(): Pause | 'maxStates' | 'done' {
    const { problem, inPlace, visits, run, bound, pass } = this;
    const { meter, observer, expandUntil } = run;
    const { maxDepth } = meter;
    let frame = this.top as Frame<S, M>;
    let outcome: Pause | 'maxStates' | 'done' = 'poll';

    let move = undefined as M;
    /** Whether `move` is applied, but not on the path. */
    let isTrying = false;

    try {
      do {
        let { cursor } = frame;
        if (cursor === UNOPENED) {
          if (meter.expanded >= expandUntil) {
            outcome = 'expand';
            break;
          }
          if ((visits !== undefined || frame.depth >= meter.stored) && !this.hasRoom(frame)) {
            outcome = 'maxStates';
            break;
          }
          meter.expanded++;
          if (observer !== undefined) this.reportExpansion(frame);
          const moves = problem.moves(frame.state);
          if (Array.isArray(moves)) {
            frame.list = moves;
          } else {
            frame.list = NO_MOVES;
            frame.iterator = moves[Symbol.iterator]();
          }
          cursor = 0;
        }
        if (cursor < frame.list.length) {
          move = frame.list[cursor];
          frame.cursor = cursor + 1;
        } else {
          const next = frame.iterator === undefined ? undefined : frame.iterator.next();
          if (next === undefined || next.done) {
            frame.iterator = undefined;
            if (visits !== undefined) visits.leave();
            if (frame.parent === undefined) {
              outcome = 'done';
              break;
            }
            if (inPlace !== undefined) inPlace.undo(frame.state, frame.move);
            frame = frame.parent;
            continue;
          }
          frame.cursor = 0;
          move = next.value;
        }

        meter.fuel--;
        const cost = frame.cost + costOf(problem, frame.state, move);
        if (cost === Infinity) continue;
        meter.generated++;
        const applied = problem.apply(frame.state, move);
        isTrying = true;
        const state = inPlace !== undefined ? frame.state : (applied as S);
        const key = visits !== undefined ? keyOf(problem, state) : 0;
        if (visits !== undefined && visits.covers(key, cost, pass)) {
          if (observer !== undefined) this.report('memoHit', frame, move, state, cost);
        } else {
          const estimate = cost + this.estimate(state);
          if (estimate <= bound && estimate < run.bestCost && frame.depth < maxDepth) {
            if (observer !== undefined) this.report('generate', frame, move, state, cost);
            if (!problem.isGoal(state)) {
              if (visits !== undefined) visits.enter(key, cost, pass);
              frame =
                frame.child === undefined
                  ? (frame.child = createFrame(state, move, frame))
                  : frame.child;
              if (observer !== undefined) frame.id = meter.generated;
              if (inPlace === undefined) frame.state = state;
              frame.move = move;
              frame.cost = cost;
              frame.cursor = UNOPENED;
              isTrying = false;
              continue;
            }
            this.keep(frame, move, cost);
            if (cost <= this.enough) {
              outcome = 'done';
              meter.fuel = 0;
            }
          } else {
            if (frame.depth >= maxDepth) run.cut(estimate);
            else if (estimate < this.nextBound) this.nextBound = estimate;
            if (observer !== undefined) this.report('prune', frame, move, state, cost);
          }
        }
        isTrying = false;
        if (inPlace !== undefined) inPlace.undo(state, move);
      } while (meter.fuel > 0);
    } catch (error) {
      if (isTrying) inPlace?.undo(frame.state, move);
      this.top = frame;
      throw error;
    }
    this.top = frame;
    return outcome;
  }

  private hasRoom(frame: Frame<S, M>): boolean {
    const { meter } = this.run;
    const length = frame.depth + 1;
    // A memo that forgets leaves the path as the only thing that grows.
    if (length > DEFAULT_MAX_STATES && length > meter.maxStates) return false;
    return meter.hold(this.visits?.size() ?? length);
  }

  private keep(last: Frame<S, M>, lastMove: M, cost: number): void {
    const moves = [lastMove];
    for (let frame = last; frame.parent; frame = frame.parent) moves.push(frame.move);
    this.run.found(cost, () => ({ cost, moves: moves.toReversed() }));
  }

  private reportExpansion({ id, state, cost }: Frame<S, M>): void {
    this.run.observer?.({ type: 'expand', id, state, key: this.keyToShow(state), cost });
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
