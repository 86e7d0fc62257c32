/** Later items are not kept, so each reader gets different ones. */
const MOST_KEPT = 100_000;

/** Lets any number of readers go through a stream, in turn or at once. Each item is made only once. */
export function replayable<T>(stream: AsyncIterator<T>): () => AsyncGenerator<T, void> {
  const kept: Promise<IteratorResult<T>>[] = [];
  return async function* () {
    for (let index = 0; ; index++) {
      const next = await (index < MOST_KEPT ? (kept[index] ??= stream.next()) : stream.next());
      if (next.done) return;
      yield next.value;
    }
  };
}

/** The next items that are wanted, up to `count`. It leaves the stream open, so that more can follow. */
export async function* take<T>(
  stream: AsyncIterator<T>,
  count: number,
  isWanted: (item: T) => boolean,
): AsyncGenerator<T, void> {
  for (let taken = 0; taken < count;) {
    const next = await stream.next();
    if (next.done) return;
    if (!isWanted(next.value)) continue;
    taken++;
    yield next.value;
  }
}

/** Calls `make` when it is first needed. */
export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}
