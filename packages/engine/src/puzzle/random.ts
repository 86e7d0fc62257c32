import { InputError } from '../errors';

/** A seeded source of random choices, the same on every platform. Not for secrets. */
export interface Random {
  /** An integer from `min` to `max`, both included. The range holds at most 2^32 values. */
  integer(min: number, max: number): number;
  /** One of `items`, which must not be empty. */
  pick<T>(items: ArrayLike<T>): T;
}

/** Chris Doty-Humphrey's SFC32 generator, which needs only 32-bit integer arithmetic. */
export function createRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed)) {
    throw new InputError(`seed must be a whole number below 2^53, not ${seed}`, 'seed');
  }
  let a = 0;
  let b = seed | 0;
  let c = Math.floor(seed / 2 ** 32) | 0;
  let counter = 1;
  const next = (): number => {
    const output = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return output >>> 0;
  };
  // Neighbouring seeds have diverged after this many rounds.
  for (let round = 0; round < 15; round++) next();

  const integer = (min: number, max: number): number =>
    min + Math.floor((next() / 2 ** 32) * (max - min + 1));
  return { integer, pick: (items) => items[integer(0, items.length - 1)] };
}
