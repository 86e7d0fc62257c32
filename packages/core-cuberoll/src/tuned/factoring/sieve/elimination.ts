/**
 * Gaussian elimination modulo 2, a row at a time. The function takes an item and its columns, where
 * a repeat cancels. If the item and some earlier ones cancel altogether, it returns them.
 */
export function createElimination<T>(
  columnCount: number,
): (item: T, columns: readonly number[]) => T[] | undefined {
  // A row is its columns, then one bit for each kept item that went into it.
  const words = (columnCount >> 5) + 1;
  const rowEndingAt = new Array<Int32Array | undefined>(columnCount).fill(undefined);
  const kept: T[] = [];

  return (item, columns) => {
    const row = new Int32Array(words + (kept.length >> 5) + 1);
    for (const column of columns) row[column >> 5] ^= 1 << column;
    // The last columns are the largest primes and the sparsest, so clearing them first fills least.
    for (let word = words - 1; word >= 0; word--) {
      while (row[word] !== 0) {
        const column = 32 * word + 31 - Math.clz32(row[word]);
        const pivot = rowEndingAt[column];
        if (!pivot) {
          row[words + (kept.length >> 5)] ^= 1 << kept.length;
          rowEndingAt[column] = row;
          kept.push(item);
          return undefined;
        }
        for (let at = 0; at <= word; at++) row[at] ^= pivot[at];
        for (let at = words; at < pivot.length; at++) row[at] ^= pivot[at];
      }
    }
    return [item, ...kept.filter((_, index) => (row[words + (index >> 5)] >> index) & 1)];
  };
}
