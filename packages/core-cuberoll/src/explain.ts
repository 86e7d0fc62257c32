import { plural } from '@puzzles/engine/solver';
import { divideOut } from './arithmetic/modular';
import { distanceBetween, floorRoot, minus, plus, squareOf, type Cell } from './cell';
import { startFactorization } from './tuned/factoring/factorization';
import { holeOnTheWay, type CubeRollPosition } from './rules';
import { slackOf, towardsGoal, tripOf, type Trip } from './trip';
import { obstacleToSum } from './tuned/sum-of-squares';
import { leastDifference, MAX_SHORT_DISTANCE } from './tuned/two-rolls-short';

function whyBlocked({ start, goal }: CubeRollPosition, hole: Cell): string {
  if (minus(hole, start) === 0) return `The cube is in the hole at ${hole}.`;
  if (minus(hole, goal) === 0) return `The goal, ${goal}, is a hole.`;
  return `The hole at ${hole} lies between the cube and the goal, and no roll can pass over a hole.`;
}

/** `11 = 36 - 25`: the rolls as seen towards the goal, those that back away last. */
function equation(trip: Trip, distance: Cell, moves: readonly bigint[]): string {
  const terms = moves.map((roll) => towardsGoal(trip, roll));
  const forward = terms.filter((term) => term > 0).join(' + ');
  const back = terms.filter((term) => term < 0).map((term) => ` - ${minus(0, term)}`);
  return `The distance is ${distance} = ${forward}${back.join('')}.`;
}

function whyNotOne(distance: Cell): string {
  const root = floorRoot(distance);
  return (
    `One roll cannot do it: ${distance} lies between the squares ` +
    `${squareOf(root)} and ${squareOf(plus(root, 1))}.`
  );
}

function whyNoSum(distance: Cell): string {
  const obstacle = obstacleToSum(startFactorization(BigInt(distance)));
  const prime = obstacle?.isPrime
    ? `its prime factor ${obstacle.base} is 3 modulo 4 and`
    : 'a prime factor that is 3 modulo 4';
  return (
    `Two forward rolls cannot: ${distance} is not a sum of two squares, ` +
    `since ${prime} divides it an odd number of times.`
  );
}

function whyNoDifference(trip: Trip, distance: Cell): string {
  const opening = 'Nor can one roll forward and one back';
  if (BigInt(distance) % 4n === 2n) {
    return `${opening}: ${distance} is 2 modulo 4, which no difference of two squares is.`;
  }
  const room = `the holes leave ${plural(slackOf(trip), 'cell')}`;
  const least = distance <= MAX_SHORT_DISTANCE && leastDifference(Number(distance), Infinity);
  return least
    ? `${opening}: the shortest such pair, ${least[0]} - ${-least[1]}, ` +
        `needs ${plural(-least[1], 'cell')} of room behind the start or beyond the goal, and ${room}.`
    : `${opening}: every such pair needs more room behind the start or beyond the goal, and ${room}.`;
}

function whyNotThree(distance: Cell): string {
  const { exponent, rest } = divideOut(BigInt(distance), 4n);
  const form = `8 × ${rest / 8n} + 7`;
  return (
    `Three rolls cannot: ${distance} = ${exponent === 0 ? form : `${4 ** exponent} × (${form})`} ` +
    'is not a sum of three squares (Legendre), and no three rolls that turn back fit between the holes.'
  );
}

/** Why a proved `answer` cannot be beaten. Never factors beyond trial division, so it is quick. */
export function explain(
  position: CubeRollPosition,
  answer: number,
  moves: readonly bigint[],
): string[] {
  const { start, goal, holes } = position;
  const trip = tripOf(position);
  if (!trip) return [whyBlocked(position, holeOnTheWay(start, goal, holes) ?? start)];
  const distance = distanceBetween(start, goal);
  if (answer === 0) return ['The cube is already on the goal.'];
  if (answer === 1) return [`The distance is a square: ${distance} = ${floorRoot(distance)}².`];
  return [
    equation(trip, distance, moves),
    whyNotOne(distance),
    ...(answer >= 3 ? [whyNoSum(distance), whyNoDifference(trip, distance)] : []),
    ...(answer >= 4 ? [whyNotThree(distance)] : []),
  ];
}
