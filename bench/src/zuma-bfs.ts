/**
 * A tuned contest solution to LeetCode 488: breadth-first search over packed boards, which inserts
 * a ball only at the start of a run of its own colour, or inside a pair of another. It is for the
 * judge's limits only, and gives no moves. That those insertions are enough is not proved.
 */
const COLORS = 'RYBGW';
/** A board is a number in this base, a digit a ball. The 20 that there can be fit in 53 bits. */
const BASE = COLORS.length + 1;
const SLOT_BITS = 20;

/** Returns the solver. Its tables are made once, and serve every case. */
export function createPackedSearch(): (board: string, hand: string) => number {
  // The queue holds each state's board, and as bits, which balls of the sorted hand are used.
  const boards = new Float64Array(2 ** (SLOT_BITS - 1));
  const usedSets = new Uint8Array(boards.length);
  // An open hash table of places in the queue. A slot counts only if it has the case's stamp.
  const slots = new Int32Array(2 ** SLOT_BITS);
  const stamps = new Int32Array(slots.length);
  const row = new Uint8Array(24);
  let stamp = 0;
  let queued = 0;

  function enqueue(board: number, used: number): void {
    const mixed = (board >>> 0) ^ Math.imul((board / 2 ** 32) | 0, 0x85ebca6b) ^ (used << 26);
    let slot = Math.imul(mixed, 0x9e3779b1) >>> (32 - SLOT_BITS);
    for (; stamps[slot] === stamp; slot = (slot + 1) & (slots.length - 1)) {
      if (boards[slots[slot]] === board && usedSets[slots[slot]] === used) return;
    }
    stamps[slot] = stamp;
    slots[slot] = queued;
    boards[queued] = board;
    usedSets[queued++] = used;
  }

  /** Writes a board into `row`, and returns its length. */
  function unpack(board: number): number {
    let length = 0;
    for (let rest = board; rest > 0; length++) {
      const higher = Math.floor(rest / BASE);
      row[length] = rest - higher * BASE;
      rest = higher;
    }
    return length;
  }

  /** The packed board after `ball` goes into `row` at `gap`, and the cascade ends. */
  function afterInserting(ball: number, gap: number, length: number): number {
    let left = gap;
    let right = gap;
    for (let color = ball, extra = 1; ; color = row[right], extra = 0) {
      let from = left;
      let to = right;
      while (from > 0 && row[from - 1] === color) from--;
      while (to < length && row[to] === color) to++;
      if (left - from + to - right + extra < 3) break;
      left = from;
      right = to;
      if (right === length) break;
    }
    let board = 0;
    for (let i = length - 1; i >= right; i--) board = board * BASE + row[i];
    if (left === right) board = board * BASE + ball;
    for (let i = left - 1; i >= 0; i--) board = board * BASE + row[i];
    return board;
  }

  const digitsOf = (balls: string): number[] =>
    Array.from(balls, (ball) => COLORS.indexOf(ball) + 1);

  return (text, handText) => {
    const hand = digitsOf(handText).sort();
    stamp++;
    queued = 0;
    enqueue(
      digitsOf(text).reduceRight((board, ball) => board * BASE + ball, 0),
      0,
    );
    for (let moves = 1, head = 0; moves <= hand.length; moves++) {
      for (const layerEnd = queued; head < layerEnd; head++) {
        const length = unpack(boards[head]);
        const used = usedSets[head];
        for (let pick = 0; pick < hand.length; pick++) {
          const ball = hand[pick];
          // Of equal balls, only the first that is left is tried.
          const isRepeat = pick > 0 && hand[pick - 1] === ball && !(used & (1 << (pick - 1)));
          if (used & (1 << pick) || isRepeat) continue;
          for (let gap = 0; gap < length; gap++) {
            const isInPair = gap > 0 && row[gap - 1] === row[gap];
            if (isInPair === (row[gap] === ball)) continue;
            const board = afterInserting(ball, gap, length);
            if (board === 0) return moves;
            if (moves < hand.length) enqueue(board, used | (1 << pick));
          }
        }
      }
    }
    return -1;
  };
}
