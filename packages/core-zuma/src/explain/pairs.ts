/** Reasons that are about pairs: equal balls side by side, which vanish together unless parted. */
import { createBudget, plural, untilHalted } from '@puzzles/engine/solver';
import { colorsOf, UNLIMITED, type ZumaPosition } from '../input/position';
import { usageOf } from '../tuned/hand/usage';
import { instanceOf, type Instance } from '../tuned/instance';
import { chartsFor } from '../tuned/chart/charts';
import { cheapestPlanBound, findPlan, plannerFor, splitBound } from '../tuned/planner';
import type { SplitGroup } from '../tuned/splits/table';
import { firstClash } from './order';
import { EFFORT } from './splits';
import { listed, pairText, placesText, shortageText } from './wording';

/** The first ball of each pair that `groups` part. A group is a list of places on the board. */
export function partedPairs(groups: readonly (readonly number[])[], { board }: Instance): number[] {
  return groups
    .flatMap((places) =>
      places.filter((at) => board[at] === board[at + 1] && !places.includes(at + 1)),
    )
    .sort((a, b) => a - b);
}

/** What stands in the way of playing a split. `spared` are pairs that can be parted after all. */
export function flawOf(split: readonly SplitGroup[], instance: Instance, spared: number[]): string {
  const parted = partedPairs(
    split.map(({ members }) => members),
    instance,
  );
  const pair = parted.find((index) => !spared.includes(index)) ?? parted.at(0);
  if (pair === undefined) {
    const clash = firstClash(split, instance);
    const stuck = 'its groups have no order to vanish in';
    if (!clash) return stuck;
    const { group, left, right } = clash;
    return (
      `${stuck}. Clearing the ${placesText(group.members, instance)} joins the ` +
      `${placesText([left, right], instance)} into a run that is not one of those groups`
    );
  }
  return (
    `it parts the pair ${pairText(pair, instance)}. A pair vanishes together unless a ball ` +
    'from the hand goes between, and that ball must then vanish too'
  );
}

/** What goes wrong if no ball ever separates others; nothing, if that does as well or is unknown. */
function withoutSeparators(start: ZumaPosition, answer: number): string | undefined {
  const budget = createBudget(EFFORT);
  const withHand = plannerFor(start, chartsFor(start, budget));
  if (findPlan(withHand, 'barePlan', answer).plan) return undefined;
  const free = { ...start, hand: UNLIMITED, palette: colorsOf(start.board) };
  const charts = chartsFor(free, budget);
  const planner = plannerFor(free, charts);
  const moves = cheapestPlanBound(planner, 'barePlan', { from: splitBound(planner), to: Infinity });
  const { plan } = findPlan(planner, 'barePlan', moves);
  if (!plan) return undefined;
  const takes = `takes ${plural(plan.moves, 'move')} at best`;
  if (plan.moves > answer) return takes;
  const instance = instanceOf(start, charts.start.colors);
  const taken = usageOf(plan, instance.supply.length).slice(0, instance.supply.length);
  return `${takes}, but it ${shortageText(taken, instance)}`;
}

/** Why the `parted` pairs of a best solution are no whim, if they are not. */
export function whyParted(
  start: ZumaPosition,
  instance: Instance,
  { answer, parted }: { answer: number; parted: readonly number[] },
): string[] {
  if (parted.length === 0) return [];
  const otherwise = untilHalted(
    () => withoutSeparators(start, answer),
    () => undefined,
  );
  if (!otherwise) return [];
  const pairs = listed(parted.map((index) => pairText(index, instance)));
  return [
    `The solution parts the ${parted.length === 1 ? 'pair' : 'pairs'} ${pairs}.`,
    `Putting balls only beside their own colour will not do. That way ${otherwise}.`,
  ];
}
