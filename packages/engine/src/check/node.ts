/** A state that the check has met. States with one key get a node each, unless they look alike too. */
export interface CheckedNode<S, M> {
  readonly id: number;
  /** In place, this is the one shared state, wherever that now stands. */
  readonly state: S;
  /** The way that the check first came here; nothing for a start. */
  readonly via: { parent: CheckedNode<S, M>; move: M } | undefined;
  readonly depth: number;
  /** Equal exactly for equal keys. */
  readonly keyId: number;
  readonly fingerprint: number;
  /** The state, as a message shows it. */
  readonly label: string;
  readonly heuristic: number;
  readonly isGoal: boolean;
  /** The moves from here, once all have been played. */
  edges: { to: CheckedNode<S, M>; cost: number }[] | undefined;
}
