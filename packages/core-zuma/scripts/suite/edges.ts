/** Goals about a case as a whole: the edges of LeetCode's limits, and what tempts a shortcut. */
import { reached, when } from '../../../suite/src';
import { colorsOf, JUDGE } from '../../src/input/position';
import type { Game } from '../../src/judge/game';
import { workload } from '../../src/judge/workload';
import { anyWaves } from '../../src/mistakes/cascades';
import { RUN_LENGTH, solveFlawed, type Flaw } from '../../src/mistakes/flaw';
import { countOf } from '../../src/rules';
import { findMinStep } from '../../src/solve';

/** Goals that take further searches are looked for only in cases up to this workload. */
const MOST_WORK = 25_000;

/** How many balls of each colour, most first: `311` for RRRYB. */
const countsOf = (balls: string): string =>
  Array.from(colorsOf(balls), (color) => countOf(balls, color))
    .sort((a, b) => b - a)
    .join('');

function sizeGoals({ board, hand }: Game, answer: number): string[] {
  const outcome = answer < 0 ? 'unsolvable' : 'solvable';
  const isFull = board.length === JUDGE.board;
  const isExtreme = hand.length === 1 || hand.length === JUDGE.hand;
  return [
    `answer ${answer} with ${hand.length} in hand`,
    ...when(answer > 0, `solvable board of ${board.length}`),
    ...when(answer > 0 || hand.length === JUDGE.hand, `${outcome}, a hand of ${countsOf(hand)}`),
    `${outcome} with ${colorsOf(board).length} colours`,
    ...when(isFull, `full board, answer ${answer}`),
    ...when(isFull, `full board, ${outcome}, ${colorsOf(hand).length} colours in hand`),
    ...when(isFull && isExtreme, `full board, ${outcome}, ${hand.length} in hand`),
    ...when(board.length <= 2, `${countsOf(board)} on the board, ${outcome}`),
    ...when(board.length === 1 && isExtreme, `one ball, ${outcome}, ${hand.length} in hand`),
  ];
}

/** Solvable cases that look hopeless, or that hold more than they need. */
function solvableGoals({ board, hand }: Game, answer: number): string[] {
  const colors = colorsOf(board).split('');
  const lacking = colors.filter((color) => !hand.includes(color));
  const runs = board.match(/(.)\1*/g) ?? [];
  const singles = runs.filter((run) => run.length === 1).length;
  const isScattered = colorsOf(hand).length < (hand.match(/(.)\1*/g)?.length ?? 0);
  return [
    `solvable, ${lacking.length} colours not in hand`,
    `solvable, ${runs.length} runs`,
    ...reached(`answer ${answer}, runs`, runs.length, [5, 7, 9, 10, 11, 12]),
    `solvable, ${singles} single balls`,
    `solvable, ${colors.length} colours, answer ${answer}`,
    ...lacking.map((color) => `solvable, ${countOf(board, color)} balls of a colour not in hand`),
    ...lacking.map((color) => `solvable, no ${color} in hand`),
    ...colors.map((color) => `solvable, ${countOf(board + hand, color)} of a colour in all`),
    ...Array.from(colorsOf(hand), (color) => [
      ...when(countOf(hand, color) >= 4, `solvable, ${countOf(hand, color)} ${color} in hand`),
      ...when(!board.includes(color) && answer < hand.length, `solvable, spare ${color}`),
    ]).flat(),
    ...when(singles === runs.length, `solvable, no pair, answer ${answer}`),
    ...when(isScattered, `solvable, equal balls apart in the hand, answer ${answer}`),
    ...when(board.length === JUDGE.board, `solvable full board from ${board[0]}`),
    ...when(board.length === JUDGE.board, `solvable full board to ${board[board.length - 1]}`),
  ];
}

/** Unsolvable cases that look solvable. */
function unsolvableGoals({ board, hand }: Game): string[] {
  const hasEnough = Array.from(colorsOf(board)).every(
    (color) => countOf(board + hand, color) >= RUN_LENGTH,
  );
  const helpers = Array.from(colorsOf(board + hand)).filter(
    (color) => workload({ board, hand }) <= MOST_WORK && findMinStep(board, hand + color) > 0,
  );
  return [
    ...when(hasEnough, `unsolvable with enough of each colour, ${hand.length} in hand`),
    ...helpers.flatMap((color) => [
      `one ${color} short`,
      `one ball short, ${countOf(hand, color)} such in hand`,
      `one ball short, ${hand.length} in hand`,
    ]),
  ];
}

const joinsOnly: Flaw['allows'] = ({ kind }) => kind === 'join';

/** Cases on which a simpler game has a solution too, but of another length. */
function temptations(game: Game, answer: number): string[] {
  const flaws: [string, Flaw][] = [];
  if (answer > 0) flaws.push(['with joins alone', { allows: joinsOnly }]);
  if (workload(game) <= MOST_WORK) {
    flaws.push(['if a run could wait', { allows: joinsOnly, cascade: anyWaves }]);
  }
  return flaws.flatMap(([name, flaw]) => {
    const other = solveFlawed(game, flaw)?.length ?? answer;
    return when(other !== answer, `answer ${answer}, but ${other} ${name}`);
  });
}

export function edgesOf(game: Game, answer: number): string[] {
  return [
    ...sizeGoals(game, answer),
    ...(answer < 0 ? unsolvableGoals(game) : solvableGoals(game, answer)),
    ...temptations(game, answer),
  ].map((goal) => `edge: ${goal}`);
}
