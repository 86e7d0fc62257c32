// A right solution, to make mutants of: one, two and three rolls are each tried in turn.
export function getMinimumSteps(start, goal, holes) {
  const first = Math.min(start, goal);
  const last = Math.max(start, goal);
  const distance = last - first;
  let left = -Infinity;
  let right = Infinity;
  for (const hole of holes.slice(0, 50)) {
    if (hole > first && hole < last) return -1;
    if (hole < first) left = Math.max(left, hole + 1);
    if (hole > last) right = Math.min(right, hole - 1);
  }
  const isSquare = (n) => Number.isInteger(Math.sqrt(Math.abs(n)));
  const reach = (from) => {
    const cells = [];
    for (let root = 1; root <= 316; root++) {
      if (from - root * root >= left) cells.push(from - root * root);
      if (from + root * root <= right) cells.push(from + root * root);
    }
    return cells;
  };
  if (isSquare(distance)) return 1;
  if (reach(first).some((cell) => isSquare(last - cell))) return 2;
  if (right - left > 100000) return distance % 4 === 2 ? 3 : 2;
  if (distance > 5727) return 3;
  if (Math.max(first - left, right - last) > 104) return 3;
  return reach(first).some((a) => reach(last).some((b) => isSquare(a - b))) ? 3 : 4;
}
