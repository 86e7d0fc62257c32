/** The orders in which programs try their moves, each as the hooks of a flaw. */
import { reversed } from '../judge/disguise';
import type { Game } from '../judge/game';
import type { Flaw, Insertion } from './flaw';

export const sorted = ({ hand }: Game): string => hand.split('').sort().join('');
const sortedBackwards = (game: Game): string => reversed(sorted(game));

const byColor = (insertions: Insertion[]): Insertion[] =>
  insertions.sort((a, b) => a.before.hand.indexOf(a.color) - b.before.hand.indexOf(b.color));
const fromRight = (insertions: Insertion[]): Insertion[] =>
  insertions.sort((a, b) => b.index - a.index);

const byColorFromRight = (insertions: Insertion[]): Insertion[] => byColor(fromRight(insertions));

const inOrders = (orders: Flaw['order'][], hands: Flaw['hand'][], strays: boolean): Flaw[] =>
  orders.flatMap((order) => hands.map((hand) => ({ order, hand, strays })));

/**
 * Either loop outside, the gaps from either end, and the colours in three orders. Programs that try
 * strays are slow to run, so they come only in the usual orders.
 */
export const ORDERS: readonly Flaw[] = [
  ...inOrders(
    [undefined, byColor, fromRight, byColorFromRight],
    [undefined, sorted, sortedBackwards],
    false,
  ),
  ...inOrders([undefined, byColor], [undefined, sorted], true),
];

/** Fewer orders, for the rarer programs. */
export const USUAL_ORDERS: readonly Flaw[] = [
  ...inOrders([undefined], [undefined], false),
  ...inOrders([byColor], [undefined, sorted, sortedBackwards], false),
  ...inOrders([undefined, byColor], [undefined], true),
];

/** For programs that sort the hand. */
export const SORTED_ORDERS: readonly Flaw[] = inOrders([undefined, byColor], [sorted], false);

/** Published programs with a lossy key often leave out splits too, or those after the first move. */
export const JOINS_ONLY = [undefined, byColor].map((order): Flaw => ({
  order,
  allows: ({ kind }) => kind === 'join',
}));
export const FIRST_SPLITS_ONLY: Flaw = {
  order: byColorFromRight,
  hand: sortedBackwards,
  allows: ({ kind, before }) => kind === 'join' || before.played === 0,
};
