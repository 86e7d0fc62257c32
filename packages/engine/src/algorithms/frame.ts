import { MoveCursor } from '../run/move-cursor';

/**
 * A node on the path of a depth-first search, with a cursor over its moves. The cursor's `move` is
 * the one that led to `child`. Frames are reused from visit to visit, so a step allocates nothing.
 */
export class Frame<S, M> extends MoveCursor<M> {
  /** What an observer knows it by. */
  id = 0;
  cost = 0;
  readonly depth: number;
  /** Whether its moves have been listed. */
  isExpanded = false;
  child: Frame<S, M> | undefined = undefined;

  constructor(
    public state: S,
    readonly parent: Frame<S, M> | undefined,
  ) {
    super();
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** The moves from the start to here. */
  movesHere(): M[] {
    const moves = [];
    for (let frame = this.parent; frame; frame = frame.parent) moves.push(frame.move);
    return moves.reverse();
  }
}
