// The cheapest way from S to G, where a step costs 1 and a step into a swamp (~) costs 5.
import { search } from '@puzzles/engine';

const maze = [
  '###########',
  '#S..~~~..G#',
  '#.#.~~~.#.#',
  '#.#.###.#.#',
  '#.........#',
  '###########',
].join('\n');
const width = maze.indexOf('\n') + 1;
const goal = maze.indexOf('G');

// A state is an index into the text: integers need no key, and are the fastest states.
const result = search(
  {
    start: maze.indexOf('S'),
    moves: (cell) => [1, width, -1, -width].filter((step) => maze[cell + step] !== '#'),
    apply: (cell, step) => cell + step,
    isGoal: (cell) => cell === goal,
    cost: (cell, step) => (maze[cell + step] === '~' ? 5 : 1),
    heuristic: (cell) => Math.abs((cell % width) - (goal % width)),
  },
  { timeLimitMs: 1000 },
);

if (result.status === 'solved') {
  const drawing = [...maze];
  let cell = maze.indexOf('S');
  for (const step of result.moves.slice(0, -1)) drawing[(cell += step)] = 'o';
  console.log(`cost ${result.cost}\n${drawing.join('')}`);
} else {
  console.log(
    result.status === 'stopped' ? `cost at least ${result.lowerBound}` : 'no way through',
  );
}
