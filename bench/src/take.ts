/** The first `count` of the items that `isWanted` accepts. The items may be endless. */
export function take<T>(
  items: Iterable<T>,
  count: number,
  isWanted: (item: T) => boolean = () => true,
): T[] {
  const taken: T[] = [];
  for (const item of items) if (isWanted(item) && taken.push(item) === count) break;
  return taken;
}
