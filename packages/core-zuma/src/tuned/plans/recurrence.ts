/**
 * The plan recurrence, written plainly. The solver never calls it: it is the definition that
 * docs/zuma.md follows and that a property test holds the chart to, so change it first. rules.ts is
 * the same recurrence with bounds.
 */

/** A wall that is like no group: an end of the board. */
const EDGE = -1;
/** In place of the right wall: the open group is a stand-in, and must end with the stretch. */
const STAND_IN_END = -2;

/** A group whose members are being chosen. Its gaps so far allow it `capacity` of them. */
interface Group {
  color: number;
  members: number;
  capacity: number;
}

/**
 * The price of the cheapest plan for a board of up to 60 balls, whose colours are numbers. The hand
 * has any number of each colour, at `price[color]` a ball.
 */
export function cheapestPlan(
  balls: readonly number[],
  price: readonly number[],
  runLength: number,
): number {
  const { remembered, untilSettled } = memo();

  /** Clears `[i, j)` between two walls, by choosing the group that vanishes last. */
  function clear(i: number, j: number, left: number, right: number): number {
    if (i === j && left !== right) return 0;
    return remembered([i, j, left, right, 0, 0, 0], () => {
      let least = Infinity;
      for (const color of price.keys()) {
        if (color === left || color === right) continue;
        const group = { color, members: 0, capacity: runLength - 1 };
        for (let p = i; p <= j; p++) {
          least = Math.min(least, clear(i, p, left, color) + join(p, j, right, group));
        }
      }
      return least;
    });
  }

  /** The group gets a member at `p`: the ball there, or a separator. Then it is finished. */
  function join(p: number, j: number, right: number, group: Group): number {
    if (group.members >= group.capacity) return Infinity;
    const grown = { ...group, members: group.members + 1 };
    const withBall = p < j && balls[p] === group.color ? finish(p + 1, j, right, grown) : Infinity;
    return Math.min(withBall, price[group.color] + afterSeparator(p, j, right, grown));
  }

  /** The separator just placed has no stand-in, or one that covers `[i, end)`. */
  function afterSeparator(i: number, j: number, right: number, group: Group): number {
    const { color, members, capacity } = group;
    return remembered([i, j, color, right, members, capacity, 1], () => {
      const standIn = { color, members: 0, capacity: runLength - 1 };
      let least = finish(i, j, right, group);
      for (let end = i; end <= j; end++) {
        least = Math.min(least, join(i, end, STAND_IN_END, standIn) + finish(end, j, right, group));
      }
      return least;
    });
  }

  /** The group, whose latest member lies just before `i`, is padded or goes on. */
  function finish(i: number, j: number, right: number, group: Group): number {
    const { color, members, capacity } = group;
    return remembered([i, j, color, right, members, capacity, 0], () => {
      const padding = Math.max(0, runLength - members);
      const mayClose = right !== STAND_IN_END || i === j;
      let least = mayClose ? padding * price[color] + clear(i, j, color, right) : Infinity;
      least = Math.min(least, join(i, j, right, group));
      // A gap that holds a plan can set the group off, with fewer than `runLength` on each side.
      const widened = padding > 0 ? { ...group, capacity: members + runLength - 1 } : group;
      for (let p = i; p <= j; p++) {
        least = Math.min(least, clear(i, p, color, color) + join(p, j, right, widened));
      }
      return least;
    });
  }

  return balls.length === 0 ? 0 : untilSettled(() => clear(0, balls.length, EDGE, EDGE));
}

/**
 * A memo for a recursion with cycles: a case can need itself, across a wedge.
 * It then gets its value from the round before, and rounds go on until no value falls.
 */
function memo() {
  const values = new Map<number, number>();
  const visited = new Set<number>();
  let falls = 0;

  function remembered(smallIntegers: readonly number[], compute: () => number): number {
    const key = smallIntegers.reduce((sum, part) => 64 * sum + part - STAND_IN_END, 0);
    if (!visited.has(key)) {
      visited.add(key);
      const value = compute();
      if (value < (values.get(key) ?? Infinity)) falls++;
      values.set(key, value);
    }
    return values.get(key) ?? Infinity;
  }

  function untilSettled(round: () => number): number {
    for (;;) {
      falls = 0;
      visited.clear();
      const value = round();
      if (falls === 0) return value;
    }
  }
  return { remembered, untilSettled };
}
