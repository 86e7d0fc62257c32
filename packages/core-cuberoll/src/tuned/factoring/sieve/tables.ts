/** The arrays of the sieve's inner loops. They share one buffer, which WebAssembly can work on too. */
import type { FactorBase } from './factor-base';
import { wordInverse } from './small-modular';

/** The sizes of a run of the sieve. */
export interface Shape {
  /** Half the number of places: a multiple of 16. */
  radius: number;
  /** How many primes make up a polynomial's coefficient a. Its b has a term for each. */
  termCount: number;
  /** Smaller primes cost the most to sieve and say the least, so they are tried on candidates only. */
  leastSieved: number;
  /** The largest prime outside the factor base that a relation may keep. */
  maxOutside: number;
}

/** All but `sums` and `found` have an entry for each prime of the factor base. */
export interface Tables {
  /** The sieve itself: for each place, a start value plus the logarithms of the primes there. */
  sums: Uint8Array;
  primes: Int32Array;
  /**
   * For a test of divisibility that needs no division: an odd prime p divides a 32-bit n exactly when
   * n times the inverse of p modulo 2^32 is at most the largest quotient, (2^32 - 1) / p.
   */
  inverses: Int32Array;
  quotientLimits: Int32Array;
  /** The two least places at which the prime divides the current polynomial's value. */
  firstPlaces: Int32Array;
  secondPlaces: Int32Array;
  /** The prime's length in bits, or 0 if it is irregular: if it has no two places. */
  logs: Int32Array;
  /** For each term of b, how far the places move down when it turns positive or negative. */
  toPositive: Int32Array[];
  toNegative: Int32Array[];
  /** Room for a list of indexes of primes. */
  found: Int32Array;
}

/** `sums` has this many bytes after its last place. They may be written to, and mean nothing. */
export const SPILL = 64;
/** The rows of a `Tables` that do not belong to a term. */
const FIXED_ROWS = 7;

/** Lays the tables out from the start of the buffer that `allocate` gives, and fills the constant ones. */
export function createTables(
  { primes }: FactorBase,
  { radius, termCount }: Shape,
  allocate: (bytes: number) => ArrayBuffer,
): Tables {
  // Each row is padded to whole vectors of 16 bytes.
  const rowBytes = 16 * Math.ceil(primes.length / 4);
  const sumBytes = 2 * radius + SPILL;
  const buffer = allocate(sumBytes + (FIXED_ROWS + 2 * termCount) * rowBytes);
  let rowsMade = 0;
  const row = (values: ArrayLike<number> = []): Int32Array => {
    const made = new Int32Array(buffer, sumBytes + rowBytes * rowsMade++, primes.length).fill(0);
    made.set(values);
    return made;
  };
  return {
    sums: new Uint8Array(buffer, 0, sumBytes),
    primes: row(primes),
    inverses: row(primes.map(wordInverse)),
    quotientLimits: row(primes.map((p) => (2 ** 32 - 1) / p)),
    firstPlaces: row(),
    secondPlaces: row(),
    logs: row(),
    toPositive: Array.from({ length: termCount }, () => row()),
    toNegative: Array.from({ length: termCount }, () => row()),
    found: row(),
  };
}
