import type { Member, Plan } from './plan';
import type { Way } from '../chart/tasks';

/** The plan that a way of clearing a stretch spells out. */
export function readPlan(way: Way | undefined): Plan | undefined {
  if (!way?.rule) return undefined;
  return readGroup(way.rule.color, readPlan(way.first), way.rule.balls > 0, way.second);
}

function readGroup(
  color: number,
  before: Plan | undefined,
  fromHand: boolean,
  rest: Way | undefined,
): Plan {
  const members: Member[] = [{ gap: undefined, fromHand }];
  let way = rest;
  for (; way?.rule && way.rule.kind !== 'close'; way = way.second) {
    const isFromHand = way.rule.balls > 0;
    if (way.rule.kind === 'member')
      members.push({ gap: readPlan(way.first), fromHand: isFromHand });
    else members[members.length - 1].standIn = readGroup(color, undefined, isFromHand, way.first);
  }
  return { color, before, members, after: readPlan(way?.second) };
}

/** The balls that a way takes from the hand, by colour. */
export function usageOf(root: Way, colors: number): number[] {
  const usage = new Array<number>(colors).fill(0);
  const stack: (Way | undefined)[] = [root];
  while (stack.length > 0) {
    const way = stack.pop();
    if (!way?.rule) continue;
    usage[way.rule.color] += way.rule.balls;
    stack.push(way.first, way.second);
  }
  return usage;
}
