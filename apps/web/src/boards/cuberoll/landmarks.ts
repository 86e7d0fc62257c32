import type { CubeRollPosition } from '@puzzles/core-cuberoll';
import { extent } from './viewport';

/** A position with every cell a `bigint`. */
export interface Landmarks {
  cube: bigint;
  goal: bigint;
  holes: readonly bigint[];
}

/** A hole further off than this many times the trip would only make the trip look small. */
const NEAR = 3n;
/** On a side with no hole near, a short trip gets up to this many cells to overshoot into. */
const RUN_UP = 25n;

export function landmarksOf({ start, goal, holes }: CubeRollPosition): Landmarks {
  return { cube: BigInt(start), goal: BigInt(goal), holes: holes.map(BigInt) };
}

/** The nearest hole below `from` and the nearest above `to`. */
export function holesAround(
  holes: readonly bigint[],
  from: bigint,
  to: bigint,
): { below?: bigint; above?: bigint } {
  let below, above;
  for (const hole of holes) {
    if (hole < from && (below === undefined || hole > below)) below = hole;
    if (hole > to && (above === undefined || hole < above)) above = hole;
  }
  return { below, above };
}

/** What the line should show unasked: the trip, and the holes that hem it in. */
export function cellsToShow(holes: readonly bigint[], trip: readonly bigint[]): bigint[] {
  const [from, to] = extent(trip);
  const { below, above } = holesAround(holes, from, to);
  const reach = (to - from) * NEAR + 10n;
  const runUp = reach < RUN_UP ? reach : RUN_UP;
  return [
    below !== undefined && from - below <= reach ? below : from - runUp,
    above !== undefined && above - to <= reach ? above : to + runUp,
  ];
}
