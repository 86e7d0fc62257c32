/** The ways to build a plan. The split bound keeps most of them from ever being listed. */
import { close, member, type Grammar, type Rule, type Task, type Tasks } from '../chart/tasks';

/**
 * A `barePlan` has no separators. In a `simplePlan` they only split pairs and have no stand-ins,
 * which makes it simple to play. `anyPlan` is the widest kind, and so the one that gives a bound.
 */
export type PlanKind = 'barePlan' | 'simplePlan' | 'anyPlan';

/** A task in its place on the board, `[i, j)`, and the rules found for it so far. */
interface Site {
  tasks: Tasks;
  task: Task;
  i: number;
  j: number;
  limit: number;
  kind: PlanKind;
  rules: Rule[];
}

/** The colour on both sides of gap `p`, if they are alike; else -1. */
function pairAt({ tasks, task, i, j }: Site, p: number): number {
  const { balls } = tasks.row;
  const color = p > i ? balls[p - 1] : task.left;
  return color === (p < j ? balls[p] : task.right) ? color : -1;
}

/** The most that `members` of an open group can save the stretch after them: a ball each. */
function saving({ splits }: Tasks, color: number, members: number): number {
  return splits.prices[color] * Math.min(members, splits.runLength - 1);
}

/** What is left after ball `p` joins the group, if that might fit in `room`. */
function afterBall(
  { tasks, task, j }: Site,
  p: number,
  capacity: number,
  room: number,
): Task | undefined {
  if (tasks.splits.joined(tasks.row, p, j, task.members) > room) return undefined;
  return tasks.finish(p + 1, j, tasks.row.balls[p], task.right, task.members + 1, capacity);
}

/** What is left after a separator at gap `p` joins the group, if the two might fit in `room`. */
function afterSeparator(
  site: Site,
  p: number,
  color: number,
  capacity: number,
  room: number,
): Task | undefined {
  const { tasks, task, j, kind } = site;
  if (kind === 'barePlan' || tasks.supply[color] === 0) return undefined;
  if (kind === 'simplePlan' && (pairAt(site, p) < 0 || pairAt(site, p) === color)) return undefined;
  const members = task.members + 1;
  const price = tasks.splits.prices[color];
  if (price + tasks.cost(p, j) - saving(tasks, color, members) > room) return undefined;
  const rest = tasks.finish(p, j, color, task.right, members, capacity, kind === 'anyPlan');
  return price + rest.lower <= room ? rest : undefined;
}

/** Picks the first member of the group that vanishes last, which is like neither wall. */
function openGroup(site: Site): void {
  const { tasks, task, i, j, rules } = site;
  const { left, right } = task;
  const capacity = tasks.splits.runLength - 1;
  for (let p = i; p <= j; p++) {
    const room = site.limit - tasks.cost(i, p);
    if (tasks.cost(p, j) > room) continue;
    const ball = p < j ? tasks.row.balls[p] : left;
    const rest = ball !== left && ball !== right && afterBall(site, p, capacity, room);
    if (rest) rules.push(member(ball, 0, tasks.clear(i, p, left, ball), rest));
    for (let color = 0; color < tasks.edge; color++) {
      const rest =
        color !== left && color !== right && afterSeparator(site, p, color, capacity, room);
      if (rest) rules.push(member(color, 1, tasks.clear(i, p, left, color), rest));
    }
  }
}

/** Picks the next member at `p`, right after the last one or across a gap that holds something. */
function addMember(site: Site, p: number, hasGap: boolean, capacity: number): void {
  const { tasks, task, i, j, rules } = site;
  const color = task.left;
  const room = site.limit - (hasGap && p === i ? tasks.leastGroup : tasks.cost(i, p));
  if (room < 0) return;
  const afterOwn = p < j && tasks.row.balls[p] === color && afterBall(site, p, capacity, room);
  const afterHand = afterSeparator(site, p, color, capacity, room);
  if (!afterOwn && !afterHand) return;
  const gap = hasGap ? tasks.clear(i, p, color, color) : undefined;
  if (afterOwn) rules.push(member(color, 0, gap, afterOwn));
  if (afterHand) rules.push(member(color, 1, gap, afterHand));
}

/**
 * A group of `runLength` or more vanishes when a gap inside it closes, with fewer than `runLength`
 * on each side. So a gap that holds something, while the group is short, raises its capacity.
 */
function continueGroup(site: Site): void {
  const { tasks, task, i, j } = site;
  const { left: color, right, members } = task;
  const { runLength } = tasks.splits;
  const padding = Math.max(0, runLength - members);
  if (padding <= tasks.supply[color] && (right !== tasks.flush || i === j)) {
    site.rules.push(close(color, padding, tasks.clear(i, j, color, right)));
  }
  if (members < task.capacity) addMember(site, i, false, task.capacity);
  const capacity = padding > 0 ? members + runLength - 1 : task.capacity;
  for (let p = i; p <= j && members < capacity; p++) addMember(site, p, true, capacity);
}

/** Gives the separator that was just placed a stand-in, which covers `[i, q)`. */
function addStandIns({ tasks, task, i, j, limit, rules }: Site): void {
  const { left: color, right, members, capacity } = task;
  for (let q = i; q <= j; q++) {
    const room = limit - tasks.cost(i, q);
    if (tasks.cost(q, j) - saving(tasks, color, members) > room) continue;
    const second = tasks.finish(q, j, color, right, members, capacity);
    if (second.lower > room) continue;
    for (let balls = q > i && tasks.row.balls[i] === color ? 0 : 1; balls <= 1; balls++) {
      const firstAt = 1 - balls;
      const first = tasks.finish(
        i + firstAt,
        q,
        color,
        tasks.flush,
        1,
        tasks.splits.runLength - 1,
        balls > 0,
      );
      rules.push({ kind: 'standIn', color, balls, first, firstAt, second });
    }
  }
}

export const planGrammar =
  (kind: PlanKind): Grammar =>
  (tasks, task, i, limit) => {
    const site: Site = { tasks, task, i, j: i + task.length, limit, kind, rules: [] };
    if (task.members === 0) openGroup(site);
    else continueGroup(site);
    if (task.vacant) addStandIns(site);
    return site.rules;
  };
