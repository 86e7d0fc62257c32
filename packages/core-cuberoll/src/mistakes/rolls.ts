/** Mistakes in which rolls are tried, and how many. */
import type { Mistake } from '@puzzles/engine';
import { distanceOf, freeRange, isOpen, type Game, type Range } from '../judge/game';
import type { Flaw, Roll } from './flaw';
import { answerWith, leavingOut, listRolls, shownSolution, type Model } from './model';
import { stretch, WINDOWS } from './windows';

const INT_MAX = 2 ** 31 - 1;

/** The free cells on the roomier side of the stretch. */
function roomOf(game: Game): number {
  const [[low, high], [first, last]] = [freeRange(game), stretch(game)];
  return Math.max(first - low, high - last);
}

/** The free cells that are also in `window`. */
function within(window: (game: Game) => Range): Flaw {
  return {
    range(game) {
      const [[low, high], [first, last]] = [freeRange(game), window(game)];
      return [Math.max(low, first), Math.min(high, last)];
    },
  };
}

/** The stretch from the start to the goal, with everything beyond the cell `end`. */
const stretchAndBeyond = (end: 'start' | 'goal'): Flaw =>
  within((game) => {
    const [low, high] = stretch(game);
    return game[end] === low ? [-Infinity, high] : [low, Infinity];
  });

const isForward = ({ by }: Roll, { start, goal }: Game): boolean => by > 0 === goal > start;

const isGreedy = ({ from, by }: Roll, { goal }: Game): boolean =>
  by === Math.sign(goal - from) * Math.floor(Math.sqrt(Math.abs(goal - from))) ** 2;

/** A program that finds the right answer, and then reports what `report` makes of it. */
function reporting(report: (answer: number, game: Game) => number): Model {
  return {
    answer: (game) => report(answerWith(game, {}), game),
    explain(game, moves) {
      const rolls = shownSolution(game, moves);
      return `Here the shortest solution, ${listRolls(rolls)}, has ${rolls.length} rolls.`;
    },
  };
}

const OUTSIDE = 'a roll that leaves the stretch from the start to the goal';

export const ROLL_MISTAKES: readonly Mistake<Game>[] = [
  {
    name: 'never-overshoots',
    description: 'The code probably keeps the cube between the start and the goal.',
    versions: [leavingOut(within(stretch), OUTSIDE)],
  },
  {
    name: 'forward-only',
    description: 'The code probably only adds squares up, so the cube never turns round.',
    versions: [
      leavingOut({ ...within(stretch), allows: isForward }, 'a roll past the goal or away from it'),
    ],
  },
  {
    name: 'one-side-only',
    description:
      'The code probably uses the room beyond the goal or that behind the start, but not both.',
    versions: [
      leavingOut(stretchAndBeyond('goal'), 'a roll that ends behind the start'),
      leavingOut(stretchAndBeyond('start'), 'a roll past the goal'),
    ],
  },
  {
    name: 'greedy',
    description: 'The code probably always takes the longest roll that does not pass the goal.',
    versions: [leavingOut({ ...within(stretch), allows: isGreedy }, 'another roll')],
  },
  {
    name: 'two-rolls-only',
    description: 'The code probably gives up when two rolls are not enough.',
    versions: [
      reporting((answer) => (answer > 2 ? -1 : answer)),
      reporting((answer, game) => (answer > 2 && isOpen(game) ? -1 : answer)),
    ],
  },
  {
    name: 'never-four',
    description: 'The code probably takes it that no case needs four rolls.',
    versions: [3, -1].map((instead) => reporting((answer) => (answer > 3 ? instead : answer))),
  },
  {
    name: 'room-means-three',
    description: 'The code probably takes it that three rolls always do when there is some room.',
    versions: [10, 50].map((enough) =>
      reporting((answer, game) => (answer > 3 && roomOf(game) >= enough ? 3 : answer)),
    ),
  },
  {
    name: 'open-side-means-two',
    description:
      'The code probably takes it that two rolls always do when one side has no hole, which is false for some distances of the form 4k + 2.',
    versions: [reporting((answer, game) => (isOpen(game) ? Math.min(answer, 2) : answer))],
  },
  {
    name: 'open-side-means-three',
    description:
      'The code probably takes it that a distance of the form 4k + 2 needs three rolls when one side has no hole, and overlooks sums of two squares.',
    versions: [
      reporting((answer, game) =>
        answer === 2 && isOpen(game) && distanceOf(game) % 4 === 2 ? 3 : answer,
      ),
    ],
  },
  {
    name: 'small-window',
    description:
      'The code probably searches only a window, fixed or around the case, although the board has no end.',
    versions: [
      ...WINDOWS.map((window) => ({
        ...leavingOut(within(window), 'a roll that goes further out'),
        family: 'window',
      })),
      ...[316, 1000].map((longestRoot) =>
        leavingOut({ longestRoot }, 'a longer roll than it tries'),
      ),
    ],
  },
  {
    name: 'cells-in-32-bits',
    description: 'The code probably keeps cells or rolls within 32 bits.',
    versions: [
      leavingOut(
        within(() => [-INT_MAX - 1, INT_MAX]),
        'a roll that needs more bits',
      ),
    ],
  },
];
