export interface Point {
  x: number;
  y: number;
}

/** The style that moves an element to a point. */
export function placeAt({ x, y }: Point): { translate: string } {
  return { translate: `${x}px ${y}px` };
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
/** A row that would need smaller slots than this winds instead. */
const SMALLEST_SLOT = 28;
/** The least slot of a winding row. 100 balls fit on one screen, each large enough for a finger. */
const WINDING_SLOT = { wide: { few: 38, many: 32 }, narrow: { few: 30, many: 24 } };
const NARROW = 600;
const MANY = 60;
/** The length of a bend, in slots. It sets how far apart the laps lie. */
const BEND = 2.4;
/** From the middle of the groove to the edge of the table, in slots. */
const MARGIN = 0.58;
/** Under the last lap, for the numbers of its gaps, in pixels. */
const NUMBER_ROOM = 10;

export function layTrack(width: number, slots: number): Track {
  const fitted = Math.min(LARGEST_SLOT, width / (slots + 0.7));
  if (fitted >= SMALLEST_SLOT) {
    const left = (width - slots * fitted) / 2;
    const height = fitted * 2;
    const pointAt = (along: number): Point => ({ x: left + along * fitted, y: height / 2 });
    return { slot: fitted, height, straight: true, pointAt };
  }

  const wanted = WINDING_SLOT[width > NARROW ? 'wide' : 'narrow'][slots > MANY ? 'many' : 'few'];
  const ends = 2 * (BEND / Math.PI + MARGIN);
  const run = Math.max(1, Math.floor(width / wanted - ends));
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
  return { slot, height: pointAt(slots).y + margin + NUMBER_ROOM, straight: false, pointAt };
}

/** Whether the groove is level at `along`, which leaves room under it. */
export function isLevel({ pointAt }: Track, along: number): boolean {
  return Math.abs(pointAt(along + 0.1).y - pointAt(Math.max(0, along - 0.1)).y) < 1;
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
