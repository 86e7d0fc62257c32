/** The forest of all the splits within a limit on the price. Its nodes are the table's cells. */
import { haltOn } from '@puzzles/engine/solver';
import type { Choice, Tree } from '../chart/tree';
import { NOTHING, type Forest } from '../hand/forest';
import { ForestBuilder } from '../hand/forest-builder';
import { priceOf } from '../hand/prices';
import type { Instance, Meter } from '../instance';
import { LAST, linkOf } from './links';
import type { SplitGroup, SplitTable } from './table';

/** `V(before, i, j)` of fill.ts, which lies in a split within the limit. */
interface Cell {
  node: number;
  j: number;
  before: number;
  /** The most that its own split may cost. */
  limit: number;
}

export interface SplitForest {
  forest: Forest;
  /** The link that each edge makes, by its `id`. */
  links: readonly number[];
}

/** @param keepsPairs Leaves out the splits that part a pair, and so need a separator. */
export function splitForest(
  table: SplitTable,
  limit: number,
  meter: Meter,
  keepsPairs = false,
): SplitForest {
  const { balls, runLength, supply } = table.instance;
  const largestGroup = 2 * runLength - 2;
  const wedges = supply
    .map((_, color): Choice => ({ kind: 'member', color, balls: runLength }))
    .filter(({ color }) => supply[color] >= runLength);
  const builder = new ForestBuilder();
  const links: number[] = [];
  const rows = Array.from(balls, () => new Map<number, Cell>());
  let nodeCount = NOTHING + 1;

  function allow(i: number, j: number, before: number, slack: number): number {
    if (i === j) return NOTHING;
    const key = j * largestGroup + before;
    let cell = rows[i].get(key);
    if (!cell) rows[i].set(key, (cell = { node: nodeCount++, j, before, limit: 0 }));
    cell.limit = Math.max(cell.limit, table.costIfJoined(i, j, before) + slack);
    return cell.node;
  }

  function addEdges(i: number, cell: Cell): void {
    const { node, j, before } = cell;
    const color = balls[i];
    const members = before + 1;
    const slackIfLast = cell.limit - table.closingPrice(color, members) - table.cost(i + 1, j);
    const mustStay = keepsPairs && balls[i + 1] === color;
    if (slackIfLast >= 0 && !mustStay) {
      const close: Choice = { kind: 'close', color, balls: Math.max(0, runLength - members) };
      builder.add(node, close, NOTHING, allow(i + 1, j, 0, slackIfLast));
      links.push(linkOf(i, LAST));
    }
    if (members === largestGroup) return;
    const member: Choice = { kind: 'member', color, balls: 0 };
    const end = mustStay ? Math.min(j, i + 2) : j;
    for (let p = table.nextAlike[i]; p < end; p = table.nextAlike[p]) {
      if (table.isClosedMiddle(i, p, members)) {
        addLink(i, p, cell, member, members + 1);
        for (const wedge of wedges) addLink(i, p, cell, wedge, members);
      } else {
        addLink(i, p, cell, member, members);
      }
    }
  }

  /** The edge by which the group of ball `i` goes on at `p`, if it is within the cell's limit. */
  function addLink(i: number, p: number, cell: Cell, choice: Choice, before: number): void {
    const { node, j } = cell;
    const parts = table.cost(i + 1, p) + table.costIfJoined(p, j, before);
    const slack = cell.limit - priceOf(choice, table.prices) - parts;
    if (slack < 0) return;
    builder.add(node, choice, allow(i + 1, p, 0, slack), allow(p, j, before, slack));
    links.push(linkOf(i, p));
  }

  // A cell's parts start further right, so its limit is final when its row comes up.
  const root = allow(0, balls.length, 0, limit - table.total);
  rows.forEach((row, i) => {
    for (const cell of row.values()) {
      const before = builder.size;
      addEdges(i, cell);
      haltOn(meter.expand(builder.size - before, builder.size));
    }
    row.clear();
  });
  return { forest: builder.finish(root, nodeCount, false), links };
}

/** The groups that a tree of this forest spells out. Each of its choices is about the next ball. */
export function groupsOfSplit(root: Tree, { balls }: Instance): SplitGroup[] {
  const groups: SplitGroup[] = [];
  const stack: { tree: Tree; open?: SplitGroup }[] = [{ tree: root }];
  for (let ball = 0, next = stack.pop(); next; ball++, next = stack.pop()) {
    const { kind, first, second } = next.tree;
    const group = next.open ?? { color: balls[ball], members: [] };
    if (!next.open) groups.push(group);
    group.members.push(ball);
    if (second) stack.push(kind === 'member' ? { tree: second, open: group } : { tree: second });
    if (first) stack.push({ tree: first });
  }
  return groups;
}
