/** Why a proved answer cannot be beaten, in sentences that a reader can check against the board. */
import { plural } from '@puzzles/engine/solver';
import { readPosition, type ZumaPosition } from '../input/position';
import { initialState, type ZumaMove } from '../rules';
import { instanceOf, type Instance } from '../tuned/instance';
import { groupsOf } from './groups';
import { flawOf, partedPairs, whyParted } from './pairs';
import { fittingSplit, paddingOf, splitsCounting } from './splits';
import { shortColors, whatWouldDo, whyNoSplit } from './unsolvable';
import { shortageText, sum } from './wording';

const groupRule = ({ runLength }: Instance): string =>
  `Balls vanish in one-colour groups that never cross, and the hand must fill each up to ${runLength}.`;

/** From the cheapest split up to the answer. The solution parts the pairs in `parted`. */
function whyNoFewer(instance: Instance, answer: number, parted: number[]): string[] {
  const table = splitsCounting(instance);
  const opening = `The cheapest way to split this board into such groups takes ${plural(table.total, 'ball')}`;
  if (table.total === answer) return [`${opening}, so no solution is shorter.`];

  const closing = `Every split that can be played with this hand takes at least ${answer}.`;
  const cheapest = table.groups();
  const shortage = shortageText(paddingOf(cheapest, instance), instance);
  if (!shortage) return [`${opening}, but ${flawOf(cheapest, instance, parted)}.`, closing];

  const tooDear = `${opening}, but it ${shortage}.`;
  const split = fittingSplit(table, answer - 1);
  if (split === 'unknown') return [tooDear, `With this hand, every way takes at least ${answer}.`];
  if (split === 'none') {
    return [tooDear, `The cheapest that fits the hand takes ${answer}, so no solution is shorter.`];
  }
  const balls = plural(sum(paddingOf(split, instance)), 'ball');
  return [`A split of ${balls} fits the hand, but ${flawOf(split, instance, parted)}.`, closing];
}

export function explain(
  position: ZumaPosition,
  answer: number,
  moves: readonly ZumaMove[] = [],
): string[] {
  if (answer === 0) return ['The board is empty before the first move.'];
  const start = initialState(readPosition(position));
  const instance = instanceOf(start);
  if (answer < 0) {
    const short = shortColors(instance);
    const why = short.length > 0 ? short : [groupRule(instance), whyNoSplit(instance)];
    return [...why, ...whatWouldDo(start, instance)];
  }
  const groups = groupsOf(start, moves).map(({ indices }) => indices);
  const parted = partedPairs(groups, instance);
  return [
    groupRule(instance),
    ...whyNoFewer(instance, answer, parted),
    ...whyParted(start, instance, { answer, parted }),
  ];
}
