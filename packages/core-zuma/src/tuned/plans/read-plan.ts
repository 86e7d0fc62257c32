import type { Tree } from '../chart/tree';
import type { Member, Plan } from './plan';

/** The plan that a tree of choices spells out. */
export function readPlan(tree: Tree | undefined): Plan | undefined {
  return tree && readGroup(tree, readPlan(tree.first), tree.second);
}

/** `opening` chose the group's first member, and `rest` holds the choices after it. */
function readGroup(opening: Tree, before: Plan | undefined, rest: Tree | undefined): Plan {
  const members: Member[] = [{ gap: undefined, fromHand: opening.balls > 0 }];
  let tree = rest;
  for (; tree && tree.kind !== 'close'; tree = tree.second) {
    if (tree.kind === 'member')
      members.push({ gap: readPlan(tree.first), fromHand: tree.balls > 0 });
    else members[members.length - 1].standIn = readGroup(tree, undefined, tree.first);
  }
  return { color: opening.color, before, members, after: readPlan(tree?.second) };
}
