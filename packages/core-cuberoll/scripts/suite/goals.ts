/** The goals that a case meets: what it needs, and which edges of the limits it touches. */
import { extremes, when } from '../../../suite/src';
import { JUDGE_MAX_CELL, JUDGE_MAX_HOLES } from '../../src/input/strict';
import { distanceOf, freeRange, type Game } from '../../src/judge/game';
import { isSquare } from '../../src/mistakes/flaw';
import { answerIn, answerOf, FOUR_ROLLS } from './games';
import { needsOf } from './needs';

function roomsOf(game: Game): [behind: number, beyond: number] {
  const { start, goal } = game;
  const [low, high] = freeRange(game);
  return start < goal ? [start - low, high - goal] : [high - start, goal - low];
}

/** Each trait alone, and together with each of the circumstances. `&` marks the second kind. */
const crossed = (traits: readonly string[], circumstances: readonly string[]): string[] =>
  traits.flatMap((trait) => [trait, ...circumstances.map((each) => `${trait} & ${each}`)]);

/** Where in the list the holes stand that decide the answer. */
function holeTraits(game: Game, answer: number): string[] {
  const { start, holes } = game;
  const rises = holes.slice(1).map((hole, index) => hole > holes[index]);
  const order = !rises.includes(false)
    ? 'ascending'
    : rises.includes(true)
      ? 'mixed'
      : 'descending';
  const count = holes.length === JUDGE_MAX_HOLES ? 'all' : Math.min(holes.length, 3);
  const [low, high] = freeRange(game);
  return holes.flatMap((hole, index) => {
    const isNearest = hole === low - 1 || hole === high + 1;
    if (!isNearest || answerOf({ ...game, holes: holes.toSpliced(index, 1) }) === answer) return [];
    const role = `${answer < 0 ? 'blocking' : 'deciding'} hole on the ${hole < start ? 'left' : 'right'}`;
    const place = index === 0 ? 'first' : index === holes.length - 1 ? 'last' : 'amid';
    return [
      `${role}, ${place} of ${count}`,
      ...when(holes.length > 2, `${role}, list ${order}`),
      ...when(hole <= 2 || hole >= JUDGE_MAX_CELL - 1, `${role} at ${hole}`),
      ...when(Math.abs(hole - start) === 1, `${role}, beside the start`),
      ...when(Math.abs(hole - game.goal) === 1, `${role}, beside the goal`),
    ];
  });
}

/** Whether one cell of room more or less changes the answer, and how far out the cube must go. */
function roomTraits(game: Game, answer: number): string[] {
  const distance = distanceOf(game);
  const rooms = roomsOf(game);
  const differsWith = (side: number, room: number): boolean =>
    answerIn(distance, side === 0 ? [room, rooms[1]] : [rooms[0], room]) !== answer;
  const [low, high] = freeRange(game);
  const isAtEnd = (side: number): boolean =>
    (side === 0) === game.start < game.goal ? low === 2 : high === JUDGE_MAX_CELL - 1;
  return ['behind', 'beyond'].flatMap((name, side) => {
    const room = rooms[side];
    if (room === Infinity) {
      const limits = [0, 1e3, 1e5, 1e6, 1e8, 6e8, 2 ** 31, 2.499e9];
      return limits.flatMap((limit) =>
        when(
          differsWith(side, limit),
          `over ${limit} cells ${name}, distance ${distance % 2} mod 2`,
        ),
      );
    }
    return [
      ...when(room > 0 && differsWith(side, room - 1), `answer ${answer} by the last cell ${name}`),
      ...when(
        room > 0 && isAtEnd(side) && differsWith(side, room - 1),
        `the last cell of all, ${name}`,
      ),
      ...when(differsWith(side, room + 1), `answer ${answer} for want of a cell ${name}`),
      ...[100, 1000, 10_000, 50_000].flatMap((limit) =>
        when(
          room > limit && differsWith(side, limit),
          `over ${limit} cells ${name}, before a hole`,
        ),
      ),
      ...when(differsWith(side, room + rooms[1 - side]), 'the two rooms do not add up'),
    ];
  });
}

/** The distances for which number theory has a special case. */
function distanceTraits(distance: number, answer: number): string[] {
  const withoutFours = (n: number): number => (n % 4 === 0 ? withoutFours(n / 4) : n);
  return [
    `answer ${answer}, distance ${distance % 8} mod 8`,
    ...when(distance <= 8, `distance ${distance}`),
    ...when(distance === 316 ** 2, 'the longest single roll'),
    ...when(distance === 316 ** 2 + 1, 'the longest roll, and one cell more'),
    ...when(distance >= JUDGE_MAX_CELL - 3, `distance ${distance}`),
    ...when(answer === 4 && distance === FOUR_ROLLS.at(-1), 'the longest distance of four rolls'),
    ...when(answer < 4 && FOUR_ROLLS.includes(distance), `answer ${answer}, four without room`),
    ...when(isSquare(distance / 2), 'twice a square'),
    ...when(isSquare(distance - 1), `answer ${answer}, a square and one`),
    ...when(isSquare(distance + 1), `answer ${answer}, a square less one`),
    ...when(withoutFours(distance) % 8 === 7, `answer ${answer}, no sum of three squares`),
  ];
}

/** Whether two squares with roots up to each limit add up to the distance in 32 bits. */
function overflowTraits(distance: number): string[] {
  const sum = 2 ** 32 + distance;
  let root = Math.ceil(Math.sqrt(sum / 2));
  while (root ** 2 < sum && !isSquare(sum - root ** 2)) root++;
  // A case that does not wrap tells an overflow from a wrong rule about remainders.
  if (root ** 2 >= sum)
    return [`no wrap, ${distance % 8} mod 8, ${String(distance).length} digits`];
  return [47_000, 50_000, 60_000].flatMap((limit) =>
    when(root <= limit, `two roots up to ${limit} wrap around`),
  );
}

export function goalsOf(game: Game): string[] {
  const { start, goal } = game;
  const answer = answerOf(game);
  const distance = distanceOf(game);
  const direction = start < goal ? 'rightwards' : 'leftwards';
  const scale = `${String(distance).length} digits`;
  const ends = Object.entries({ start, goal }).flatMap(([name, cell]) =>
    when(cell === 1 || cell === JUDGE_MAX_CELL, `${name} at ${cell}`),
  );
  if (answer < 0) {
    return [
      ...crossed([`blocked, ${scale}`, ...holeTraits(game, answer)], [direction]),
      ...when(isSquare(distance), `blocked, a square, ${direction}`),
      ...when(distance === JUDGE_MAX_CELL - 1, 'blocked from end to end'),
    ];
  }
  const [behind, beyond] = roomsOf(game);
  const sides =
    behind === Infinity ? 'open behind' : beyond === Infinity ? 'open beyond' : 'closed';
  const kind = `answer ${answer}, ${sides}`;
  const openness = sides === 'closed' ? sides : 'open';
  const needs = needsOf(game, answer).map((need) => `answer ${answer}, ${openness}, ${need}`);
  const distances = distanceTraits(distance, answer).map((trait) => `${trait}, ${openness}`);
  return [
    `${kind}, ${direction}`,
    `answer ${answer}, ${openness}, ${scale}`,
    `answer ${answer}, ${openness}, ${game.holes.length === JUDGE_MAX_HOLES ? 'all' : 'some'} holes`,
    ...when(sides !== 'closed', `${kind}, ${direction}, distance ${distance % 4} mod 4`),
    ...(answer === 3 && sides !== 'closed' ? overflowTraits(distance) : []),
    ...when(
      behind + distance + beyond === JUDGE_MAX_CELL - 3,
      `answer ${answer}, the widest range`,
    ),
    ...crossed([kind, ...distances], [direction, scale]),
    ...crossed(needs, [direction, scale]),
    ...crossed(
      roomTraits(game, answer).map((trait) => `${trait}, ${direction}`),
      [scale],
    ),
    ...crossed(holeTraits(game, answer), [direction]),
    ...crossed(ends, [kind]),
  ];
}

/**
 * A program may take a shortcut once the room or the distance passes some limit, so each answer is
 * kept where those are greatest. A distance that needs four rolls is most telling with the most room.
 */
export function scoresOf(game: Game): Record<string, number> {
  const answer = answerOf(game);
  const rooms = roomsOf(game);
  if (answer < 3 || rooms.includes(Infinity)) return {};
  const distance = distanceOf(game);
  const [narrow, wide] = rooms.toSorted((a, b) => a - b);
  const hasTwoRolls = distance % 4 !== 2;
  const traits = [
    `answer ${answer}`,
    ...when(answer === 3 && hasTwoRolls, 'two rolls with more room'),
  ];
  return {
    ...extremes(traits, { 'room on one side': wide, 'room on both sides': narrow }),
    ...extremes(when(answer === 4, `answer 4, ${String(distance).length} digits`), { room: wide }),
    ...extremes(when(answer === 4, 'answer 4'), { 'room for the distance': wide / distance }),
  };
}
