import type { CubeRollPosition } from '@puzzles/core-cuberoll';

/**
 * What a contestant would write: breadth-first search over the cells between the nearest holes, on
 * typed arrays that are made once. It stops as soon as it sees the goal, and gives no rolls. A case
 * must have cells up to `lastCell`, and a hole on each side of the start.
 */
export function createLineSearch(lastCell: number): (position: CubeRollPosition) => number {
  const rollsTo = new Int8Array(lastCell + 1);
  const queue = new Int32Array(lastCell + 1);

  return (position) => {
    const start = Number(position.start);
    const goal = Number(position.goal);
    let left = 0;
    let right = lastCell + 1;
    for (const hole of position.holes) {
      if (hole < start) left = Math.max(left, Number(hole));
      else right = Math.min(right, Number(hole));
    }
    if (start === goal) return 0;

    rollsTo.fill(-1, left, right);
    rollsTo[start] = 0;
    queue[0] = start;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head];
      const rolls = rollsTo[cell] + 1;
      for (let sign = -1; sign <= 1; sign += 2) {
        const room = sign < 0 ? cell - left : right - cell;
        for (let root = 1; root * root < room; root++) {
          const next = cell + sign * root * root;
          if (next === goal) return rolls;
          if (rollsTo[next] >= 0) continue;
          rollsTo[next] = rolls;
          queue[tail++] = next;
        }
      }
    }
    return -1;
  };
}
