import type { Instance } from '../tuned/instance';
import type { SplitGroup } from '../tuned/splits/table';

/** Clearing `group` brings the balls at `left` and `right` together, and that spoils their groups. */
export interface Clash {
  group: SplitGroup;
  left: number;
  right: number;
}

/** Clears the groups of a split while that is safe, and returns where it then gets stuck, if it does. */
export function firstClash(split: readonly SplitGroup[], instance: Instance): Clash | undefined {
  const groupAt: SplitGroup[] = [];
  for (const group of split) for (const place of group.members) groupAt[place] = group;
  const row = [...groupAt.keys()];

  /** How many balls of one group lie in a row from `index`, going one way. */
  function runFrom(index: number, step: number): number {
    let length = 0;
    while (groupAt[row[index + step * length]] === groupAt[row[index]]) length++;
    return length;
  }

  function isSafe(index: number, length: number): boolean {
    if (index === 0 || index + length === row.length) return true;
    const [left, right] = [groupAt[row[index - 1]], groupAt[row[index + length]]];
    if (left !== right) return left.color !== right.color;
    const joined = runFrom(index - 1, -1) + runFrom(index + length, 1);
    return joined < instance.runLength || joined === left.members.length;
  }

  let clash: Clash | undefined;
  for (let index = 0; index < row.length;) {
    const group = groupAt[row[index]];
    const length = runFrom(index, 1);
    const isWhole = length === group.members.length;
    if (isWhole && isSafe(index, length)) {
      row.splice(index, length);
      clash = undefined;
      index = 0;
    } else {
      if (isWhole) clash ??= { group, left: row[index - 1], right: row[index + length] };
      index += length;
    }
  }
  return clash;
}
