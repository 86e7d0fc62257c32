import { Halt } from '@puzzles/engine/solver';
import { logOf } from '../arithmetic/roots';
import type { Power } from './factoring/factorization';

/** A divisor of some number m, and its `offset`: the logarithm of `value / √m`. */
export interface Divisor {
  value: bigint;
  offset: number;
}

/** Far more than a quarter of the factors of any 100-digit number can make. */
const MAX_LISTED = 2 ** 18;

/** Every divisor of the product of `powers`, in rising order. */
function listDivisors(powers: readonly Power[]): Divisor[] {
  let divisors: Divisor[] = [{ value: 1n, offset: 0 }];
  for (const { base, exponent } of powers) {
    if (divisors.length * (exponent + 1) > MAX_LISTED) throw new Halt('maxStates');
    const longer: Divisor[] = [];
    for (let times = 0, power = 1n; times <= exponent; times++, power *= base) {
      const shift = (times - exponent / 2) * logOf(base);
      for (const { value, offset } of divisors) {
        longer.push({ value: value * power, offset: offset + shift });
      }
    }
    divisors = longer.sort((a, b) => a.offset - b.offset);
  }
  return divisors;
}

/** A place in a stream of divisors. The value is made only on demand, as few are ever needed. */
export interface Entry {
  offset: number;
  row: Divisor;
  column: Divisor;
}

/**
 * The divisors of the product of two groups of powers, in rising order from offset `from`: each call
 * returns the next. They are the cells of a multiplication table, and a heap holds one cell of each
 * row, so memory grows only as the square root of their number.
 */
export function streamDivisors(
  [rowPowers, columnPowers]: readonly (readonly Power[])[],
  from: number,
): () => Entry | undefined {
  const rows = listDivisors(rowPowers);
  const columns = listDivisors(columnPowers);
  const columnOf = new Int32Array(rows.length);
  const offsetAt = (row: number): number =>
    columnOf[row] < columns.length ? rows[row].offset + columns[columnOf[row]].offset : Infinity;
  for (let row = 0, column = columns.length; row < rows.length; row++) {
    while (column > 0 && rows[row].offset + columns[column - 1].offset >= from) column--;
    columnOf[row] = column;
  }

  // A sorted array is a heap. The extra key is a sentinel for a last child that has no sibling.
  const heap = Int32Array.from(rows.keys()).sort((a, b) => offsetAt(a) - offsetAt(b) || 0);
  const keys = new Float64Array(heap.length + 1).fill(Infinity);
  heap.forEach((row, slot) => (keys[slot] = offsetAt(row)));

  return () => {
    if (keys[0] === Infinity) return undefined;
    const row = heap[0];
    const entry = { offset: keys[0], row: rows[row], column: columns[columnOf[row]++] };
    const key = offsetAt(row);
    let slot = 0;
    for (let child = 1; child < heap.length; slot = child, child = 2 * slot + 1) {
      child += Number(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[slot] = keys[child];
      heap[slot] = heap[child];
    }
    keys[slot] = key;
    heap[slot] = row;
    return entry;
  };
}
