/**
 * The part of the number line on the screen, in fractions of a cell. It is all `bigint`, so that one
 * cell can be told from the next however many digits they have.
 */
export interface Viewport {
  left: bigint;
  span: bigint;
}

/** The parts of a cell, and of the screen's width. */
const FINE = 1n << 16n;
const NARROWEST = 6n * FINE;
/** Room for the square of the longest distance. */
const WIDEST = 10n ** 202n * FINE;
/** How far off the screen, in widths, a point is still placed truly. */
const OFF_SCREEN = 40;

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function extent(cells: readonly bigint[]): [least: bigint, greatest: bigint] {
  return [cells.reduce((a, b) => (b < a ? b : a)), cells.reduce((a, b) => (b > a ? b : a))];
}

function floorDivide(value: bigint, divisor: bigint): bigint {
  return value / divisor - (value % divisor < 0n ? 1n : 0n);
}

function scale(value: bigint, factor: number): bigint {
  return (value * BigInt(Math.round(factor * Number(FINE)))) / FINE;
}

/** Shows all of `cells`, with a margin. */
export function fit(cells: readonly bigint[]): Viewport {
  const [least, greatest] = extent(cells);
  const span = scale((greatest - least) * FINE, 1.2) + NARROWEST / 2n;
  const wide = span < NARROWEST ? NARROWEST : span;
  return { left: ((least + greatest) * FINE - wide) / 2n, span: wide };
}

/** Where a cell is, from 0 at the left edge to 1 at the right. */
export function shareOf({ left, span }: Viewport, cell: bigint): number {
  const share = Number(((cell * FINE - left) * FINE) / span) / Number(FINE);
  return Math.max(-OFF_SCREEN, Math.min(1 + OFF_SCREEN, share));
}

/** The cell nearest to a place on the screen. */
export function cellAt({ left, span }: Viewport, share: number): bigint {
  return floorDivide(left + scale(span, share) + FINE / 2n, FINE);
}

export function pan({ left, span }: Viewport, share: number): Viewport {
  return { left: left + scale(span, share), span };
}

/** Magnifies by `factor`. The cell `anchor` stays exactly in its place. */
export function zoom({ left, span }: Viewport, factor: number, anchor: bigint): Viewport {
  const wanted = scale(span, 1 / factor);
  const next = wanted < NARROWEST ? NARROWEST : wanted > WIDEST ? WIDEST : wanted;
  return { left: anchor * FINE - ((anchor * FINE - left) * next) / span, span: next };
}

/** Round cells in view, at most about `count`: every 1, 2 or 5 times a power of ten. */
export function ticksOf(viewport: Viewport, count: number): bigint[] {
  const least = viewport.span / FINE / BigInt(Math.max(1, Math.floor(count))) + 1n;
  const power = 10n ** BigInt(String(least).length - 1);
  const step = power * ([1n, 2n, 5n].find((each) => each * power >= least) ?? 10n);
  const first = -floorDivide(-viewport.left, step * FINE) * step;
  const ticks = [];
  for (let cell = first; cell * FINE <= viewport.left + viewport.span; cell += step) {
    ticks.push(cell);
  }
  return ticks;
}
