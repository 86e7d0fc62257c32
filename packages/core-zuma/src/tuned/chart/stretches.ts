/**
 * Numbers the stretches of a board. Short ones go by their colours, so that what is known of one holds
 * wherever it lies, on this board or the next. Long ones seldom repeat, and go by their place.
 */
export class Stretches {
  private readonly byText = new Map<string, number>();
  private readonly starts: number[] = [];
  private board = '';
  /** One more than the number of each stretch of `board` that has been asked for, else 0. */
  private cache: Int32Array = NO_CACHE;

  /** @param shortBelow A stretch is short if it has fewer balls than this. */
  constructor(private readonly shortBelow: number) {}

  /** Sets the board that places refer to. */
  moveTo(board: string): void {
    if (board === this.board) return;
    this.board = board;
    this.cache = new Int32Array(cellOf(0, board.length + 1));
  }

  /** The number of the stretch `[i, j)`. */
  numberOf(i: number, j: number): number {
    const cell = cellOf(i, j);
    let number = this.cache[cell] - 1;
    if (number < 0) {
      const isShort = j - i < this.shortBelow;
      number = isShort ? this.numberOfText(this.board.slice(i, j)) : this.starts.length;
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
    const known = this.byText.get(text);
    if (known !== undefined) return known;
    this.byText.set(text, this.starts.length);
    return this.starts.length;
  }
}

const NO_CACHE = /* @__PURE__ */ new Int32Array(0);

/** The stretches in order of their ends, and then of their starts. */
function cellOf(i: number, j: number): number {
  return ((j * (j + 1)) >> 1) + i;
}
