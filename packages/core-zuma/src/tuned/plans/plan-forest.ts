/** The forest of all the plans within a limit on the price. Its nodes are the chart's tasks. */
import type { Chart } from '../chart/chart';
import type { Rule, Task } from '../chart/tasks';
import { NOTHING, type Forest } from '../hand/forest';
import { ForestBuilder } from '../hand/forest-builder';

/** A task that lies in a plan within the limit. */
interface Reached {
  task: Task;
  node: number;
  /** The most that its own tree may cost. */
  limit: number;
  edges: { rule: Rule; first: Reached | undefined; second: Reached | undefined }[];
  isWaiting: boolean;
  visit: 'notYet' | 'open' | 'done';
}

/** Whether some tree that starts with `rule` costs at most `limit`. If so, its tasks are solved. */
function isWithin(chart: Chart, rule: Rule, limit: number): boolean {
  const { first, second } = rule;
  if (chart.lowerOf(rule) > limit) return false;
  if (first && !chart.cheapest(first, first.lower + limit - chart.lowerOf(rule))) return false;
  return !second || !!chart.cheapest(second, second.lower + limit - chart.lowerOf(rule));
}

/** Goes from long tasks to short ones, so that most know their final limit before they are listed. */
function reach(chart: Chart, root: Task, rootLimit: number): Reached {
  const reached = new Map<Task, Reached>();
  const waiting: Reached[][] = [];
  function allow(task: Task, limit: number): Reached {
    let entry = reached.get(task);
    if (!entry) {
      const node = NOTHING + 1 + reached.size;
      entry = { task, node, limit: -1, edges: [], isWaiting: false, visit: 'notYet' };
      reached.set(task, entry);
    }
    if (limit > entry.limit) {
      entry.limit = limit;
      if (!entry.isWaiting) (waiting[root.length - task.length] ??= []).push(entry);
      entry.isWaiting = true;
    }
    return entry;
  }

  const top = allow(root, rootLimit);
  for (let shorterBy = 0; shorterBy <= root.length; shorterBy++) {
    for (const entry of waiting[shorterBy] ?? []) {
      const { task, limit } = entry;
      entry.isWaiting = false;
      entry.edges = [];
      const rules = chart.rulesFor(task, limit).filter((rule) => isWithin(chart, rule, limit));
      for (const rule of rules) {
        const slack = limit - chart.lowerOf(rule);
        const first = rule.first && allow(rule.first, rule.first.lower + slack);
        const second = rule.second && allow(rule.second, rule.second.lower + slack);
        entry.edges.push({ rule, first, second });
      }
    }
  }
  return top;
}

/** Depth first, so that each task comes after its parts unless they form a cycle. */
function inPostOrder(top: Reached): { order: Reached[]; hasCycle: boolean } {
  const order: Reached[] = [];
  let hasCycle = false;
  const stack = [top];
  function push(part: Reached | undefined): void {
    if (part?.visit === 'notYet') stack.push(part);
    else if (part?.visit === 'open') hasCycle = true;
  }
  for (let entry = stack.pop(); entry; entry = stack.pop()) {
    if (entry.visit === 'open') {
      entry.visit = 'done';
      order.push(entry);
    } else if (entry.visit === 'notYet') {
      entry.visit = 'open';
      stack.push(entry);
      for (const { first, second } of entry.edges) {
        push(first);
        push(second);
      }
    }
  }
  return { order, hasCycle };
}

/** The chart must have found a tree for `root` within `limit`. */
export function planForest(chart: Chart, root: Task, limit: number): Forest {
  const top = reach(chart, root, limit);
  const { order, hasCycle } = inPostOrder(top);
  const builder = new ForestBuilder();
  let lastNode = NOTHING;
  for (const { node, edges } of order.reverse()) {
    lastNode = Math.max(lastNode, node);
    for (const { rule, first, second } of edges) {
      builder.add(node, rule, first?.node ?? NOTHING, second?.node ?? NOTHING);
    }
  }
  return builder.finish(top.node, lastNode + 1, hasCycle);
}
