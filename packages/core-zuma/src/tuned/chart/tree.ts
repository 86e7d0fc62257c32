/**
 * One choice of a recurrence. It takes `balls` of `color` from the hand, and leaves up to two parts.
 *
 * - `member`: the group gets its next member, a ball of the board (`balls` is 0) or a separator (1).
 *   The first part lies before that member and the second after it. In a split, it may instead take
 *   the balls of a wedge that lies before the member.
 * - `close`: the group is padded with `balls`, and the second part follows it.
 * - `standIn`: the separator just placed gets a stand-in, whose first member is a ball of the board
 *   (`balls` is 0) or a separator (1). The first part finishes the stand-in, and the second follows.
 */
export interface Choice {
  kind: 'member' | 'close' | 'standIn';
  color: number;
  balls: number;
}

/** A choice, and the choices made for its parts in turn. It spells out one split or one plan. */
export interface Tree extends Choice {
  first: Tree | undefined;
  second: Tree | undefined;
  /** The balls that the whole tree takes from the hand. */
  moves: number;
}

export function treeOf(
  { kind, color, balls }: Choice,
  first: Tree | undefined,
  second: Tree | undefined,
): Tree {
  const moves = balls + (first?.moves ?? 0) + (second?.moves ?? 0);
  return { kind, color, balls, first, second, moves };
}
