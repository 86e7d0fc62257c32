import { describe, expect, test } from 'vitest';
import { ALGORITHMS, answerOf, definePuzzle, InputError, replay } from '../src';

const fields = ['a', 'b', 'goal'].map((name) => ({ name, kind: 'integer' }));

function pourings([x, y], { a, b }) {
  const [right, left] = [Math.min(x, b - y), Math.min(y, a - x)];
  return {
    'fill A': [a, y],
    'fill B': [x, b],
    'empty A': [0, y],
    'empty B': [x, 0],
    'A to B': [x - right, y + right],
    'B to A': [x + left, y - left],
  };
}

const plain = (sizes) => ({
  start: [0, 0],
  moves: (state) => Object.keys(pourings(state, sizes)),
  apply: (state, move) => pourings(state, sizes)[move],
  isGoal: (state) => state.includes(sizes.goal),
});

class Jugs {
  constructor(private readonly levels) {}
  read() {
    return this.levels;
  }
}

/** The same puzzle in each form of a problem. */
const FORMS = {
  plain,
  successors: (sizes) => ({
    start: [0, 0],
    successors: (state) => Object.values(pourings(state, sizes)).map((next) => [next, 1]),
    isGoal: plain(sizes).isGoal,
  }),
  'in place': (sizes) => ({
    ...plain(sizes),
    moves: (state) => Object.values(pourings(state, sizes)).map((to) => ({ from: [...state], to })),
    apply: (state, { to }) => void Object.assign(state, to),
    undo: (state, { from }) => void Object.assign(state, from),
    key: String,
  }),
  'class states': (sizes) => ({
    start: new Jugs([0, 0]),
    moves: (jugs) => plain(sizes).moves(jugs.read()),
    apply: (jugs, move) => new Jugs(plain(sizes).apply(jugs.read(), move)),
    isGoal: (jugs) => jugs.read().includes(sizes.goal),
    key: (jugs) => String(jugs.read()),
  }),
};

const jugs = (more = {}) => definePuzzle({ name: 'jugs', fields, problem: plain, ...more });
const CASE = { a: '3', b: 5, goal: '4' };

describe.each(Object.entries(FORMS))('a puzzle whose problem is %s', (_, problem) => {
  const puzzle = jugs({ problem });
  const position = puzzle.parse(CASE);

  test('is solved, and its moves replay from their text and from their JSON', () => {
    const { cost, moves } = puzzle.solve(position);
    expect(cost).toBe(6);
    const asText = moves.map(puzzle.formatMove);
    expect(asText.join('')).not.toMatch(/[\s,;|"']/);
    const asJson = JSON.parse(JSON.stringify(moves.map(puzzle.serializeMove)));
    for (const written of [asText, asJson])
      expect(replay(puzzle, position, written.map(puzzle.parseMove)).status).toBe('solved');
  });

  test('is solved from a position that has crossed to a worker', () => {
    const { moves } = puzzle.solve(position);
    const reached = replay(puzzle, position, moves.slice(0, 2)).position;
    expect(answerOf(puzzle.solve(structuredClone(reached)))).toBe(4);
    expect(puzzle.format(reached)).toEqual({ a: 3, b: 5, goal: 4 });
  });
});

test.each(ALGORITHMS)('%s may be named', (algorithm) => {
  expect(answerOf(jugs().solve({ a: 2, b: 4, goal: 3 }, { algorithm }))).toBe(-1);
  expect(answerOf(jugs().solve({ a: 3, b: 5, goal: 4 }, { algorithm }))).toBe(6);
});

test('with several starts, the first move picks one and is free', () => {
  const puzzle = jugs({
    problem: (sizes) => ({
      ...plain(sizes),
      starts: [
        [0, 0],
        [2, 5],
      ],
    }),
  });
  const position = puzzle.parse(CASE);
  const { cost, moves } = puzzle.solve(position);
  expect({ cost, moves }).toEqual({ cost: 1, moves: [[2, 5], 'B to A'] });
  const { status, steps } = replay(puzzle, position, ['2:5', 'b to a']);
  expect([status, steps.map((step) => step.cost)]).toEqual(['solved', [0, 1]]);
  expect(answerOf(puzzle.solve(steps[0].after))).toBe(1);
});

test('a game in progress is solved with the `this` of its problem', () => {
  class Walk {
    start = 0;
    #length = 5;
    moves = () => [1];
    apply = (cell) => cell + 1;
    isGoal(cell) {
      return cell === this.start + this.#length;
    }
  }
  const puzzle = jugs({ problem: () => new Walk() });
  expect(answerOf(puzzle.solve(puzzle.move(puzzle.parse(CASE), 1).after))).toBe(4);
});

test("a prime is part of a move, so R' is not R", () => {
  const problem = () => ({
    start: 0,
    moves: (turns) => (turns === 0 ? ['R'] : ["R'"]),
    apply: (turns) => turns + 1,
    isGoal: (turns) => turns === 2,
  });
  const puzzle = jugs({ problem });
  const statusOf = (...moves) => replay(puzzle, puzzle.parse(CASE), moves).status;
  expect(puzzle.formatMove("R'")).toBe("R'");
  expect(statusOf("'r'", "r'")).toBe('solved');
  expect([statusOf("R'"), statusOf('R', 'R')]).toEqual(['illegal', 'illegal']);
});

test('a definition of a class is refused, since its methods would be lost', () => {
  class Definition {
    name = 'jugs';
    fields = fields;
    problem(sizes) {
      return plain(sizes);
    }
  }
  expect(() => definePuzzle(new Definition())).toThrow('must be a plain object');
});

test('a barred move is illegal, and a text that fits two moves is refused', () => {
  const problem = () => ({
    start: 0,
    moves: () => ['a b', 'A-B', 'A B', 'barred'],
    apply: (n) => n + 1,
    cost: (_, move) => (move === 'barred' ? Infinity : 2),
    isGoal: (n) => n === 1,
  });
  const puzzle = jugs({ problem });
  const position = puzzle.parse(CASE);
  expect(puzzle.hasCosts(position)).toBe(true);
  expect(puzzle.move(position, 'A_B')).toMatchObject({ move: 'A B', cost: 2 });
  expect(() => puzzle.move(position, 'a B')).toThrow('spells several moves');
  expect(() => puzzle.move(position, 'barred')).toThrow('not one of the legal moves');
});

test('each kind of field reaches the problem as promised, and is never rounded', () => {
  const puzzle = jugs({
    fields: [
      { name: 'word', kind: 'text' },
      { name: 'limit', kind: 'integer', default: 7 },
      { name: 'items', kind: 'integers' },
    ],
  });
  expect(puzzle.parse({ word: 12, items: ['1', '-2'] })).toEqual({
    word: '12',
    limit: 7,
    items: [1, -2],
  });
  expect(() => puzzle.parse({})).toThrow('word is missing');
  for (const limit of ['1.5', '', '0x10', '9007199254740993'])
    expect(() => puzzle.parse({ word: 'a', limit })).toThrow(/^limit must be a whole number/);
});

test('randomCase makes a seeded generator of proved cases', () => {
  const randomCase = (random, size) => ({
    a: random.integer(1, size),
    b: random.integer(1, size),
    goal: 2,
  });
  const puzzle = jugs({ randomCase });
  const first = (options) => {
    const [one, two, three] = puzzle.generate({ seed: 1, ...options });
    return [one, two, three];
  };
  expect(first({})).toEqual(first({}));
  expect(first({ solvable: false }).map(({ expected }) => expected)).toEqual([-1, -1, -1]);
  for (const { position } of first({ answer: 2 })) expect(answerOf(puzzle.solve(position))).toBe(2);
  expect(() => first({ size: 1, solvable: true })).toThrow('no case that fits');
  expect(() => jugs().generate({ seed: 1 })).toThrow('add randomCase(random, size)');
});

test.each([
  [{ name: 'two words' }, 'must be one word'],
  [{ fields: ['a'] }, 'field 1 must be an object { name, type }'],
  [{ fields: [{ name: 'a', kind: 'number' }] }, 'must be of kind text, integer or integers'],
  [{ fields: [...fields, fields[0]] }, 'the field a is there twice'],
  [{ fields: [{ name: 'moves', kind: 'text' }] }, 'needs another name'],
  [{ fields: [{ name: 'all', kind: 'integers' }, ...fields] }, 'must come before all'],
  [{ problem: plain({}) }, 'problem must be a function'],
])('%j is refused', (slip, message) => {
  expect(() => jugs(slip)).toThrow(InputError);
  expect(() => jugs(slip)).toThrow(message);
});

test('replay refuses moves that are no list', () => {
  const puzzle = definePuzzle({ name: 'jugs', fields, problem: plain });
  expect(() => replay(puzzle, puzzle.parse(CASE), 5)).toThrow(
    new InputError('moves must be a list, not 5'),
  );
});
