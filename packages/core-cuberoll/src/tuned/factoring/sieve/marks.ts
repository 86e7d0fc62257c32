/** The sieve itself: a byte for each place, which sums the logarithms of the primes that divide there. */
import type { Polynomial } from './polynomials';

/** A place starts so far below this that reaching it marks a candidate. */
export const MARK = 0x80;
const MARK_IN_ANY_BYTE = 0x80808080 | 0;

/**
 * Adds each prime's logarithm at its places, for the primes from index `from` on. Most of the time
 * of a large factorization is spent here. Place 0 ends up meaningless.
 */
export function addLogs(
  sums: Uint8Array,
  primes: Int32Array,
  { firstPlaces, secondPlaces, logs }: Polynomial,
  from: number,
): void {
  const size = sums.length | 0;
  for (let i = from; i < primes.length; i++) {
    const p = primes[i];
    const log = logs[i];
    let first = firstPlaces[i];
    let second = secondPlaces[i];
    // The count of whole strides changes slowly from prime to prime, so this loop's end is predicted.
    for (let room = (size - p) | 0; room >= 0; room = (room - p) | 0) {
      sums[first] += log;
      sums[second] += log;
      first = (first + p) | 0;
      second = (second + p) | 0;
    }
    // Whether one more place fits is a coin toss, so in place of a branch, a miss goes to place 0.
    sums[first & ((first - size) >> 31)] += log;
    sums[second & ((second - size) >> 31)] += log;
  }
}

/** The first place from `from` on that has reached the mark, or -1. `words` shares the memory of `sums`. */
export function nextMarked(sums: Uint8Array, words: Int32Array, from: number): number {
  let place = from;
  while (place < sums.length) {
    if ((place & 31) === 0) place = 4 * nextMarkedBlock(words, place >> 2);
    if (place < sums.length && sums[place] >= MARK) return place;
    place++;
  }
  return -1;
}

/** Skips blocks of eight words that hold no mark. */
function nextMarkedBlock(words: Int32Array, from: number): number {
  let at = from;
  for (; at < words.length; at += 8) {
    const low = words[at] | words[at + 1] | words[at + 2] | words[at + 3];
    const high = words[at + 4] | words[at + 5] | words[at + 6] | words[at + 7];
    if (((low | high) & MARK_IN_ANY_BYTE) !== 0) break;
  }
  return at;
}
