import type { Rules } from '../forms/space';
import { applyMove, keyOf, observed } from '../run/callbacks';
import { MoveCursor } from '../run/move-cursor';
import type { Waypoint } from '../run/retrace';
import type { Pause, Run } from '../run/run';
import { grown } from '../store/grown';
import { NONE, type Identity, type NodeIds } from '../store/ids';

/** Why a layer was left unfinished: a limit, or the id of a target. */
export type Interruption = 'maxStates' | 'maxDepth' | number;

export type IsTarget<S> = (state: S, key: Identity) => boolean;

/**
 * The breadth-first step that `bfs`, `explore` and bidirectional search share. A *layer* is the
 * states that are the same number of moves from the roots. This holds the key and the parent of
 * every node, and the states of the newest layer alone.
 */
export class Layers<S, M> {
  /** The newest whole layer. */
  states: S[] = [];
  depth = 0;
  private nextStates: S[] = [];
  private parents = new Int32Array(8);
  /** The id of the layer's first state, and how many of its states have been taken up. */
  private firstId = 0;
  private taken = 0;
  private readonly cursor = new MoveCursor<M>();

  constructor(
    private readonly rules: Pick<Rules<S, M>, 'moves' | 'apply' | 'key'>,
    private readonly run: Run<S, M>,
    readonly ids: NodeIds,
  ) {}

  /** Puts `state` in the first layer, unless it is there already. */
  addRoot(state: S): void {
    const id = this.ids.intern(keyOf(this.rules, state), NONE);
    if (id < this.states.length) return;
    this.setParent(id, NONE);
    this.states.push(state);
  }

  /**
   * Moves on to the next layer, unless a new state there is a target.
   *
   * @param other The layers from the other end, whose nodes and depth count against the limits too.
   */
  *advance(
    isTarget: IsTarget<S>,
    other?: Pick<Layers<S, unknown>, 'ids' | 'depth'>,
  ): Generator<Pause, Interruption | undefined, void> {
    const heldElsewhere = other?.ids.size ?? 0;
    const isTooDeep = this.depth + (other?.depth ?? 0) >= this.run.meter.maxDepth;
    try {
      for (;;) {
        const event = this.expandLayer(isTarget, isTooDeep, heldElsewhere);
        if (event === undefined) break;
        if (event !== 'poll' && event !== 'expand') return event;
        yield event;
      }
    } finally {
      this.cursor.close();
    }
    this.firstId += this.states.length;
    this.taken = 0;
    this.states = this.nextStates;
    this.nextStates = [];
    this.depth++;
    return undefined;
  }

  /** The way from a root to node `id`. */
  pathTo(id: number): Waypoint[] {
    const nodes = [];
    for (let node = id; node !== NONE; node = this.parents[node]) nodes.push(node);
    return nodes
      .reverse()
      .map((node, cost) => ({ cost, hasKey: (key) => this.ids.hasKey(node, key) }));
  }

  /** Goes on where it last paused. It is outside the generator because V8 compiles it better so. */
  private expandLayer(
    isTarget: IsTarget<S>,
    isTooDeep: boolean,
    heldElsewhere: number,
  ): Pause | Interruption | undefined {
    const { rules, ids, states, nextStates, cursor } = this;
    const { meter, observer, expandUntil } = this.run;

    for (;;) {
      if (this.taken > 0) {
        const from = states[this.taken - 1];
        const parent = this.firstId + this.taken - 1;
        const previous = this.parents[parent];
        while (cursor.next()) {
          meter.generated++;
          const state = applyMove(rules, from, cursor.move);
          const key = keyOf(rules, state);
          const id = ids.size;
          if (ids.intern(key, previous) === id) {
            if (isTooDeep) return 'maxDepth';
            this.setParent(id, parent);
            if (observer !== undefined) this.reportArrival(parent, state, id);
            const fits = meter.hold(id + 1 + heldElsewhere);
            if (isTarget(state, key)) return id;
            if (!fits) return 'maxStates';
            nextStates.push(state);
          } else if (observer !== undefined) {
            this.reportArrival(parent, state, NONE);
          }
          if (meter.tick()) return 'poll';
        }
      }
      if (this.taken === states.length) return undefined;
      if (meter.expanded >= expandUntil) return 'expand';
      meter.expanded++;
      if (observer !== undefined) this.reportExpansion();
      cursor.open(rules.moves(states[this.taken++]));
      if (meter.tick()) return 'poll';
    }
  }

  private setParent(id: number, parent: number): void {
    if (id === this.parents.length) this.parents = grown(this.parents);
    this.parents[id] = parent;
  }

  private reportExpansion(): void {
    const node = observed(this.rules, this.states[this.taken], this.depth);
    this.run.observer?.({ type: 'expand', id: this.firstId + this.taken, ...node });
  }

  /** `id` is the node that the move made, or `NONE` if its state was known. */
  private reportArrival(parent: number, state: S, id: number): void {
    const arrival = {
      parent,
      move: this.cursor.move,
      ...observed(this.rules, state, this.depth + 1),
    };
    this.run.observer?.(
      id === NONE ? { type: 'memoHit', ...arrival } : { type: 'generate', id, ...arrival },
    );
  }
}
