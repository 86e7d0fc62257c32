// Checks the tuned path on millions of small cases against the plain methods in test/exhaustive.ts.
// Too slow for every commit; run `pnpm verify` in this package after changing a rule. An argument
// keeps only the checks with that text in their name.

import { createRandom } from '@puzzles/engine';
import { cubeRoll, solveCubeRoll } from '../src';
import { threeRollsInside } from '../src/tuned/rolls';
import { twoSquaresLong } from '../src/tuned/two-rolls-long';
import { MAX_SHORT_DISTANCE } from '../src/tuned/two-rolls-short';
import {
  exhaustiveAnswer,
  isSumOfTwo,
  leastOvershoot,
  reachesGoal,
  rollsToEveryCell,
  type SmallCase,
} from '../test/exhaustive';

const random = createRandom(507);
const isSquare = (n: number): boolean => Number.isInteger(Math.sqrt(n));

/** What is wrong with one case, or undefined. */
type Verdict = string | undefined;

function judge(position: SmallCase, answer: number): Verdict {
  const result = solveCubeRoll(position);
  const isRight =
    result.status === 'solved'
      ? result.cost === answer &&
        result.moves.length === answer &&
        reachesGoal(position, result.moves)
      : result.status === 'unsolvable' && answer === -1;
  return isRight ? undefined : `${cubeRoll.describe(position)} should be ${answer}`;
}

function* everyNarrowCorridor(): Generator<Verdict> {
  for (let width = 1; width <= 150; width++) {
    for (let start = 0; start < width; start++) {
      for (const [goal, answer] of rollsToEveryCell(width, start).entries()) {
        yield judge({ start, goal, holes: [-1, width] }, answer);
      }
    }
  }
}

function* littleRoom(): Generator<Verdict> {
  for (let distance = 1; distance <= 6000; distance++) {
    // Only these distances can be of the form that may need four rolls.
    for (let round = distance % 8 === 7 || distance % 4 === 0 ? 60 : 6; round > 0; round--) {
      const [left, right] = [0, 1].map(() => random.integer(0, random.pick([3, 50, 400])));
      const position = { start: 0, goal: -distance, holes: [right + 1, -distance - left - 1] };
      yield judge(position, exhaustiveAnswer(position));
    }
  }
}

function* anyHoles(): Generator<Verdict> {
  for (let round = 0; round < 100_000; round++) {
    const holes = Array.from({ length: random.integer(0, 3) }, () => random.integer(-100, 100));
    const position = { start: random.integer(-40, 40), goal: random.integer(-40, 40), holes };
    yield judge(position, exhaustiveAnswer(position));
  }
}

/** The solver sends short distances another way, so this calls the method for long ones itself. */
function* longMethodOnShortDistances(): Generator<Verdict> {
  for (let distance = 2; distance <= 510_000; distance++) {
    if (isSquare(distance)) continue;
    const least = leastOvershoot(distance);
    const isSum = isSumOfTwo(distance);
    for (const slack of least === Infinity ? [0, distance ** 2] : [least - 1, least]) {
      const squares = twoSquaresLong(BigInt(distance), BigInt(slack), () => undefined);
      const position = { start: 0, goal: distance, holes: [-1, distance + slack + 1] };
      const isRight = squares ? reachesGoal(position, squares) : !isSum && slack < least;
      yield isRight ? undefined : `two rolls for ${distance} with slack ${slack}`;
    }
  }
}

/** The construction may find nothing on a short distance; the solver must then do without it. */
function* threeRollsWithNoRoom(): Generator<Verdict> {
  for (let goal = 2; goal <= 1_010_000; goal++) {
    if (isSquare(goal)) continue;
    const position = { start: 0, goal, holes: [-1, goal + 1] };
    const rolls = threeRollsInside({ start: 0, goal, left: -1, right: goal + 1 });
    if (!rolls) yield judge(position, exhaustiveAnswer(position));
    else yield reachesGoal(position, rolls) ? undefined : `three rolls inside ${goal}`;
  }
}

function* longDistances(): Generator<Verdict> {
  for (let round = 0; round < 20_000; round++) {
    const goal = MAX_SHORT_DISTANCE + random.integer(1, 2 ** 31);
    if (isSquare(goal)) continue;
    const least = leastOvershoot(goal);
    const room = Math.min(least, 2 ** 52) - random.integer(0, 1);
    const position = { start: 0, goal, holes: [-room - 1, goal + 1] };
    yield judge(position, isSumOfTwo(goal) || room >= least ? 2 : 3);
  }
}

const CHECKS = {
  'every start and goal between holes up to 150 cells apart': everyNarrowCorridor,
  'distances up to 6,000 with little room': littleRoom,
  'open sides and holes on the way': anyHoles,
  'two rolls by factoring, at and just below the least slack': longMethodOnShortDistances,
  'three rolls inside the stretch': threeRollsWithNoRoom,
  'long distances, against trying every root': longDistances,
};

const wanted = process.argv[2] ?? '';
const checks = Object.entries(CHECKS).filter(([name]) => name.includes(wanted));
if (checks.length === 0) {
  console.error(`No check has "${wanted}" in its name:\n${Object.keys(CHECKS).join('\n')}`);
  process.exitCode = 2;
}
for (const [name, check] of checks) {
  let count = 0;
  let wrong = 0;
  for (const verdict of check()) {
    count++;
    if (verdict !== undefined && ++wrong <= 5) console.error(`WRONG: ${verdict}`);
  }
  console.log(`${name}: ${count.toLocaleString('en-US')} cases, ${wrong} wrong`);
  if (wrong > 0) process.exitCode = 1;
}
