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
 * A `barePlan` has no separators. In a `simplePlan` they only part pairs and have no stand-ins,
 * which makes it simple to play. `anyPlan` is the widest kind, and so the one that gives a bound.
 */
export type PlanKind = 'barePlan' | 'simplePlan' | 'anyPlan';
