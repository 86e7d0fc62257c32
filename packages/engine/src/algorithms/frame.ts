import type { Rules } from '../forms/space';
import { undoMove } from '../run/callbacks';
import { MoveCursor } from '../run/move-cursor';

/**
 * A node on the path of a depth-first search, with a cursor over its moves. The cursor's `move` is
 * the one that led to `child`. Frames are reused from visit to visit, so a step allocates nothing.
 */
export class Frame<S, M> extends MoveCursor<M> {
  /** What an observer knows it by. */
  id = 0;
  cost = 0;
  readonly depth: number = 0;
  /** Whether its moves have been listed. */
  isExpanded = false;
  /** Whether `move` has been played, and not yet taken back. */
  isPlayed = false;
  child: Frame<S, M> | undefined = undefined;

  constructor(
    public state: S,
    readonly parent: Frame<S, M> | undefined,
  ) {
    super();
    if (parent) this.depth = parent.depth + 1;
  }

  /** The moves from the start, up to the one that this frame is at. */
  movesPlayed(): M[] {
    const moves = [this.move];
    for (let frame = this.parent; frame; frame = frame.parent) moves.push(frame.move);
    return moves.reverse();
  }
}

/**
 * Gives up the path that ends at `top`: closes each list of moves, and restores an in-place state. It
 * does all that even if a step throws, and then throws the first error.
 */
export function unwind<S, M>(rules: Rules<S, M>, top: Frame<S, M>): void {
  const errors: unknown[] = [];
  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      errors.push(error);
    }
  };
  for (let at: Frame<S, M> | undefined = top; at; at = at.parent) {
    const frame = at;
    if (frame.isPlayed) attempt(() => undoMove(rules, frame.state, frame.move));
    frame.isPlayed = false;
    attempt(() => frame.close());
  }
  if (errors.length > 0) throw errors[0];
}
