/** Random choices for cases. They use no function whose rounding may differ between platforms. */
import type { Random } from '../random';
import type { Span } from './table';

const WORD = 2 ** 32;

export const oneIn = (random: Random, times: number): boolean => random.integer(1, times) === 1;

/** Any number of the span, which may be wider than `integer` allows. */
export function anyOf(random: Random, [min, max]: Span): number {
  if (max - min < WORD) return random.integer(min, max);
  const share = (random.integer(0, WORD - 1) + random.integer(0, WORD - 1) / WORD) / WORD;
  return Math.min(max, Math.floor(min + share * (max - min)));
}

/** How many binary digits the number has. */
export const bitsOf = (number: number): number =>
  number < WORD ? Math.max(1, 32 - Math.clz32(number)) : number.toString(2).length;

export const powerOfTwo = (exponent: number): number =>
  exponent < 31 ? 1 << exponent : Number(1n << BigInt(exponent));

/** A number from 0 to `most`, as likely to have few digits as many. */
export function anyScale(random: Random, most: number): number {
  const top = powerOfTwo(random.integer(1, bitsOf(most))) - 1;
  return anyOf(random, [0, Math.min(most, top)]);
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.integer(0, last);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
