/** The loops in which the sieve spends its time. assembly/sieve.ts has the same ones in WebAssembly. */
import type { FactorBase } from './factor-base';
import { createTables, SPILL, type Shape, type Tables } from './tables';

/** A place starts so far below this that reaching it marks a candidate. */
export const MARK = 0x80;
const MARK_IN_ANY_BYTE = 0x80808080 | 0;
/** Flipping this bit of both sides makes a signed comparison an unsigned one. */
const SIGN_BIT = 1 << 31;

export interface Loops {
  tables: Tables;
  /** Moves each prime's places down by its entry in a row of the tables, modulo the prime. */
  movePlaces(down: Int32Array): void;
  /** Adds each prime's logarithm to the sums at all its places, for the primes from index `from` on. */
  addLogs(from: number): void;
  /** The first place from `from` on that has reached the mark, or else the number of places. */
  nextMarked(from: number): number;
  /**
   * Lists in `found` the indexes, from `from` up to `to`, of the primes that have `place` among their
   * places, and returns their number. An irregular prime may be listed or not.
   */
  primesAt(place: number, from: number, to: number): number;
}

function movePlaces({ primes, firstPlaces, secondPlaces }: Tables, down: Int32Array): void {
  for (let i = 0; i < primes.length; i++) {
    const p = primes[i];
    const shift = down[i];
    const first = (firstPlaces[i] - shift) | 0;
    const second = (secondPlaces[i] - shift) | 0;
    // Adds p to a negative place, with no branch to mispredict.
    firstPlaces[i] = first + (p & (first >> 31));
    secondPlaces[i] = second + (p & (second >> 31));
  }
}

function addLogs({ sums, primes, firstPlaces, secondPlaces, logs }: Tables, from: number): void {
  const size = (sums.length - SPILL) | 0;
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
    // Whether one more place fits is a coin toss. In place of a branch, a miss goes to a spill byte:
    // another for each prime, so that no addition waits for the last.
    const spill = size + (i & (SPILL - 1));
    sums[spill + ((first - spill) & ((first - size) >> 31))] += log;
    sums[spill + ((second - spill) & ((second - size) >> 31))] += log;
  }
}

/** `words` are the places of `sums`, four at a time. */
function nextMarked(sums: Uint8Array, words: Int32Array, from: number): number {
  const size = 4 * words.length;
  for (let place = from; place < size; place++) {
    if ((place & 15) === 0) place = 4 * nextMarkedBlock(words, place >> 2);
    if (sums[place] >= MARK) return place;
  }
  return size;
}

/** Skips blocks of four words that hold no mark. */
function nextMarkedBlock(words: Int32Array, from: number): number {
  let at = from;
  for (; at < words.length; at += 4) {
    const block = words[at] | words[at + 1] | words[at + 2] | words[at + 3];
    if ((block & MARK_IN_ANY_BYTE) !== 0) break;
  }
  return at;
}

function primesAt(tables: Tables, place: number, from: number, to: number): number {
  const { primes, inverses, quotientLimits, firstPlaces, secondPlaces, found } = tables;
  let count = 0;
  for (let i = from; i < to; i++) {
    const above = (place + primes[i]) | 0;
    const limit = quotientLimits[i] ^ SIGN_BIT;
    const first = Math.imul(above - firstPlaces[i], inverses[i]) ^ SIGN_BIT;
    const second = Math.imul(above - secondPlaces[i], inverses[i]) ^ SIGN_BIT;
    if (first <= limit || second <= limit) found[count++] = i;
  }
  return count;
}

export function plainLoops(base: FactorBase, shape: Shape): Loops {
  const tables = createTables(base, shape, (bytes) => new ArrayBuffer(bytes));
  const words = new Int32Array(tables.sums.buffer, 0, shape.radius / 2);
  return {
    tables,
    movePlaces: (down) => movePlaces(tables, down),
    addLogs: (from) => addLogs(tables, from),
    nextMarked: (from) => nextMarked(tables.sums, words, from),
    primesAt: (place, from, to) => primesAt(tables, place, from, to),
  };
}
