/**
 * Gaussian elimination modulo 2, a row at a time. The function takes an item and its columns, where
 * a repeat cancels. If the item and some earlier ones cancel altogether, it returns them.
 */
export function createElimination<T>(
  columnCount: number,
): (item: T, columns: readonly number[]) => T[] | undefined {
  // A row is its columns, then one bit for each kept item that went into it. No more items are kept
  // than there are columns. The rows share one array, and the one after the last kept is being reduced.
  const words = (columnCount >> 5) + 1;
  const rows = new Int32Array(2 * words * (columnCount + 1));
  const rowEndingAt = new Int32Array(columnCount).fill(-1);
  const kept: T[] = [];

  return (item, columns) => {
    const row = 2 * words * kept.length;
    const items = row + words;
    rows.fill(0, row, items + words);
    for (const column of columns) rows[row + (column >> 5)] ^= 1 << column;
    // The last columns are the largest primes and the sparsest, so clearing them first fills least.
    for (let word = words - 1; word >= 0; word--) {
      while (rows[row + word] !== 0) {
        const column = 32 * word + 31 - Math.clz32(rows[row + word]);
        const pivot = rowEndingAt[column];
        if (pivot < 0) {
          rows[items + (kept.length >> 5)] ^= 1 << kept.length;
          rowEndingAt[column] = row;
          kept.push(item);
          return undefined;
        }
        for (let at = 0; at <= word; at++) rows[row + at] ^= rows[pivot + at];
        for (let at = 0; at <= kept.length >> 5; at++) rows[items + at] ^= rows[pivot + words + at];
      }
    }
    return [item, ...kept.filter((_, index) => (rows[items + (index >> 5)] >> index) & 1)];
  };
}
