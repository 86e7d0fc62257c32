/** The measures of a case, which programs work their limits out from. */
import type { Field } from '@puzzles/engine';
import { typedField } from '@puzzles/engine/solver';

export interface Measures {
  /** The fields that are one number. */
  numbers: [name: string, value: number][];
  /** The fields that are lists or strings. `width` is the longest item's length, or 0 if items have none. */
  lists: { name: string; length: number; width: number; isGrid: boolean; cells: unknown[] }[];
}

const itemsOf = (value: unknown): unknown[] | undefined =>
  typeof value === 'string' ? value.split('') : Array.isArray(value) ? value : undefined;

export function measuresOf(fields: readonly Field[], position: object): Measures {
  const measures: Measures = { numbers: [], lists: [] };
  for (const field of fields) {
    const { name } = field;
    const value: unknown = Reflect.get(position, name);
    if (typeof value === 'number') measures.numbers.push([name, value]);
    const items = itemsOf(value);
    if (!items) continue;
    const cells: unknown[] = [];
    let width = 0;
    for (const item of items) {
      const row = typeof value === 'string' ? undefined : itemsOf(item);
      width = Math.max(width, row?.length ?? 0);
      for (const cell of row ?? [item]) cells.push(cell);
    }
    const isGrid = typedField(field)?.rectangular ?? false;
    measures.lists.push({ name, length: items.length, width, isGrid, cells });
  }
  return measures;
}

const MOST_NUMBERS = 4;

/** The lone numbers of a case, and the sum of each two. */
export function sumsOf({ numbers }: Measures): [name: string, value: number][] {
  return numbers
    .slice(0, MOST_NUMBERS)
    .flatMap(([name, value], index, all) => [
      [name, value],
      ...all.slice(0, index).map(([other, more]) => [`${other} + ${name}`, more + value]),
    ]) as [string, number][];
}

/** What a limit in a program is likely to be, by what it is called. */
export function yardsticksOf(measures: Measures): Map<string, number> {
  const yardsticks = new Map(sumsOf(measures));
  for (const [name, value] of measures.numbers) yardsticks.set(`twice ${name}`, 2 * value);
  if (measures.numbers.length > 2) {
    const total = measures.numbers.reduce((sum, [, value]) => sum + value, 0);
    yardsticks.set(measures.numbers.map(([name]) => name).join(' + '), total);
  }
  for (const { name, length, width, isGrid, cells } of measures.lists) {
    yardsticks.set(`the length of ${name}`, length);
    if (!isGrid) continue;
    yardsticks.set(`the rows and columns of ${name} together`, length + width);
    yardsticks.set(`the number of cells in ${name}`, cells.length);
  }
  return yardsticks;
}
