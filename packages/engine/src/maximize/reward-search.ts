/**
 * The search under `maximize`: depth-first, with a memo of what each state can still earn. With no
 * `bound` it is the usual memoised recursion, and expands each state once. With one it is also branch
 * and bound: it leaves a state unfinished if no path through it can beat the best, and takes it up
 * again if a richer path arrives. The path is a chain of frames on the heap, so it has no limit on length.
 *
 * Preconditions: `apply` makes new states, there is no cycle, and the bound is never too low.
 */
import { checkedList } from '../forms/bad-values';
import { applyMove, isGoal, keyOf } from '../run/callbacks';
import type { Meter } from '../run/meter';
import { MoveCursor } from '../run/move-cursor';
import { lostWay } from '../run/retrace';
import type { Pause, Walk } from '../run/run';
import { NONE, type KeyIds } from '../store/ids';
import { createKeyIds } from '../store/node-ids';
import { cycleError } from './cycle';
import { boundOf, rewardOf, sumOf, type RewardPath, type RewardProblem } from './problem';
import { RewardMemo } from './reward-memo';

/** A state on the path, with a cursor over its moves. Frames are reused from visit to visit. */
class Frame<S, M> extends MoveCursor<M> {
  id = 0;
  /** The rewards from the start up to here, and that of the last move alone. */
  earned = 0;
  reward = 0;
  /** Of the moves tried so far: the best ending's reward and how it goes on, and an upper bound. */
  lower = -Infinity;
  onward = NONE;
  upper = -Infinity;
  isExpanded = false;
  hasMoves = false;
  readonly depth: number = 0;
  child: Frame<S, M> | undefined = undefined;

  constructor(
    public state: S,
    readonly parent: Frame<S, M> | undefined,
  ) {
    super();
    if (parent) this.depth = parent.depth + 1;
  }
}

/** The id of the start. */
const START = 0;

export class RewardSearch<S, M> {
  expandUntil = 0;
  /** Whether a path was dropped for `maxDepth`. */
  wasCut = false;
  /** The greatest reward of a whole path so far. */
  private best = -Infinity;
  /** The end of the path, until the search is over. */
  private top: Frame<S, M> | undefined = undefined;
  private readonly memo = new RewardMemo();
  private readonly ids: KeyIds;

  constructor(
    private readonly problem: RewardProblem<S, M>,
    readonly meter: Meter,
    keyRange: number | undefined,
  ) {
    this.ids = createKeyIds(keyRange);
  }

  *walk(): Walk {
    const { problem, meter, memo } = this;
    this.idOf(problem.start);
    meter.hold(memo.size);
    this.enter(new Frame(problem.start, undefined), START);
    try {
      for (let event; (event = this.advance()) !== undefined;) {
        if (event === 'maxStates') return event;
        meter.lowerBound = this.best;
        meter.upperBound = Math.max(this.best, memo.upper[START]);
        yield event;
      }
      return undefined;
    } finally {
      while (this.top) this.leave(this.top, false);
    }
  }

  /** After the walk: the best path that it found, and a reward that no path passes. */
  findings(): { best: RewardPath<M> | undefined; upperBound: number } {
    const { memo } = this;
    const value = memo.lower(START);
    const best = value > -Infinity ? { value, moves: this.bestMoves() } : undefined;
    return { best, upperBound: memo.upper[START] };
  }

  /** Goes on from the end of the path, until it must pause, runs out of room, or is done. */
  private advance(): Pause | 'maxStates' | undefined {
    const { problem, meter, memo } = this;
    for (let frame; (frame = this.top) !== undefined;) {
      if (frame.earned + memo.upper[frame.id] <= this.best) {
        this.leave(frame, false);
      } else if (!frame.isExpanded) {
        if (meter.expanded >= this.expandUntil) return 'expand';
        meter.expanded++;
        frame.open(problem.moves(frame.state));
        frame.isExpanded = true;
      } else if (!frame.next()) {
        this.leave(frame, true);
      } else if (!this.tryMove(frame)) {
        return 'maxStates';
      }
      if (meter.tick()) return 'poll';
    }
    return undefined;
  }

  /** Plays the move that `frame` is at. Returns false if there is no room for the state there. */
  private tryMove(frame: Frame<S, M>): boolean {
    const { problem, meter, memo } = this;
    const reward = rewardOf(problem, frame.state, frame.move);
    if (reward === -Infinity) return true;
    frame.hasMoves = true;
    meter.generated++;
    const state = applyMove(problem, frame.state, frame.move);
    const id = this.idOf(state);
    if (!meter.hold(memo.size)) return false;
    if (memo.isOnPath[id] === 1) throw cycleError([...statesSince(frame, id), state]);

    const earned = sumOf(frame.earned, reward);
    if (this.needsSearch(id, earned, frame.depth + 1)) {
      const child = (frame.child ??= new Frame(state, frame));
      child.state = state;
      child.earned = earned;
      child.reward = reward;
      this.enter(child, id);
    } else {
      this.learn(frame, reward, id);
    }
    return true;
  }

  private idOf(state: S): number {
    const { problem, memo } = this;
    const id = this.ids.intern(keyOf(problem, state));
    if (id < memo.size) return id;
    memo.add(boundOf(problem, state));
    if (problem.isGoal && isGoal(problem as Required<typeof problem>, state))
      memo.setEnding(id, 0, NONE);
    return id;
  }

  /** Whether a search from this arrival at state `id` could find a better path than the memo has. */
  private needsSearch(id: number, earned: number, depth: number): boolean {
    const { memo } = this;
    if (memo.upper[id] <= memo.lower(id) || earned + memo.upper[id] <= this.best) return false;
    if (depth > this.meter.maxDepth) {
      this.wasCut = true;
      return false;
    }
    // An earlier search was left unfinished by maxDepth or by the bound. Either may now relent.
    const isRicher = this.problem.bound !== undefined && earned > memo.mostEarned[id];
    return depth < memo.leastDepth[id] || isRicher;
  }

  private enter(frame: Frame<S, M>, id: number): void {
    const { memo } = this;
    memo.isOnPath[id] = 1;
    if (frame.earned > memo.mostEarned[id]) memo.mostEarned[id] = frame.earned;
    if (frame.depth < memo.leastDepth[id]) memo.leastDepth[id] = frame.depth;
    frame.id = id;
    frame.lower = frame.upper = memo.lower(id);
    frame.onward = NONE;
    if (this.fits(memo.ending[id], frame.depth))
      this.best = Math.max(this.best, frame.earned + frame.lower);
    frame.isExpanded = frame.hasMoves = false;
    this.top = frame;
  }

  /** Takes `frame` off the path. Only if it has tried all its moves does it know a new upper bound. */
  private leave(frame: Frame<S, M>, hasTriedAll: boolean): void {
    const { memo } = this;
    const { id, parent } = frame;
    this.top = parent;
    memo.isOnPath[id] = 0;
    if (!hasTriedAll) frame.close();
    else if (!frame.hasMoves && !this.problem.isGoal) frame.lower = frame.upper = 0;
    if (frame.lower > memo.lower(id)) memo.setEnding(id, frame.lower, frame.onward);
    if (hasTriedAll && frame.upper < memo.upper[id]) memo.upper[id] = frame.upper;
    if (parent) this.learn(parent, frame.reward, id);
  }

  /** Tells `frame` what the memo knows of state `id`, to which a move leads that earns `reward`. */
  private learn(frame: Frame<S, M>, reward: number, id: number): void {
    const { memo } = this;
    if (reward + memo.upper[id] > frame.upper) frame.upper = reward + memo.upper[id];
    const ending = memo.ending[id];
    if (ending === NONE) return;
    const rest = sumOf(reward, memo.trails.cost(ending));
    if (rest <= frame.lower) return;
    if (!this.fits(ending, frame.depth + 1)) {
      this.wasCut = true;
      return;
    }
    frame.lower = rest;
    frame.onward = ending;
    if (frame.earned + rest > this.best) this.best = frame.earned + rest;
  }

  /** Whether `ending` is one that keeps a path within `maxDepth`, after `depth` moves. */
  private fits(ending: number, depth: number): boolean {
    return ending !== NONE && depth + this.memo.trails.length(ending) <= this.meter.maxDepth;
  }

  /** Finds the moves of the start's ending again, since the memo holds none. */
  private bestMoves(): M[] {
    const { problem, memo, ids } = this;
    const steps = memo.trails.steps(memo.ending[START]).reverse();
    const moves: M[] = [];
    const follow = (state: S, rest: number, to: { node: number; cost: number }): S => {
      for (const move of checkedList('moves', problem.moves(state))) {
        if (rewardOf(problem, state, move) + to.cost !== rest) continue;
        const next = applyMove(problem, state, move);
        if (ids.find(keyOf(problem, next)) !== to.node) continue;
        moves.push(move);
        return next;
      }
      throw lostWay(moves.length + 1);
    };
    let state = problem.start;
    for (let step = 1; step < steps.length; step++)
      state = follow(state, steps[step - 1].cost, steps[step]);
    return moves;
  }
}

/** The states on the path, from state `id` to that of `top`. */
function statesSince<S, M>(top: Frame<S, M>, id: number): S[] {
  const states = [top.state];
  for (let at = top; at.id !== id && at.parent; at = at.parent) states.push(at.parent.state);
  return states.reverse();
}
