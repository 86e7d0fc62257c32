// A right solution, to make mutants of: breadth-first search over joins and splits.
export function findMinStep(board, hand) {
  const settle = (row) => {
    const rest = row.replace(/(.)\1{2,}/, '');
    return rest === row ? row : settle(rest);
  };
  const isHopeless = (row, balls) => {
    for (const color of new Set(row)) {
      if ((row + balls).split(color).length - 1 < 3) return true;
    }
    return false;
  };
  let layer = [[board, [...hand].sort().join('')]];
  const seen = new Set();
  for (let moves = 1; moves <= 5; moves++) {
    const next = [];
    for (const [row, balls] of layer) {
      for (let ball = 0; ball < balls.length; ball++) {
        const color = balls[ball];
        if (ball > 0 && color === balls[ball - 1]) continue;
        const rest = balls.slice(0, ball) + balls.slice(ball + 1);
        for (let gap = 0; gap < row.length; gap++) {
          if (gap > 0 && row[gap - 1] === color) continue;
          const splits = gap > 0 && row[gap - 1] === row[gap] && rest.length >= 1;
          if (row[gap] !== color && !splits) continue;
          const clears = row[gap] === color && row[gap + 1] === color;
          if (!clears && rest.length < 1) continue;
          const longer = row.slice(0, gap) + color + row.slice(gap);
          const after = clears ? settle(longer) : longer;
          if (after.length === 0) return moves;
          const key = after.slice(0, 20) + moves + rest.slice(0, 4);
          if (seen.has(key)) continue;
          seen.add(key);
          if (!isHopeless(after, rest)) next.push([after, rest]);
        }
      }
    }
    layer = next;
  }
  return -1;
}
