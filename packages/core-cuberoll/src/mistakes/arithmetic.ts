/** Mistakes in arithmetic. Only an open side leads to numbers that are large enough to show them. */
import type { Mistake } from '@puzzles/engine';
import { JUDGE_MAX_CELL } from '../input/strict';
import { distanceOf, isOpen, type Game } from '../judge/game';
import { isSquare, solveFlawed, type Flaw } from './flaw';
import { answerWith, listRolls, shownSolution, type Model } from './model';

/** With an open side, a program that tries roots up to `longestRoot` and cuts each sum to 32 bits. */
function wrapping(longestRoot: number): Model {
  const flaw: Flaw = { longestRoot, givesUp: true, land: (cell) => cell | 0 };
  const falseRolls = (game: Game): number[] | undefined =>
    solveFlawed({ start: 0, goal: distanceOf(game), holes: [-1] }, flaw);
  return {
    answer(game) {
      const right = answerWith(game, {});
      return right === 3 && isOpen(game) && falseRolls(game) ? 2 : right;
    },
    explain: (game) =>
      `Here rolls such as ${listRolls(falseRolls(game) ?? [])} add up to ${distanceOf(game)} only if the sum wraps around.`,
  };
}

/** With an open side, a program that takes `long² - distance` for a square if `passes` says so. */
function rounding(passes: (square: number, distance: number) => boolean): Model {
  function longRoll(game: Game): number | undefined {
    const distance = distanceOf(game);
    for (let root = Math.ceil(Math.sqrt(distance)); root <= JUDGE_MAX_CELL / 2; root++)
      if (passes(root * root, distance)) return root * root;
    return undefined;
  }
  return {
    answer(game) {
      const right = answerWith(game, {});
      if (right < 2 || !isOpen(game)) return right;
      const isSum =
        answerWith({ start: 0, goal: distanceOf(game), holes: [-1, distanceOf(game) + 1] }, {}) ===
        2;
      return isSum || longRoll(game) ? 2 : 3;
    },
    explain(game, moves) {
      const long = longRoll(game);
      return long
        ? `Here it takes ${long} - ${distanceOf(game)} for a square, which it is only after rounding.`
        : `Here the shortest solution, ${listRolls(shownSolution(game, moves))}, has numbers that a float cannot hold exactly.`;
    },
  };
}

const { fround } = Math;

export const ARITHMETIC_MISTAKES: readonly Mistake<Game>[] = [
  {
    name: 'overflow',
    description: 'The code probably cuts a square or a sum to 32 bits.',
    versions: [60_000, 50_001, 65_535, JUDGE_MAX_CELL].map(wrapping),
  },
  {
    name: 'float-precision',
    description:
      'The code probably keeps a square or its root in a 32-bit float, which loses digits.',
    versions: [
      rounding((square, distance) =>
        Number.isInteger(fround(Math.sqrt(fround(square - distance)))),
      ),
      rounding((square, distance) => isSquare(fround(square - distance))),
      rounding((square, distance) => isSquare(fround(fround(square) - distance))),
    ],
  },
];
