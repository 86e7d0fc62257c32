/**
 * A plan clears a stretch that lies between two *walls*, balls that outlast it. It names the group
 * that vanishes last there, whose balls are in turn the walls of smaller plans. An empty stretch
 * has the plan `undefined`. See docs/zuma.md.
 */
export interface Plan {
  color: number;
  before: Plan | undefined;
  /** Left to right. If they are fewer than `runLength`, the hand pads the group at the end. */
  members: Member[];
  after: Plan | undefined;
}

/** A ball of a group that stands as a wall: from the board, or a *separator* from the hand. */
export interface Member {
  /** What lies between the member before and this one. */
  gap: Plan | undefined;
  fromHand: boolean;
  /** A group of the same colour that holds a separator's place, until it vanishes. */
  standIn?: Plan;
}

/**
 * - `barePlan`: no separators.
 * - `simplePlan`: separators only part pairs, and have no stand-ins. It is simple to play.
 * - `loosePlan`: the same, but a group may have the colour of a wall that it does not touch. It may
 *   be impossible to play, but every solution has one, so it gives a bound.
 * - `anyPlan`: separators anywhere. It gives a closer bound, for far more work.
 */
export type PlanKind = 'barePlan' | 'simplePlan' | 'loosePlan' | 'anyPlan';
