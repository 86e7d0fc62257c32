// Each rule that docs/classics.md proves, against a search that has no such rule.
import { answerOf, createRandom, replay } from '@puzzles/engine';
import { definitionOf } from '@puzzles/engine/solver';
import { expect, test } from 'vitest';
import { CLASSICS } from '../src';

const load = (name) => CLASSICS.find((classic) => classic.name === name).load();
const solve = (puzzle, position) => answerOf(puzzle.solve(position));

/** Yields each state that is at most `depth` moves from `start`, with that number of moves. */
function* breadthFirst(start, nextOf, depth = Infinity) {
  const seen = new Set([String(start)]);
  let layer = [start];
  for (let moves = 0; moves <= depth && layer.length > 0; moves++) {
    for (const state of layer) yield [state, moves];
    layer = layer.flatMap(nextOf).filter((next) => seen.size < seen.add(String(next)).size);
  }
}

function fewest(start, nextOf, isGoal, depth) {
  for (const [state, moves] of breadthFirst(start, nextOf, depth)) if (isGoal(state)) return moves;
  return -1;
}

test('818: the ends of the track change no answer', async () => {
  const puzzle = await load('818');
  const drive = ([at, speed]) => [
    [at + speed, 2 * speed],
    [at, -Math.sign(speed)],
  ];
  const answers = new Map();
  for (const [[at], moves] of breadthFirst([0, 1], drive, 23))
    if (!answers.has(at)) answers.set(at, moves);
  const random = createRandom(818);
  const targets = [...answers.keys()].filter((at) => at >= 0 && at <= 1100);
  expect(targets.length).toBeGreaterThan(500);
  for (let count = 0; count < 120; count++) {
    const target = count < 60 ? count : random.pick(targets);
    expect(solve(puzzle, { target }), `${target}`).toBe(answers.get(target));
  }
});

test('1654: the jumps that are left out change no answer, wherever play has led', async () => {
  const puzzle = await load('1654');
  const random = createRandom(1654);
  let solved = 0;
  for (let count = 0; count < 1000; count++) {
    const [a, b, x] = [random.integer(1, 9), random.integer(1, 9), random.integer(0, 14)];
    const forbidden = Array.from({ length: random.integer(0, 3) }, () => random.integer(1, 14));
    const jump = ([at, wasBack]) =>
      [[at + a, false], ...(wasBack ? [] : [[at - b, true]])].filter(
        ([to]) => to >= 0 && to < 300 && !forbidden.includes(to),
      );
    let [state, position] = [[0, false], { forbidden, a, b, x }];
    for (let played = random.pick([0, 8]); played > 0 && jump(state).length > 0; played--) {
      state = random.pick(jump(state));
      position = replay(puzzle, position, [state[1] ? 'back' : 'forward']).position;
    }
    const expected = fewest(state, jump, ([at]) => at === x);
    expect(solve(puzzle, position), JSON.stringify([forbidden, a, b, x, state])).toBe(expected);
    solved += Number(expected > 0);
  }
  expect(solved).toBeGreaterThan(200);
});

test('854: mending the first wrong place changes no answer', async () => {
  const puzzle = await load('854');
  const random = createRandom(854);
  const swaps = (word) =>
    word.flatMap((_, a) => word.slice(0, a).map((_, b) => word.with(a, word[b]).with(b, word[a])));
  for (let count = 0; count < 150; count++) {
    const { s1, s2 } = definitionOf(puzzle).randomCase(random, 7);
    const expected = fewest([...s1], swaps, (word) => word.join('') === s2);
    expect(solve(puzzle, { s1, s2 }), `${s1} ${s2}`).toBe(expected);
  }
});

test.each(['773', '854', '1293'])("%s's heuristic changes no answer", async (name) => {
  const puzzle = await load(name);
  let count = 0;
  for (const { position, expected } of puzzle.generate({ seed: 1, size: 8 })) {
    expect(answerOf(puzzle.solve(position, { algorithm: 'bfs' }))).toBe(expected);
    if (++count === 100) break;
  }
});
