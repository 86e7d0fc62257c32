// The 8-puzzle, three ways. A state is the tiles row by row, 0 the blank; a move names a tile.
import { explore, search, searchBidirectional } from '@puzzles/engine';

const GOAL = '123456780';

const apart = (a, b) =>
  Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3));
const moves = (tiles) => [...tiles].filter((_, cell) => apart(cell, tiles.indexOf('0')) === 1);
const apply = (tiles, tile) => tiles.replace('0', '_').replace(tile, '0').replace('_', tile);
const puzzle = { start: '867254301', moves, apply };

// A heuristic makes `astar` the default. Each tile needs at least its distance from home.
const informed = search({
  ...puzzle,
  isGoal: (tiles) => tiles === GOAL,
  heuristic: (tiles) =>
    [...'12345678'].reduce((sum, tile) => sum + apart(tiles.indexOf(tile), GOAL.indexOf(tile)), 0),
});
console.log(`A*: ${informed.cost} moves, sliding ${informed.moves.join('')}`);

// Every move can be taken back, so a state's predecessors are its successors.
const predecessors = (tiles) => moves(tiles).map((tile) => apply(tiles, tile));
console.log(
  `from both ends: ${searchBidirectional({ ...puzzle, goals: [GOAL], predecessors }).cost} moves`,
);

let reachable = 0;
for (const { states } of explore(puzzle)) reachable += states.length;
console.log(`reachable states: ${reachable}`);
