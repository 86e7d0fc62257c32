const BLOCKS = 4096;

/** Sorts `items` in place by the top 12 bits of their keys: a counting sort. A short list is left alone. */
export function sortRoughly<T>(items: T[], keyOf: (item: T) => number, keyRange: number): void {
  if (items.length < BLOCKS) return;
  const unsorted = items.slice();
  const blocks = new Uint16Array(items.length);
  const places = new Int32Array(BLOCKS + 1);
  for (let index = 0; index < items.length; index++) {
    blocks[index] = (BLOCKS * keyOf(items[index])) / keyRange;
    places[blocks[index] + 1]++;
  }
  for (let block = 1; block < BLOCKS; block++) places[block] += places[block - 1];
  for (let index = 0; index < items.length; index++)
    items[places[blocks[index]]++] = unsorted[index];
}
