/**
 * Cases on which a visited set loses because its key leaves out all or part of the hand. They are the
 * rarest of all, and each fails only in some orders of the moves, so they get a search of their own.
 */
import type { Random } from '@puzzles/engine';
import { championsOf, cover, explore, when, type Candidate } from '../../../suite/src';
import { colorsOf, JUDGE } from '../../src/input/position';
import { disguised, reversed } from '../../src/judge/disguise';
import type { Game } from '../../src/judge/game';
import { mutated } from '../../src/judge/mutate';
import { workload } from '../../src/judge/workload';
import { solveFlawed, type Flaw, type State } from '../../src/mistakes/flaw';
import { PART_OF_HAND } from '../../src/mistakes/keys';
import { ORDERS } from '../../src/mistakes/orders';
import { countOf } from '../../src/rules';
import { answerOf, KNOWN, shapeOf } from './games';

const COUNT = 16;
const STEPS = 40_000;
const MOST_WORK = 360_000;
/** How many shapes of each key are tried in how many disguises. */
const SHAPES = 5;
const DISGUISES = 6;

/** Each key keeps more than the first, so a case that defeats it is likely to defeat the first too. */
const KEYS: Record<string, (state: State) => string> = {
  board: ({ board }) => board,
  moves: ({ board, played }) => `${board} ${played}`,
  colours: ({ board, hand }) => `${board} ${colorsOf(hand).split('').sort().join('')}`,
  ...PART_OF_HAND,
};

/** A clash goes to the state that comes first, so one of two opposite orders shows it. */
const OPPOSITES: readonly Flaw[] = [{}, { order: (insertions) => insertions.reverse() }];

const inOrderOf = (colors: string, hand: string): string =>
  Array.from(colors, (color) => color.repeat(countOf(hand, color))).join('');

/** The catalogue's orders, and more orders of the colours, which no version samples. */
const ALL_ORDERS: readonly Flaw[] = [
  ...ORDERS,
  ...ORDERS.filter(({ hand, strays }) => !hand && !strays).flatMap(({ order }): Flaw[] => [
    { order, hand: ({ hand }) => reversed(hand) },
    { order, hand: ({ hand }) => inOrderOf(reversed(colorsOf(hand)), hand) },
    { order, hand: ({ hand }) => inOrderOf(JUDGE.colors, hand) },
  ]),
];

const loses = (game: Game, answer: number, flaw: Flaw): boolean =>
  solveFlawed(game, flaw)?.length !== answer;

function grade(game: Game): Candidate<Game> {
  const cost = workload(game);
  // Two hands can differ only if there are two colours.
  const answer = cost > MOST_WORK || colorsOf(game.hand).length < 2 ? -1 : answerOf(game);
  const goals: string[] = [];
  for (const [name, key] of answer < 3 ? [] : Object.entries(KEYS)) {
    const orders = OPPOSITES.filter((order) => loses(game, answer, { ...order, key })).length;
    if (orders === 0 && goals.length === 0) break;
    const traits = [`answer ${answer}`, `${game.board.length} balls`, shapeOf(game).split(' ')[1]];
    goals.push(...traits.flatMap((trait) => when(orders > 0, `${name}: ${orders}, ${trait}`)));
  }
  return { value: game, goals, cost };
}

/** Its goals are the keys and orders that it defeats. A new shape is worth a little too. */
function gradeInAllOrders(game: Game): Candidate<Game> {
  const answer = answerOf(game);
  const goals = Object.entries(KEYS).flatMap(([name, key]) =>
    ALL_ORDERS.flatMap((order, index) =>
      when(loses(game, answer, { ...order, key }), `${name} in order ${index}`),
    ),
  );
  const spares = goals.map((goal) => `${goal} & ${game.board.length} ${answer}`);
  return { value: game, goals: [...goals, ...spares], cost: Math.log(workload(game)) };
}

/** Cases that between them defeat each key in each order, several times over. */
export function findClashes(random: Random): Game[] {
  const pool = [
    ...explore({
      seeds: KNOWN,
      budget: STEPS,
      random,
      mutate: (game) => mutated(random, game),
      key: shapeOf,
      grade,
    }),
  ];
  const shapes = Object.keys(KEYS).flatMap((name) => {
    const defeating = pool.filter(({ goals }) => goals.some((goal) => goal.startsWith(name)));
    console.error(`${defeating.length} cases defeat the key "${name}".`);
    return championsOf(defeating).slice(0, SHAPES);
  });
  const graded = [...new Set(shapes)].flatMap(({ value }) =>
    Array.from({ length: DISGUISES }, () => gradeInAllOrders(disguised(random, value))),
  );
  const worth = (goal: string, met: number): number =>
    goal.includes('&') ? Number(met === 0) / 50 : 1 / 3 ** met;
  return cover([], graded, COUNT, worth).map(({ value }) => value);
}
