/**
 * A split is known by its *links*: for each ball, the next ball of its group, or none. A set of
 * links narrows a board down to the splits, and so the plans, that use no others.
 */
export type Links = ReadonlySet<number>;

/** In place of the next ball: this one is the last of its group. */
export const LAST = -1;

export const linkOf = (ball: number, next: number): number => (ball << 16) | (next - LAST);

/** The links of one split. */
export const linksOf = (groups: readonly { members: readonly number[] }[]): Links =>
  new Set(
    groups.flatMap(({ members }) =>
      members.map((ball, at) => linkOf(ball, members[at + 1] ?? LAST)),
    ),
  );
