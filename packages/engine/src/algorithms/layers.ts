import type { Key, Problem } from '../problem';
import { keyOf } from '../run/callbacks';
import { MoveCursor } from './move-cursor';
import type { Pause, Run } from '../run/run';
import { NO_PARENT, Tree } from '../store/tree';

export type Space<S, M> = Pick<Problem<S, M>, 'moves' | 'apply' | 'key'>;

/** Why a layer was left unfinished: a limit, or the id of a target. */
export type Interruption = 'maxStates' | 'maxDepth' | number;

/** A breadth-first wave. It holds the keys of all its layers, and the states of the newest alone. */
export class Layers<S, M> {
  readonly tree: Tree;
  /** The newest whole layer. */
  states: S[] = [];
  depth = 0;
  private nextStates: S[] = [];
  /** The id of the layer's first state, and the index of the one being expanded. */
  private firstId = 0;
  private index = -1;
  private readonly moves = new MoveCursor<M>();

  constructor(
    private readonly space: Space<S, M>,
    private readonly run: Run<S, M>,
    merge = true,
  ) {
    this.tree = new Tree(merge);
  }

  addRoot(state: S): void {
    if (this.tree.add(keyOf(this.space, state), NO_PARENT) === this.states.length) {
      this.states.push(state);
    }
  }

  /**
   * Moves on to the next layer, unless a new state there is a target.
   *
   * @param other A wave from the other end, whose nodes and depth count against the limits too.
   */
  *advance(
    isTarget: (state: S, key: Key) => boolean,
    other?: Pick<Layers<S, unknown>, 'tree' | 'depth'>,
  ): Generator<Pause, Interruption | undefined, void> {
    const heldElsewhere = other?.tree.keys.size ?? 0;
    const isTooDeep = this.depth + (other?.depth ?? 0) >= this.run.meter.maxDepth;
    for (;;) {
      const event = this.expand(isTarget, isTooDeep, heldElsewhere);
      if (event === undefined) break;
      if (event !== 'poll' && event !== 'expand') return event;
      yield event;
    }
    this.firstId += this.states.length;
    this.index = -1;
    this.states = this.nextStates;
    this.nextStates = [];
    this.depth++;
    return undefined;
  }

  /** The hot loop, outside the generator because V8 compiles it better so. */
  private expand(
    isTarget: (state: S, key: Key) => boolean,
    isTooDeep: boolean,
    heldElsewhere: number,
  ): Pause | Interruption | undefined {
    const { space, tree, states, nextStates, moves, depth } = this;
    const { meter, observer, expandUntil } = this.run;

    const { keys } = tree;
    const cost = depth + 1;

    for (;;) {
      const from = states[Math.max(0, this.index)];
      const parent = this.firstId + this.index;
      while (moves.advance()) {
        meter.generated++;
        const move = moves.current;
        const state = space.apply(from, move);
        const key = keyOf(space, state);
        const id = keys.size;
        if (tree.add(key, parent) === id) {
          if (isTooDeep) return 'maxDepth';
          if (observer !== undefined)
            observer({ type: 'generate', id, parent, move, state, key, cost });
          const fits = meter.hold(id + 1 + heldElsewhere);
          if (isTarget(state, key)) return id;
          if (!fits) return 'maxStates';
          nextStates.push(state);
        } else if (observer !== undefined) {
          observer({ type: 'memoHit', parent, move, state, key, cost });
        }
        if (--meter.fuel <= 0) return 'poll';
      }
      if (this.index + 1 === states.length) return undefined;
      if (meter.expanded >= expandUntil) return 'expand';
      meter.expanded++;
      const state = states[++this.index];
      if (observer !== undefined) {
        observer({
          type: 'expand',
          id: parent + 1,
          state,
          key: keys.keyAt(parent + 1),
          cost: depth,
        });
      }
      moves.reset(space.moves(state));
      if (--meter.fuel <= 0) return 'poll';
    }
  }
}
