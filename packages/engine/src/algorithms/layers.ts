import type { Key, Problem } from '../problem';
import { keyOf } from '../run/callbacks';
import type { Pause, Run } from '../run/run';
import { NO_PARENT, Tree } from '../store/tree';

export type Space<S, M> = Pick<Problem<S, M>, 'moves' | 'apply' | 'key'>;

/** Why a layer was left unfinished: a limit, or the id of a target. */
export type Interruption = 'maxStates' | 'maxDepth' | number;

/** A breadth-first wave. It holds the keys of all its layers, and the states of the newest alone. */
export class Layers<S, M> {
  readonly tree: Tree;
  /** The newest whole layer. Its nodes are the last ones in the tree. */
  states: S[] = [];
  depth = 0;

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
    const { space, run, tree, states, depth } = this;
    const { meter, observer } = run;
    const heldElsewhere = other?.tree.keys.size ?? 0;
    const isTooDeep = depth + (other?.depth ?? 0) >= meter.maxDepth;
    const firstId = tree.keys.size - states.length;
    const nextStates: S[] = [];

    for (let index = 0; index < states.length; index++) {
      if (--meter.fuel <= 0) yield 'poll';
      if (meter.expanded >= run.expandUntil) yield 'expand';
      meter.expanded++;
      const from = states[index];
      const parent = firstId + index;
      observer?.({
        type: 'expand',
        id: parent,
        state: from,
        key: tree.keys.keyAt(parent),
        cost: depth,
      });

      for (const move of space.moves(from)) {
        if (--meter.fuel <= 0) yield 'poll';
        meter.generated++;
        const state = space.apply(from, move);
        const key = keyOf(space, state);
        const id = tree.keys.size;
        if (tree.add(key, parent) !== id) {
          observer?.({ type: 'memoHit', parent, move, state, key, cost: depth + 1 });
          continue;
        }
        if (isTooDeep) return 'maxDepth';
        observer?.({ type: 'generate', id, parent, move, state, key, cost: depth + 1 });
        const fits = meter.hold(id + 1 + heldElsewhere);
        if (isTarget(state, key)) return id;
        if (!fits) return 'maxStates';
        nextStates.push(state);
      }
    }
    this.states = nextStates;
    this.depth++;
    return undefined;
  }
}
