/**
 * What a split or a plan uses up, of two kinds of *resource*: the hand's balls of each colour, and
 * the groups of each colour. Groups are limited because each holds `runLength` balls or more.
 *
 * The limit on groups follows from the one on balls, yet it makes the priced bounds far stronger.
 * One more group usually takes `runLength` more balls, so a ball or two left in the hand are of no
 * use. A price on balls alone cannot show that.
 */
import type { Tree } from '../chart/tree';
import type { Instance } from '../instance';

/** An amount of each resource: the balls of each colour in turn, and then the groups of each. */
export type Amounts = readonly number[];

export const colorCountOf = (amounts: Amounts): number => amounts.length >> 1;

/** Where the groups of `color` stand in `amounts`. Its balls stand at `color`. */
export const groupIndex = (amounts: Amounts, color: number): number =>
  colorCountOf(amounts) + color;

/** The most of each resource that a solution can use. */
export function allowanceOf({ counts, supply, runLength }: Instance): Amounts {
  const groups = supply.map((balls, color) => Math.floor((counts[color] + balls) / runLength));
  return supply.concat(groups);
}

export function usageOf(root: Tree, colorCount: number): Amounts {
  const usage = new Array<number>(2 * colorCount).fill(0);
  const stack = [root];
  for (let tree = stack.pop(); tree; tree = stack.pop()) {
    usage[tree.color] += tree.balls;
    if (tree.kind === 'close') usage[groupIndex(usage, tree.color)]++;
    if (tree.first) stack.push(tree.first);
    if (tree.second) stack.push(tree.second);
  }
  return usage;
}

/** The colours of which `tree` takes more balls than the hand has. */
export function overspentBy(tree: Tree, supply: readonly number[]): number[] {
  const usage = usageOf(tree, supply.length);
  const overspent: number[] = [];
  for (let color = 0; color < supply.length; color++) {
    if (usage[color] > supply[color]) overspent.push(color);
  }
  return overspent;
}
