import type { Random } from '@puzzles/engine';
import { integerRoot, isqrt } from '../arithmetic/roots';
import { drawBetween, drawDigits, drawUpToDigits, nextPrime } from './draw';

/** A case before it is given a place on the line. */
export interface Outline {
  distance: bigint;
  /** The free cells on the two sides of the stretch from start to goal. Undefined is open. */
  rooms: (bigint | undefined)[];
  /** Whether a hole lies on the stretch itself. */
  isBlocked?: boolean;
}

/** Proposes a kind of case whose distance has about `size` digits. The solver has the last word. */
export type Shape = (random: Random, size: number) => Outline;

const drawTightRoom = (random: Random): bigint =>
  BigInt(random.integer(0, random.pick([0, 3, 10, 50])));

function drawRoom(random: Random, size: number): bigint | undefined {
  const kind = random.integer(1, 6);
  if (kind === 1) return undefined;
  return kind <= 3 ? drawUpToDigits(random, size) : drawTightRoom(random);
}

const withAnyRooms = (random: Random, size: number, distance: bigint): Outline => ({
  distance,
  rooms: [drawRoom(random, size), drawRoom(random, size)],
});

export const plain: Shape = (random, size) => withAnyRooms(random, size, drawDigits(random, size));

export const blocked: Shape = (random, size) => ({ ...plain(random, size), isBlocked: true });

export const arrived: Shape = (random, size) => withAnyRooms(random, size, 0n);

export const square: Shape = (random, size) =>
  withAnyRooms(random, size, isqrt(drawDigits(random, size)) ** 2n);

export const sum: Shape = (random, size) => {
  const target = drawDigits(random, size);
  const first = drawBetween(random, 1n, isqrt(target)) ** 2n;
  return withAnyRooms(random, size, first + isqrt(target - first) ** 2n);
};

/** A distance a² - b², with `spare` cells more than b² on one side and too few on the other. */
function difference(random: Random, size: number, spare: bigint): Outline {
  const back = drawUpToDigits(random, Math.ceil(size * 0.6)) ** 2n;
  const other = drawTightRoom(random);
  return {
    distance: isqrt(drawDigits(random, size) + back) ** 2n - back,
    rooms: [back + spare, other < back ? other : back - 1n],
  };
}

export const overshoot: Shape = (random, size) => {
  const outline = difference(random, size, drawTightRoom(random));
  if (random.integer(1, 6) === 1) outline.rooms[0] = undefined;
  return outline;
};

export const noRoom: Shape = (random, size) => difference(random, size, -1n);

/** Every distance that is known to need four rolls has from 2 to 4 digits. */
export const fourRolls: Shape = (random, size) => {
  const fours = random.pick([1n, 1n, 1n, 4n, 16n]);
  const target = drawDigits(random, random.integer(2, Math.max(2, Math.min(size, 4))));
  return {
    // Only Legendre's exceptions, 4^k (8m + 7), are no sum of three squares.
    distance: fours * ((target / fours) | 7n),
    rooms: [drawTightRoom(random), drawTightRoom(random)],
  };
};

/** A product of `count` primes of about equal length, with little room: only factoring settles it. */
export const productOfPrimes =
  (count: number): Shape =>
  (random, size) => {
    let rest = drawDigits(random, size);
    let distance = 1n;
    for (let left = count; left > 0; left--) {
      const root = integerRoot(rest, left);
      const prime = nextPrime(left === 1 ? rest : drawBetween(random, root / 2n, root));
      distance *= prime;
      rest /= prime;
    }
    return { distance, rooms: [drawTightRoom(random), drawTightRoom(random)] };
  };
