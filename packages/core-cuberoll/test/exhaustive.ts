// The plain method, written from the rules alone. It shares no code with the package.

export interface SmallCase {
  start: number;
  goal: number;
  holes: number[];
}

/** The fewest rolls from `start` to each of the cells 0 to `width - 1`, which lie between two holes. */
export function rollsToEveryCell(width: number, start: number): Int8Array {
  const rolls = new Int8Array(width).fill(-1);
  rolls[start] = 0;
  const queue = [start];
  for (let head = 0; head < queue.length && queue.length < width; head++) {
    const cell = queue[head];
    for (const direction of [-1, 1]) {
      for (let root = 1; ; root++) {
        const landing = cell + direction * root * root;
        if (landing < 0 || landing >= width) break;
        if (rolls[landing] >= 0) continue;
        rolls[landing] = rolls[cell] + 1;
        queue.push(landing);
      }
    }
  }
  return rolls;
}

/**
 * The answer by breadth-first search. An open side is cut off d²/4 + 4 cells out: a² - b² = d has
 * b < d/2, so no pair of rolls goes further, and nor need three, the first of one cell.
 */
export function exhaustiveAnswer({ start, goal, holes }: SmallCase): number {
  if (holes.includes(start)) return -1;
  const far = Math.ceil((goal - start) ** 2 / 4) + 4;
  const lefts = holes.filter((hole) => hole < start);
  const rights = holes.filter((hole) => hole > start);
  const first = lefts.length > 0 ? Math.max(...lefts) + 1 : Math.min(start, goal) - far;
  const last = rights.length > 0 ? Math.min(...rights) - 1 : Math.max(start, goal) + far;
  if (goal < first || goal > last) return -1;
  return rollsToEveryCell(last - first + 1, start - first)[goal - first];
}

export function isPerfectSquare(n: bigint): boolean {
  let [low, high] = [0n, 1n << BigInt((n.toString(2).length >> 1) + 1)];
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    if (middle * middle <= n) low = middle;
    else high = middle;
  }
  return low * low === n;
}

/** Whether `rolls` are squares that take the cube to the goal and touch no hole. */
export function reachesGoal(
  position: { start: number | bigint; goal: number | bigint; holes: readonly (number | bigint)[] },
  rolls: readonly (number | bigint)[],
): boolean {
  let cell = BigInt(position.start);
  for (const roll of rolls.map(BigInt)) {
    const [low, high] = roll < 0n ? [cell + roll, cell] : [cell, cell + roll];
    if (roll === 0n || !isPerfectSquare(high - low)) return false;
    if (position.holes.some((hole) => low <= hole && hole <= high)) return false;
    cell += roll;
  }
  return cell === BigInt(position.goal);
}

/** Whether some b makes the distance a² + b², by trying each. */
export function isSumOfTwo(distance: number): boolean {
  for (let b = 1; 2 * b * b <= distance; b++) {
    if (Number.isInteger(Math.sqrt(distance - b * b))) return true;
  }
  return false;
}

/** The least b² that makes the distance a² - b², by trying each divisor; `Infinity` if none does. */
export function leastOvershoot(distance: number): number {
  let least = Infinity;
  for (let divisor = 1; divisor * divisor < distance; divisor++) {
    const b = (distance / divisor - divisor) / 2;
    if (distance % divisor === 0 && Number.isInteger(b)) least = b * b;
  }
  return least;
}
