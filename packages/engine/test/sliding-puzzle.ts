/** The sliding puzzle on a square board. A state is the tiles, 0 the blank; the goal has them in order. */
export function slidingPuzzle(side) {
  const cells = [...Array(side * side).keys()];
  const apart = (a, b) =>
    Math.abs((a % side) - (b % side)) + Math.abs(Math.floor(a / side) - Math.floor(b / side));
  const beside = cells.map((cell) => cells.filter((other) => apart(cell, other) === 1));
  return {
    moves: (tiles) => beside[tiles.indexOf(0)],
    apply: (tiles, cell) => tiles.with(tiles.indexOf(0), tiles[cell]).with(cell, 0),
    isGoal: (tiles) => tiles.every((tile, cell) => tile === cell),
    heuristic: (tiles) => tiles.reduce((sum, tile, cell) => sum + (tile && apart(tile, cell)), 0),
  };
}

/** The first of Korf's 100 (1985), which takes 57 moves. */
export const korfsFirst = {
  ...slidingPuzzle(4),
  start: [14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3],
};
