/**
 * What a case *needs*: the traits that every one of its shortest solutions has. A program that never
 * finds a solution with such a trait gets the case wrong, whatever else it does.
 */
import { reached, when } from '../../../suite/src';
import { freeRange, isWithin, type Game, type Range } from '../../src/judge/game';
import { isSquare } from '../../src/mistakes/flaw';

/** A case with more shortest solutions than this needs little, and is slow to grade. */
const MOST_SOLUTIONS = 100;

/** Every way from `from` to `goal` in exactly `count` rolls. */
function* ways(from: number, goal: number, count: number, range: Range): Generator<number[]> {
  const distance = Math.abs(goal - from);
  if (count === 1) {
    if (distance > 0 && isSquare(distance)) yield [goal - from];
    return;
  }
  const reach = Math.max(from - range[0], range[1] - from);
  const longestRoot = Math.min(Math.sqrt(reach), count === 2 ? (distance + 1) / 2 : Infinity);
  for (let root = 1; root <= longestRoot; root++) {
    for (let sign = 1; sign >= -1; sign -= 2) {
      const to = from + sign * root * root;
      if (!isWithin(to, range) || (count === 2 && !isSquare(Math.abs(goal - to)))) continue;
      for (const rest of ways(to, goal, count - 1, range)) yield [to - from, ...rest];
    }
  }
}

/** A roll is positive here if it goes in the direction from the start to the goal. */
function traitsOf(rolls: readonly number[], distance: number): string[] {
  const roots = rolls.map((roll) => Math.sqrt(Math.abs(roll)));
  const [shortest, longest] = [Math.min(...roots), Math.max(...roots)];
  const backs = rolls.filter((roll) => roll < 0).length;
  const greedy = Math.floor(Math.sqrt(distance));
  return [
    `${backs} rolls back`,
    ...when(backs > 0, 'a roll back'),
    ...rolls.flatMap((roll, index) => when(roll < 0, `roll ${index + 1} back`)),
    ...[
      ...when(shortest === 1, 'a roll of 1'),
      ...when(new Set(roots).size < roots.length, 'a roll repeated'),
      ...when(!roots.includes(greedy), 'not the longest roll that fits'),
      ...when(longest > greedy, 'a roll longer than the distance'),
      ...when(longest > greedy + 1, 'more than the least overshoot'),
      ...when(longest === greedy, 'the longest roll that fits'),
      ...reached('shortest root', shortest, [2, 10, 100, 200, 215]),
      ...reached('longest root', longest, [10, 32, 100, 200, 256, 300, 316, 317, 46_341, 49_995]),
      ...reached('roots apart', longest - shortest, [2, 3, 10, 100]),
    ].map((trait) => `${backs > 0 ? 'turning' : 'straight'}, ${trait}`),
  ];
}

/** What a solvable case needs. With an open side, three rolls can be had in endless ways. */
export function needsOf(game: Game, answer: number): string[] {
  const { start, goal } = game;
  const range = freeRange(game);
  if (answer === 1 || (answer > 2 && !range.every(Number.isFinite))) return [];
  let needs: string[] | undefined;
  let count = 0;
  for (const rolls of ways(start, goal, answer, range)) {
    if (++count > MOST_SOLUTIONS) return [];
    const forwards = rolls.map((roll) => roll * Math.sign(goal - start));
    const traits = traitsOf(forwards, Math.abs(goal - start));
    needs = needs?.filter((trait) => traits.includes(trait)) ?? traits;
  }
  return needs ?? [];
}
