/**
 * Numbers stretches. If they go by their colours, what is known of one holds wherever it lies. A move
 * changes a board in one place, so the next board then shares most of its stretches.
 */
export class Stretches {
  private readonly byText = new Map<string, number>();
  private readonly starts: number[] = [];
  private board = '';
  /** One more than the number of each stretch of `board` that has been asked for, else 0. */
  private cache = new Int32Array(1);

  constructor(private readonly goBy: 'colors' | 'place') {}

  get size(): number {
    return this.starts.length;
  }

  /** Sets the board that places refer to. */
  moveTo(board: string): void {
    if (board === this.board) return;
    this.board = board;
    this.cache = new Int32Array((board.length + 1) ** 2);
  }

  /** The number of the stretch `[i, j)`. */
  numberOf(i: number, j: number): number {
    const cell = i * (this.board.length + 1) + j;
    let number = this.cache[cell] - 1;
    if (number < 0) {
      number = this.goBy === 'place' ? this.size : this.numberOfText(this.board.slice(i, j));
      this.cache[cell] = number + 1;
    }
    this.starts[number] = i;
    return number;
  }

  /** Where `numberOf` last met this stretch. */
  startOf(number: number): number {
    return this.starts[number];
  }

  private numberOfText(text: string): number {
    const number = this.byText.get(text) ?? this.size;
    if (number === this.size) this.byText.set(text, number);
    return number;
  }
}
