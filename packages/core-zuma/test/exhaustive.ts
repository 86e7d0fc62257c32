// The reference that the solver is held to. It shares no code with it, and prunes nothing.

const runs = [];

export function collapse(row, runLength) {
  const run = (runs[runLength] ??= new RegExp(`(.)\\1{${runLength - 1},}`));
  let board = row;
  while (run.test(board)) board = board.replace(run, '');
  return board;
}

const memo = new Map();

/** The fewest moves that clear a settled board with a sorted hand, or Infinity. */
function fewest(board, hand, runLength) {
  if (board === '') return 0;
  if (hand === '') return Infinity;
  const key = `${board} ${hand} ${runLength}`;
  let least = memo.get(key);
  if (least !== undefined) return least;
  least = Infinity;
  for (const ball of new Set(hand)) {
    const rest = hand.replace(ball, '');
    for (let gap = 0; gap <= board.length; gap++) {
      const next = collapse(board.slice(0, gap) + ball + board.slice(gap), runLength);
      least = Math.min(least, 1 + fewest(next, rest, runLength));
    }
  }
  if (memo.size > 8_000_000) memo.clear();
  memo.set(key, least);
  return least;
}

export function exhaustive({ board, hand, runLength = 3 }) {
  return fewest(collapse(board, runLength), [...hand].sort().join(''), runLength);
}

/** The same for hand `*`, if at most `depth` moves will do. */
export function exhaustiveUnlimited({ board, runLength = 3 }, depth) {
  const colors = new Set(board);
  let layer = new Set([collapse(board, runLength)]);
  for (let moves = 0; ; moves++) {
    if (layer.has('')) return moves;
    if (moves === depth) return Infinity;
    const next = new Set();
    for (const row of layer) {
      for (const ball of colors) {
        for (let gap = 0; gap <= row.length; gap++) {
          next.add(collapse(row.slice(0, gap) + ball + row.slice(gap), runLength));
        }
      }
    }
    layer = next;
  }
}

/** Whether `moves` are legal and leave nothing. */
export function clears({ board, hand, runLength = 3 }, moves) {
  let row = collapse(board, runLength);
  let left = hand === '*' ? board : hand;
  for (const { index, color } of moves) {
    if (!left.includes(color) || !(index >= 0 && index <= row.length)) return false;
    if (hand !== '*') left = left.replace(color, '');
    row = collapse(row.slice(0, index) + color + row.slice(index), runLength);
  }
  return row === '';
}
