export interface Point {
  x: number;
  y: number;
}

/** The groove that the balls lie in. A row too long for the table snakes down it. */
export interface Track {
  /** The length of groove that one ball takes, in pixels. */
  slot: number;
  height: number;
  straight: boolean;
  /** The point `along` slots from the left end. Gap `i` is at `i`, and ball `i` at `i + 0.5`. */
  pointAt: (along: number) => Point;
}

const LARGEST_SLOT = 66;
/** Still large enough for a finger. */
const SMALLEST_SLOT = 28;
/** The length of a bend, in slots. It sets how far apart the laps lie. */
const BEND = 2.4;
/** From the middle of the groove to the edge of the table, in slots. */
const MARGIN = 0.58;

export function layTrack(width: number, slots: number): Track {
  const fitted = Math.min(LARGEST_SLOT, width / (slots + 0.7));
  if (fitted >= SMALLEST_SLOT) {
    const left = (width - slots * fitted) / 2;
    const height = fitted * 2;
    const pointAt = (along: number): Point => ({ x: left + along * fitted, y: height / 2 });
    return { slot: fitted, height, straight: true, pointAt };
  }

  const wanted = (width > 600 ? 40 : 31) - (slots > 150 ? 3 : 0);
  const ends = 2 * (BEND / Math.PI + MARGIN);
  const run = Math.max(1, Math.round(width / wanted - ends));
  const slot = width / (run + ends);
  const radius = (BEND * slot) / Math.PI;
  const margin = MARGIN * slot;
  const lap = run + BEND;
  const pointAt = (along: number): Point => {
    const row = Math.floor(along / lap);
    const into = along - row * lap;
    const angle = (Math.max(0, into - run) / BEND) * Math.PI;
    const fromMiddle = (Math.min(into, run) - run / 2) * slot + radius * Math.sin(angle);
    return {
      x: width / 2 + (row % 2 === 0 ? fromMiddle : -fromMiddle),
      y: margin + radius * (2 * row + 1 - Math.cos(angle)),
    };
  };
  return { slot, height: pointAt(slots).y + margin, straight: false, pointAt };
}

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * Where a key leads from target `from`, or undefined if it is not a key for moving. Left and right
 * go back and forth in the row's own order, so that holding one visits every target.
 */
export function targetAfterKey(
  key: string,
  from: number,
  targets: readonly Point[],
  slot: number,
): number | undefined {
  const last = targets.length - 1;
  if (key === 'Home') return 0;
  if (key === 'End') return last;
  const direction = DIRECTIONS[key];
  if (!direction) return undefined;
  if (direction.x !== 0) return Math.max(0, Math.min(last, from + direction.x));

  const here = targets[from];
  const distances = targets.map(({ x, y }) =>
    (y - here.y) * direction.y > slot ? Math.hypot(x - here.x, y - here.y) : Infinity,
  );
  const nearest = Math.min(...distances);
  return nearest === Infinity ? from : distances.indexOf(nearest);
}
