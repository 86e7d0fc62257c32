/**
 * What a case *needs*: the traits that some move has in every one of its shortest solutions. A
 * program that never plays a move with such a trait gets the case wrong, whatever else it does.
 */
import { searchAll } from '@puzzles/engine';
import { reached, when } from '../../../suite/src';
import { colorsOf } from '../../src/input/position';
import { reversed } from '../../src/judge/disguise';
import type { Game } from '../../src/judge/game';
import { ballsNeeded, clears, flawedProblem, rowOf, RUN_LENGTH } from '../../src/mistakes/flaw';
import type { Flaw, Move, State } from '../../src/mistakes/flaw';
import { countOf, settle } from '../../src/rules';

/** A case with more shortest solutions than this needs little, and is slow to grade. */
const MOST_SOLUTIONS = 60n;

const runsIn = (balls: string): number => balls.match(/(.)\1*/g)?.length ?? 0;
const pairsIn = (balls: string): number => balls.match(/(.)\1/g)?.length ?? 0;

function kindOf(move: Move): string {
  if (move.kind !== 'join') return move.kind;
  return clears(move) ? 'clearing join' : 'quiet join';
}

function placeTraits({ before: { board }, index, kind }: Move, game: Game): string[] {
  const from = kind === 'split' ? index - 1 : index;
  const [left, right] = [runsIn(board.slice(0, from)), runsIn(board.slice(from)) - 1];
  return [
    `${Math.min(left, 3)} runs to the left`,
    `${Math.min(right, 3)} runs to the right`,
    ...reached('gap', index, [8, 12, 15, 16, 17, 18]),
    ...reached('gap from the right', board.length - index, [8, 12, 15, 16, 17, 18]),
    ...reached('board', board.length, [13, 15, 16, 17, 18, 19]),
    ...reached('balls gained', board.length - game.board.length, [1, 2, 3, 4]),
    ...reached('balls lost', game.board.length - board.length, [1, 4]),
  ];
}

function handTraits({ before: { board, hand }, color }: Move): string[] {
  const colors = colorsOf(hand).split('').sort();
  const canClear = colors.some((each) => board.includes(each + each));
  return [
    `${countOf(hand, color)} such balls in hand`,
    `${hand.length} balls in hand`,
    `${colors.length} colours in hand`,
    `${Math.min(countOf(board, color), 4)} such balls on the board`,
    `${colorsOf(board).length} colours on the board`,
    `${canClear ? 'some' : 'no'} pair can be cleared`,
    `${board.includes(color + color) ? 'some' : 'no'} pair of its colour`,
    `colour ${colors.indexOf(color) + 1} of the sorted hand`,
    `${hand.startsWith(color) ? '' : 'not '}the first ball of the hand`,
  ];
}

function historyTraits({ before, index, color }: Move, previous: Move): string[] {
  return [
    `after a ${kindOf(previous)}`,
    `after ${before.splits} splits`,
    `after ${previous.color === color ? 'the same' : 'another'} colour`,
    `${index < previous.index ? 'left' : 'right'} of the last move`,
    ...reached('gaps from the last move', Math.abs(index - previous.index), [3, 8]),
  ];
}

function splitTraits({ before: { board, hand }, index, color }: Move, game: Game): string[] {
  const pair = board[index];
  const [left, right] = [board.slice(0, index - 1), board.slice(index + 1)];
  const side = (name: string, outwards: string): string[] => [
    `${Math.min(pairsIn(outwards), 4)} pairs to the ${name}`,
    `${Math.min(countOf(outwards, pair), 3)} balls like the pair to the ${name}`,
    `${outwards.includes(color) ? 'some' : 'no'} ball of its colour to the ${name}`,
    `${outwards.startsWith(color) ? 'touches' : 'does not touch'} its colour on the ${name}`,
    `${/^(.)\1/.test(outwards) ? 'a' : 'no'} pair next on the ${name}`,
  ];
  return [
    ...side('left', reversed(left)),
    ...side('right', right),
    `${left.endsWith(color) || right.startsWith(color) ? 'touches' : 'does not touch'} its colour`,
    `between ${left.at(-1) === right.at(0) ? 'equal' : 'unequal'} balls`,
    `${Math.min(countOf(board, pair), 8)} balls like the pair on the board`,
    `${countOf(hand, pair)} balls like the pair in hand`,
    `${(left + ' ' + right).includes(pair + pair) ? 'a' : 'no'} second such pair`,
    `colour ${game.board.includes(color) ? 'on' : 'not on'} the given board`,
    ...when(game.board.includes(color) && !board.includes(color), 'colour gone from the board'),
    `${countOf(board + hand, color)} such balls in all`,
    ...when(!board.includes(color), `a new colour beside ${colorsOf(board).length}`),
    ...when(
      !board.includes(color + color),
      `no pair of its colour, ${countOf(hand, color)} in hand`,
    ),
    `${pairsIn(board)} pairs`,
    `${index % 2 === 0 ? 'even' : 'odd'} gap`,
    `${Math.min(countOf(board, color), 3)} such balls on the board, ${countOf(hand, color)} in hand`,
    `pair ${game.board.includes(board.slice(Math.max(0, index - 2), index + 2)) ? 'as given' : 'in new company'}`,
    `board of ${Math.min(board.length, 12)}`,
  ];
}

function cascadeTraits(move: Move): string[] {
  const { waves } = settle(rowOf(move), RUN_LENGTH);
  const traits = waves.slice(1).flatMap(({ board, index, length }, before) => {
    const fromLeft = waves[before].index - index;
    const ends = [index === 0 ? 'left' : [], index + length === board.length ? 'right' : []].flat();
    const wave = `wave ${before + 2}`;
    return [wave, `${wave} of ${fromLeft}+${length - fromLeft}`, `${wave} at ends: ${ends.join()}`];
  });
  const seam = waves.at(-1)?.index ?? 0;
  const leavesPair = seam > 0 && move.board[seam - 1] === move.board[seam];
  return leavesPair ? [...traits, `leaves a pair after wave ${waves.length}`] : traits;
}

function colorTraits({ before: { board, hand }, index, color, kind }: Move): string[] {
  return [
    color,
    `${color} of ${countOf(hand, color)} in hand`,
    ...(kind === 'split' ? [`${color} in ${board[index]}`] : []),
    ...(board.includes(color) ? [] : [`${color} not on the board`]),
    ...(index === 0 ? [`${color} at the left end`] : []),
    ...(kind === 'join' && runsIn(board.slice(index)) === 1 ? [`${color} at the right end`] : []),
  ];
}

/** Each trait alone, and together with the number of the move. `&` marks the second kind. */
function crossed(move: Move, traits: readonly string[]): string[] {
  const kind = kindOf(move);
  const number = `${kind} as move ${move.before.played + 1}`;
  return [number, ...traits.flatMap((trait) => [`${kind}: ${trait}`, `${number} & ${trait}`])];
}

function traitsOf(move: Move, game: Game): string[] {
  return [
    ...colorTraits(move).map((trait) => `${kindOf(move)}: ${trait}`),
    ...crossed(move, [
      ...placeTraits(move, game),
      ...handTraits(move),
      ...(move.kind === 'split' ? splitTraits(move, game) : cascadeTraits(move)),
    ]),
  ];
}

/** The traits that lie in the order of a solution's moves. */
function orderTraits(moves: readonly Move[], { board, hand }: Game): string[] {
  const splits = moves.filter(({ kind }) => kind === 'split').length;
  const colors = `${colorsOf(board).length} colours on the board and ${colorsOf(hand).length} in hand`;
  return [
    ...when(splits > 1, `${splits} splits with ${colors}`),
    `moves: ${moves.map(kindOf).join(', ')}`,
    `plays ${new Set(moves.map(({ color }) => color)).size} colours in ${moves.length} moves`,
    ...moves.slice(1).flatMap((move, at) => crossed(move, historyTraits(move, moves[at]))),
  ];
}

function lowerBound({ board, hand }: State): number {
  const isShort = (color: string): boolean => countOf(board + hand, color) < RUN_LENGTH;
  if (colorsOf(board).split('').some(isShort)) return Infinity;
  return board === '' ? 0 : Math.max(1, ballsNeeded(board));
}

/** What a solvable case needs. Solutions with strays count only if there are no others. */
export function needsOf(game: Game, answer: number): string[] {
  const allows: Flaw['allows'] = (move) => move.before.played < answer - 1 || clears(move);
  const problem = { ...flawedProblem(game, { allows }), heuristic: lowerBound };
  const all = searchAll(problem, { maxDepth: answer });
  if (all.status !== 'solved') return ['stray'];
  if (all.count > MOST_SOLUTIONS) return [];
  // Solutions share most of their moves.
  const known = new Map<Move, Set<string>>();
  function traitSet(move: Move): Set<string> {
    const traits = known.get(move) ?? new Set(traitsOf(move, game));
    known.set(move, traits);
    return traits;
  }
  return [...all.solutions]
    .map((moves) => [new Set(orderTraits(moves, game)), ...moves.map(traitSet)])
    .reduce<string[]>((needs, sets, index) => {
      if (index === 0) return sets.flatMap((traits) => [...traits]);
      return needs.filter((trait) => sets.some((traits) => traits.has(trait)));
    }, []);
}
