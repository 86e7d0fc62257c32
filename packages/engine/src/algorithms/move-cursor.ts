const NO_MOVES: readonly never[] = [];

/** Reads a state's moves one at a time. An array is read by index, which beats its iterator. */
export class MoveCursor<M> {
  current = undefined as M;
  private list: readonly M[] = NO_MOVES;
  private index = 0;
  private iterator: Iterator<M> | undefined = undefined;

  reset(moves: Iterable<M>): void {
    const isList = Array.isArray(moves);
    this.list = isList ? (moves as M[]) : NO_MOVES;
    this.iterator = isList ? undefined : moves[Symbol.iterator]();
    this.index = 0;
  }

  /** Makes the next move `current`, if there is one. */
  advance(): boolean {
    if (this.index < this.list.length) {
      this.current = this.list[this.index++];
      return true;
    }
    return this.iterator !== undefined && this.pull(this.iterator);
  }

  private pull(iterator: Iterator<M>): boolean {
    const next = iterator.next();
    if (next.done) this.iterator = undefined;
    else this.current = next.value;
    return !next.done;
  }
}
