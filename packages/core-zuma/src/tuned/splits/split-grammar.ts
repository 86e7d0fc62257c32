import { close, member, type Grammar } from '../chart/tasks';

/** Splits, colour by colour. They know no walls, so there are few tasks. */
export const splitGrammar: Grammar = (tasks, { length, left, members }, i, limit) => {
  const { row, splits, supply, edge } = tasks;
  const j = i + length;
  const capacity = 2 * splits.runLength - 2;
  const color = members === 0 ? row.balls[i] : left;
  const rest = (p: number) => tasks.finish(p + 1, j, color, edge, members + 1, capacity);
  if (members === 0) return [member(color, 0, undefined, rest(i))];

  const padding = Math.max(0, splits.runLength - members);
  const rules =
    padding <= supply[color] ? [close(color, padding, tasks.clear(i, j, edge, edge))] : [];
  for (let p = i; p < j && members < capacity; p++) {
    if (row.balls[p] === color && tasks.cost(i, p) + splits.joined(row, p, j, members) <= limit) {
      rules.push(member(color, 0, tasks.clear(i, p, edge, edge), rest(p)));
    }
  }
  return rules;
};
