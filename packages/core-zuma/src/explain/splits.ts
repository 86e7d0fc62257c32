/** The splits that a reason speaks of. */
import { createBudget, untilHalted } from '@puzzles/engine/solver';
import { Fitter } from '../tuned/hand/fitter';
import type { Instance } from '../tuned/instance';
import { groupsOfSplit, splitForest } from '../tuned/splits/split-forest';
import { SplitTable, type SplitGroup } from '../tuned/splits/table';

/** A reason is a courtesy, so each part of it may take only so much work. */
export const EFFORT = { maxNodes: 20_000 };

/** The table in which a ball of `colors` (default: any) costs 1, whether the hand has it or not. */
export function splitsCounting(instance: Instance, colors?: readonly number[]): SplitTable {
  const balls = instance.supply.map((_, color) => Number(colors?.includes(color) ?? true));
  const each = [...balls, ...balls.map(() => 0)];
  return new SplitTable(instance, { base: 1, each, surcharges: 0 }, createBudget());
}

/** The balls that a split takes from the hand, by colour. */
export function paddingOf(split: readonly SplitGroup[], { supply, runLength }: Instance): number[] {
  const padding = supply.map(() => 0);
  for (const { color, members } of split) padding[color] += Math.max(0, runLength - members.length);
  return padding;
}

/** The cheapest split that fits a finite hand in at most `atMost` balls. `table` counts all balls. */
export function fittingSplit(table: SplitTable, atMost: number): SplitGroup[] | 'none' | 'unknown' {
  const budget = createBudget(EFFORT);
  const fitter = new Fitter(table.instance, budget);
  return untilHalted<SplitGroup[] | 'none' | 'unknown'>(
    () => {
      for (let moves = table.total; moves <= atMost; moves++) {
        const tree = fitter.find(splitForest(table, moves, budget).forest, moves);
        if (tree) return groupsOfSplit(tree, table.instance);
      }
      return 'none';
    },
    () => 'unknown',
  );
}
