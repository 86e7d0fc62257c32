import { abs } from './viewport';

/** The most characters of a number that fit beside its neighbours on the line. */
const SHORT = 7;
/** A roll of 30 digits has a root of this many. */
const LONGEST_ROOT = 16;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Every digit. A long number is set in threes, with spaces at which it may wrap. */
export function inFull(value: bigint): string {
  const digits = String(abs(value));
  const grouped = digits.length > 5 ? digits.replace(/\B(?=(\d{3})+$)/g, '\u2009') : digits;
  return value < 0n ? `−${grouped}` : grouped;
}

/** Still exact, but with trailing zeros as a power of ten where that is shorter. */
function compact(value: bigint): string {
  const digits = String(abs(value));
  if (digits.length < SHORT) return digits;
  const lead = digits.replace(/0+$/, '');
  const power = Array.from(String(digits.length - 1), (digit) => SUPERSCRIPTS[Number(digit)]);
  const mantissa = lead.length > 1 ? `${lead[0]}.${lead.slice(1)}` : lead;
  return `${mantissa}×10${power.join('')}`;
}

/**
 * Exact labels for evenly spaced ticks. Where the cells are too long to write, they are given as
 * distances from `origin`, which is written once.
 */
export function labelTicks(ticks: readonly bigint[]): { origin?: bigint; labels: string[] } {
  if (ticks.every((tick) => String(abs(tick)).replace(/0+$/, '').length < SHORT - 2)) {
    return { labels: ticks.map((tick) => (tick < 0n ? '−' : '') + compact(tick)) };
  }
  if (ticks.every((tick) => String(tick).length <= SHORT)) return { labels: ticks.map(inFull) };
  const [origin] = ticks;
  return { origin, labels: ticks.map((tick) => `+${compact(tick - origin)}`) };
}

/** A roll by its signed root: `+36 = 6²` or `−25 = −(5²)` if short, else the square alone. */
export function labelRoll(root: bigint): string {
  const digits = String(abs(root));
  const shown = digits.length > LONGEST_ROOT ? `${digits.slice(0, 6)}…${digits.slice(-6)}` : digits;
  const short = digits.length <= 3;
  if (root < 0n) return short ? `−${root * root} = −(${shown}²)` : `−(${shown}²)`;
  return short ? `+${root * root} = ${shown}²` : `+${shown}²`;
}
