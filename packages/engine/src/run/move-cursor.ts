import { checkedList } from '../forms/bad-values';

const NO_MOVES: readonly never[] = [];

/** Reads a state's moves one at a time. An array is read by index, which beats its iterator. */
export class MoveCursor<M> {
  move = undefined as M;
  private list: readonly M[] = NO_MOVES;
  private index = 0;
  private iterator: Iterator<M> | undefined = undefined;

  /** Begins on a new list. The last one must have ended, or been closed. */
  open(moves: Iterable<M>): void {
    this.index = 0;
    if (Array.isArray(moves)) this.list = moves as M[];
    else this.openLazy(moves);
  }

  /** Goes on to the next `move`, if there is one. */
  next(): boolean {
    if (this.index < this.list.length) {
      this.move = this.list[this.index++];
      return true;
    }
    return this.iterator !== undefined && this.pull(this.iterator);
  }

  /** `next`, but false for a lazy list. */
  nextInArray(): boolean {
    if (this.index >= this.list.length) return false;
    this.move = this.list[this.index++];
    return true;
  }

  /** Whether the list is an iterator that has not ended. */
  isLazy(): boolean {
    return this.iterator !== undefined;
  }

  /** Gives up the rest of the list, as `break` does in a loop: a generator runs its `finally`. */
  close(): void {
    const { iterator } = this;
    this.iterator = undefined;
    this.list = NO_MOVES;
    iterator?.return?.();
  }

  private openLazy(moves: Iterable<M>): void {
    this.list = NO_MOVES;
    this.iterator = checkedList('moves', moves)[Symbol.iterator]();
  }

  private pull(iterator: Iterator<M>): boolean {
    // An iterator that has thrown or ended must not be closed.
    this.iterator = undefined;
    const next = iterator.next();
    if (next.done) return false;
    this.iterator = iterator;
    this.move = next.value;
    return true;
  }
}
