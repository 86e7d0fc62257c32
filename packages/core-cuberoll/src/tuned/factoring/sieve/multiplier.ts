/** Sieving k · n finds the same factors as sieving n, and some k make small primes divide more often. */
import { primesBelow } from '../../../arithmetic/primes';
import { isResidue, remaindersOf } from './small-modular';

const MAX_MULTIPLIER = 100;
/** Larger primes add too little to a score to change the choice. */
const MAX_PRIME = 200;

/** What each odd prime adds to the score of a multiplier, if n is a square modulo it and if not. */
interface Gains {
  multiplier: number;
  ifSquare: number[];
  ifNot: number[];
}

function listGains(): { primes: number[]; gains: Gains[] } {
  const primes = primesBelow(MAX_PRIME).slice(1);
  const gains: Gains[] = [];
  for (let multiplier = 1; multiplier < MAX_MULTIPLIER; multiplier += 2) {
    if (primes.some((p) => multiplier % (p * p) === 0)) continue;
    // k · n is a square exactly when both are or neither is.
    const [ifSquare, ifNot] = [true, false].map((isSquare) =>
      primes.map((p) => {
        if (multiplier % p === 0) return Math.log(p) / p;
        return isResidue(multiplier % p, p) === isSquare ? (2 * Math.log(p)) / (p - 1) : 0;
      }),
    );
    gains.push({ multiplier, ifSquare, ifNot });
  }
  return { primes, gains };
}

let listed: ReturnType<typeof listGains> | undefined;

/** The multiplier that makes an odd `n` 1 modulo 4 and scores best, by Knuth and Schroeppel's measure. */
export function bestMultiplier(n: bigint): number {
  const { primes, gains } = (listed ??= listGains());
  const remainder = remaindersOf(n);
  const isSquare = primes.map((p) => isResidue(remainder(p), p));
  let best = { multiplier: 1, score: -Infinity };
  for (const { multiplier, ifSquare, ifNot } of gains) {
    const eighths = (multiplier * remainder(8)) % 8;
    if (eighths % 4 !== 1) continue;
    let score = (eighths === 1 ? 2 * Math.LN2 : 0) - Math.log(multiplier) / 2;
    for (let at = 0; at < primes.length; at++) score += isSquare[at] ? ifSquare[at] : ifNot[at];
    if (score > best.score) best = { multiplier, score };
  }
  return best.multiplier;
}
