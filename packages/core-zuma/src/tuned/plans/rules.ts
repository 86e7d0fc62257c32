/**
 * The recurrence of recurrence.ts as rules for the chart, under the same four names. What is added is
 * the split bound, which keeps most rules from ever being listed.
 */
import { close, member, NO_WALL, STAND_IN_END } from '../chart/tasks';
import type { Rule, Task, Tasks } from '../chart/tasks';
import type { PlanKind } from './plan';

/** A task in its place on the board, `[i, j)`, and the rules listed for it so far. */
interface RuleList {
  tasks: Tasks;
  task: Task;
  i: number;
  j: number;
  limit: number;
  kind: PlanKind;
  rules: Rule[];
}

/** Whether this kind of plan may have a separator of `color` at gap `p`. */
function allowsSeparator({ tasks, task, i, j, kind }: RuleList, p: number, color: number): boolean {
  if (kind === 'barePlan' || tasks.supply[color] === 0) return false;
  if (kind === 'anyPlan') return true;
  const { balls } = tasks.table.instance;
  const before = p > i ? balls[p - 1] : task.left;
  const after = p < j ? balls[p] : task.right;
  return before === after && before !== NO_WALL && before !== color;
}

/** A group that vanished last between the walls would take along one of its own colour. */
const mayVanishLast = ({ task, kind }: RuleList, color: number): boolean =>
  kind === 'loosePlan' || (color !== task.left && color !== task.right);

/** The task that is left after ball `p` joins the group, if it may cost at most `limit`. */
function restAfterBall(
  list: RuleList,
  p: number,
  capacity: number,
  limit: number,
): Task | undefined {
  const { tasks, task, j } = list;
  if (tasks.table.costIfJoined(p, j, task.members) > limit) return undefined;
  const color = tasks.table.instance.balls[p];
  const group = { color, members: task.members + 1, capacity, allowsStandIn: false };
  const rest = tasks.finish(p + 1, j, task.right, group);
  return rest.lower <= limit ? rest : undefined;
}

/** The same for a separator at gap `p`, whose own price counts towards `limit`. */
function restAfterSeparator(
  list: RuleList,
  p: number,
  { color, capacity }: { color: number; capacity: number },
  limit: number,
): Task | undefined {
  const { tasks, task, j, kind } = list;
  const { table } = tasks;
  const members = task.members + 1;
  const left = limit - table.prices.each[color];
  if (table.cost(j, p) - table.saving(color, members) > left) return undefined;
  if (!allowsSeparator(list, p, color)) return undefined;
  const group = { color, members, capacity, allowsStandIn: kind === 'anyPlan' };
  const rest = tasks.finish(p, j, task.right, group);
  return rest.lower <= left ? rest : undefined;
}

/** Picks the first member of the group that vanishes last, which is like neither wall. */
function clear(list: RuleList): void {
  const { tasks, task, i, j, limit, rules } = list;
  const { left } = task;
  const { table } = tasks;
  const { balls, runLength } = table.instance;
  const capacity = runLength - 1;
  const cuts = table.cuts(i, j, limit);
  for (let index = 0; index < cuts.length; index++) {
    const p = cuts[index];
    const limitAfter = limit - table.cost(i, p);
    if (p < j && mayVanishLast(list, balls[p])) {
      const rest = restAfterBall(list, p, capacity, limitAfter);
      if (rest) rules.push(member(balls[p], 0, tasks.clear(i, p, left, balls[p]), rest));
    }
    for (let color = 0; color < tasks.supply.length; color++) {
      if (!mayVanishLast(list, color)) continue;
      const rest = restAfterSeparator(list, p, { color, capacity }, limitAfter);
      if (rest) rules.push(member(color, 1, tasks.clear(i, p, left, color), rest));
    }
  }
}

/** Picks the next member at `p`: right after the last one, or across a gap that holds a plan. */
function join(list: RuleList, p: number, hasGap: boolean, capacity: number): void {
  const { tasks, task, i, j, limit, rules } = list;
  const color = task.left;
  const limitAfter = limit - (hasGap && p === i ? tasks.wedgePrice : tasks.table.cost(i, p));
  if (limitAfter < 0) return;
  const isAlike = p < j && tasks.table.instance.balls[p] === color;
  const fromBoard = isAlike && restAfterBall(list, p, capacity, limitAfter);
  const fromHand = restAfterSeparator(list, p, { color, capacity }, limitAfter);
  if (!fromBoard && !fromHand) return;
  const gap = hasGap ? tasks.clear(i, p, color, color) : undefined;
  if (fromBoard) rules.push(member(color, 0, gap, fromBoard));
  if (fromHand) rules.push(member(color, 1, gap, fromHand));
}

/**
 * A group of `runLength` or more vanishes when a gap inside it closes, with fewer than `runLength`
 * on each side. So a gap that holds a plan, while the group is short, raises its capacity.
 */
function finish(list: RuleList): void {
  const { tasks, task, i, j, limit, rules } = list;
  const { left: color, right, members } = task;
  const { table } = tasks;
  const { runLength } = table.instance;
  const padding = Math.max(0, runLength - members);
  if (padding <= tasks.supply[color] && (right !== STAND_IN_END || i === j)) {
    rules.push(close(color, padding, tasks.clear(i, j, color, right)));
  }
  if (members < task.capacity) join(list, i, false, task.capacity);
  const capacity = padding > 0 ? members + runLength - 1 : task.capacity;
  if (members >= capacity) return;
  const cuts = table.cuts(i, j, limit + table.saving(color, members));
  for (let index = 0; index < cuts.length; index++) join(list, cuts[index], true, capacity);
}

/** Gives the separator that was just placed a stand-in, which covers `[i, end)`. */
function afterSeparator({ tasks, task, i, j, limit, rules }: RuleList): void {
  const { left: color, right, members, capacity } = task;
  const { table } = tasks;
  const { balls, runLength } = table.instance;
  const group = { color, members, capacity, allowsStandIn: false };
  const fromBoard = { color, members: 1, capacity: runLength - 1, allowsStandIn: false };
  const fromHand = { color, members: 1, capacity: runLength - 1, allowsStandIn: true };
  for (const end of table.cuts(i, j, limit + table.saving(color, members))) {
    const limitAfter = limit - table.cost(i, end);
    const second = tasks.finish(end, j, right, group);
    if (second.lower > limitAfter) continue;
    if (end > i && balls[i] === color) {
      const first = tasks.finish(i + 1, end, STAND_IN_END, fromBoard);
      rules.push({ kind: 'standIn', color, balls: 0, first, second });
    }
    const first = tasks.finish(i, end, STAND_IN_END, fromHand);
    rules.push({ kind: 'standIn', color, balls: 1, first, second });
  }
}

/** The rules for `task` in this kind of plan. It may leave out any that must cost over `limit`. */
export function planRules(tasks: Tasks, task: Task, limit: number, kind: PlanKind): Rule[] {
  const i = tasks.startOf(task);
  const list: RuleList = { tasks, task, i, j: i + task.length, limit, kind, rules: [] };
  if (task.members === 0) clear(list);
  else finish(list);
  if (task.allowsStandIn) afterSeparator(list);
  return list.rules;
}
