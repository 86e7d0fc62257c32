/** Why a board cannot be cleared, and what its hand lacks. */
import { createBudget, plural } from '@puzzles/engine/solver';
import { colorsOf, UNLIMITED, type ZumaPosition } from '../input/position';
import { countOf, type ZumaMove } from '../rules';
import { neededFor } from '../tuned/counts';
import type { Instance } from '../tuned/instance';
import { chartsFor } from '../tuned/chart/charts';
import { solveTuned } from '../tuned/solve';
import { flawOf } from './pairs';
import { EFFORT, fittingSplit, paddingOf, splitsCounting } from './splits';
import { ballsText, shortageText, sum } from './wording';

/** Each look at two colours fills a table, so with more colours than this there is none. */
const MAX_COLORS_IN_PAIRS = 6;
const MAX_SHORT_COLORS = 3;
/** Trying one more ball means solving again for each colour, which is too slow on a longer board. */
const MAX_BOARD_TO_TRY = 200;

/** A sentence for each colour that is short, wherever its balls lie. */
export function shortColors({ colors, counts, supply, runLength }: Instance): string[] {
  const sentences = counts.flatMap((count, color) => {
    const need = neededFor(count, runLength);
    if (need <= supply[color]) return [];
    return `To vanish, the ${count} ${colors[color]} on the board must get ${need} more from the hand, which has ${supply[color] || 'none'}.`;
  });
  return sentences.slice(0, MAX_SHORT_COLORS);
}

/** Two colours that each could do with the hand, but not both. */
function clashOfColors(instance: Instance): string | undefined {
  const { colors, supply } = instance;
  if (colors.length > MAX_COLORS_IN_PAIRS) return undefined;
  for (let a = 0; a < colors.length; a++) {
    for (let b = a + 1; b < colors.length; b++) {
      const need = splitsCounting(instance, [a, b]).total;
      const has = supply[a] + supply[b];
      if (need <= has) continue;
      return `${colors[a]} and ${colors[b]} are in each other's way: every split takes at least ${plural(need, 'ball')} of these two colours, and the hand has ${has || 'none'}.`;
    }
  }
  return undefined;
}

/** Why no split of the board can be played with this hand. */
export function whyNoSplit(instance: Instance): string {
  const table = splitsCounting(instance);
  const inHand = sum(instance.supply);
  if (table.total > inHand) {
    return `The cheapest way to split this board into such groups takes ${plural(table.total, 'ball')}, and the hand has ${inHand || 'none'}.`;
  }
  const cheapest = table.groups();
  const shortage = shortageText(paddingOf(cheapest, instance), instance);
  const split = shortage ? fittingSplit(table, inHand) : cheapest;
  if (typeof split !== 'string') {
    return `The hand is enough for such a split, but ${flawOf(split, instance, [])}. No split can be played with this hand.`;
  }
  const others =
    split === 'none' ? 'No other split fits the hand either' : 'No other can be played';
  return clashOfColors(instance) ?? `The cheapest split ${shortage}. ${others}.`;
}

/** A hand that would do: this one with a ball more, or else what an unlimited one spends. */
export function whatWouldDo(start: ZumaPosition, instance: Instance): string[] {
  const budget = createBudget(EFFORT);
  const palette = colorsOf(start.board);
  function solveWith(hand: string): readonly ZumaMove[] | undefined {
    const position = { ...start, hand, palette: hand === UNLIMITED ? palette : '' };
    const result = solveTuned(position, chartsFor(position, budget), budget, {});
    return result.status === 'solved' ? result.moves : undefined;
  }

  const free = solveWith(UNLIMITED);
  if (!free) return [];
  const mayLackOne = free.length <= start.hand.length + 1 && start.board.length <= MAX_BOARD_TO_TRY;
  for (const color of mayLackOne ? palette : '') {
    const moves = solveWith(start.hand + color);
    if (moves)
      return [`With one more ${color}, it could be cleared in ${plural(moves.length, 'move')}.`];
  }
  const spent = free.map(({ color }) => color).join('');
  const lacking = instance.supply.map((has, color) => countOf(spent, instance.colors[color]) - has);
  return [
    `With ${ballsText(lacking, instance)} more, it could be cleared in ${plural(free.length, 'move')}.`,
  ];
}
