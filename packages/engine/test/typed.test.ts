import { describe, expect, test } from 'vitest';
import { answerOf, definePuzzle, InputError, replay } from '../src';
import {
  caseJson,
  definitionWarnings,
  drawPosition,
  positionKey,
  signatureOf,
  typedField,
} from '../src/solver';

const climb = (goal) => ({
  start: 0,
  moves: (n) => (n < goal ? [1, 2] : []),
  apply: (n, step) => n + step,
  isGoal: (n) => n === goal,
});
const withField = (field, rest = {}) =>
  definePuzzle({
    name: 'one',
    fields: [{ name: 'x', ...field }],
    problem: () => climb(3),
    ...rest,
  });

test.each([
  ['integer', '-7', -7],
  ['long', '9007199254740991', 2 ** 53 - 1],
  ['character', '#', '#'],
  ['string', '0202', '0202'],
  ['string', '"0202"', '0202'],
  ['string', '"\\"a\\""', '"a"'],
  ['list<integer>', '[1, "2"]', [1, 2]],
  ['string[]', '["a b",""]', ['a b', '']],
  ['integer[][]', '[[],[1]]', [[], [1]]],
  [
    'character[][]',
    '["#.",["S","😀"]]',
    [
      ['#', '.'],
      ['S', '😀'],
    ],
  ],
])('a value of type %s is read from %s, and written back', (type, text, value) => {
  const puzzle = withField({ type });
  const position = puzzle.parse({ x: text });
  expect(position).toEqual({ x: value });
  expect(puzzle.parse(puzzle.format(position))).toEqual(position);
  expect(caseJson(puzzle, position)).toEqual({ x: value });
});

test.each([
  ['integer', '1.5', 'x must be a whole number, not "1.5"'],
  ['long[]', '[9007199254740993]', 'x[0] must be a whole number below 2^53'],
  ['character', 'ab', 'x must be one character'],
  ['string[]', '[201]', 'x[0] must be a string in quotes, not 201'],
  ['integer[][]', '[[1],2]', 'x[1] must be a list, not 2'],
  ['integer[][]', '[[1],', 'x must be JSON, such as [[1,2]]'],
  ['integer[]', undefined, 'x is missing'],
])('as a %s, %s is refused', (type, x, message) => {
  expect(() => withField({ type }).parse({ x })).toThrow(message);
});

describe('limits bind only in strict mode, and a note says so otherwise', () => {
  test.each([
    [{ type: 'integer' }, 2 ** 31, 'x must be from -2147483648 to 2147483647'],
    [{ type: 'integer[][]', range: [0, 1] }, [[0], [1, 2]], 'x[1][1] must be from 0 to 1, not 2'],
    [{ type: 'string[]', alphabet: 'ab' }, ['ab', 'ac'], 'x[1][1] must be one of "ab", not "c"'],
    [{ type: 'string', length: [1, 2] }, 'abc', 'the length of x must be from 1 to 2, not 3'],
    [{ type: 'string[]', innerLength: [2, 2] }, ['ab', 'a'], 'the length of x[1] must be 2, not 1'],
    [{ type: 'integer[][]', distinct: true }, [[1], [2], [1]], 'x[2] must differ from x[0]'],
    [{ type: 'integer' }, 13, "the puzzle's own rule, valid"],
  ])('%j', (field, x, message) => {
    const puzzle = withField(field, { valid: (theCase) => theCase.x !== 13 });
    expect(() => puzzle.parse({ x }, { strict: true })).toThrow(message);
    expect(puzzle.notes(puzzle.parse({ x }))).toEqual([expect.stringContaining(message)]);
  });
});

test('a ragged grid, and a case that the puzzle refuses, are never taken', () => {
  const refuse = ({ x }) => !x.join().includes('S') && 'there is no S';
  const puzzle = withField({ type: 'string[]', rectangular: true }, { refuse });
  expect(() => puzzle.parse({ x: ['S.', '.'] })).toThrow('x[1] must be as long as x[0]');
  expect(() => puzzle.parse({ x: ['..'] })).toThrow('there is no S');
  expect(puzzle.notes(puzzle.parse({ x: ['S.'] }))).toEqual([]);
});

test.each([
  [{ type: 'string[][]' }, {}, 'the field x cannot have the type "string[][]"'],
  [{ type: 'double' }, {}, 'the field x cannot have the type "double"'],
  [{}, {}, 'the field x needs a type'],
  [{ type: 'string', range: [1, 2] }, {}, 'is of type string, which has no range'],
  [{ type: 'string', length: 4 }, {}, 'must give its length as two whole numbers'],
  [{ type: 'integer', range: [0, 2 ** 31] }, {}, 'make it a long'],
  [{ type: 'string', lenght: [1, 2] }, {}, 'the field x has the unknown member "lenght"'],
  [{ type: 'string' }, { judge: { method: 'f' } }, 'judge has the unknown member "method"'],
  [{ type: 'string' }, { isValid: () => true }, 'the puzzle has the unknown member "isValid"'],
  [{ type: 'string' }, { valid: true }, 'valid must be a function'],
  [{ type: 'string' }, { valid: async () => false }, 'valid must give its answer at once'],
])('%j with %j is refused when it is defined', (field, rest, message) => {
  expect(() => withField(field, rest)).toThrow(InputError);
  expect(() => withField(field, rest)).toThrow(message);
});

test('beside a kind, type and valid stay the members of their author', () => {
  const definition = {
    name: 'old',
    fields: [{ name: 'x', kind: 'integer', type: 'spinner', range: [5, 6] }],
    valid: () => false,
    judge: { method: 'f' },
    problem: ({ x }) => climb(x),
  };
  const puzzle = definePuzzle(definition);
  expect(typedField(puzzle.fields[0])).toBeUndefined();
  expect(answerOf(puzzle.solve(puzzle.parse({ x: 3 }, { strict: true })))).toBe(2);
  expect(definitionWarnings(definition)).toContainEqual(expect.stringContaining('"method"'));
});

test('a signature comes from the types, or from the judge', () => {
  const declaring = (type) => {
    const signature = { className: 'Own', parameters: [{ name: 'p', type }] };
    return signatureOf(withField({ kind: 'text' }, { judge: { signature } }));
  };
  expect(signatureOf(withField({ type: 'list<string>' })).parameters).toEqual([
    { name: 'x', type: 'list<string>' },
  ]);
  expect(declaring('int[][]').parameters).toEqual([{ name: 'p', type: 'integer[][]' }]);
  expect(() => declaring('TreeNode')).toThrow('the parameter p of judge.signature cannot have');
});

test('a function that sorts its case does not change the case', () => {
  const problem = ({ x }) => climb(x.sort().pop());
  const puzzle = withField({ type: 'integer[]' }, { problem, valid: ({ x }) => x.reverse() });
  const position = puzzle.parse({ x: [4, 1, 2] }, { strict: true });
  expect(answerOf(puzzle.solve(position))).toBe(2);
  expect(position).toEqual({ x: [4, 1, 2] });
});

test('a position is known and drawn by its state', () => {
  const puzzle = withField({ type: 'integer' }, { drawState: (n, { x }) => [n, x] });
  const after = (x, moves) => replay(puzzle, puzzle.parse({ x }), moves).position;
  const keys = [after(7, []), after(7, [1]), after(7, [2]), after(8, [2]), after(7, [1, 1])].map(
    (position) => positionKey(puzzle, position),
  );
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 2, 3, 2]);
  expect(drawPosition(puzzle, structuredClone(after(7, [2])))).toEqual([2, 7]);
});

test('allMoves may be played, though the search leaves them out', () => {
  const puzzle = withField({ type: 'integer' }, { allMoves: () => [-1, 1, 2] });
  const { position } = replay(puzzle, puzzle.parse({ x: 0 }), [-1]);
  expect(puzzle.solve(position)).toMatchObject({ cost: 2, moves: [2, 2] });
});

describe("a solver of the puzzle's own", () => {
  // Both hands do the same, so the problem lists only one.
  const problem = () => ({
    ...climb(2),
    moves: (n) => (n < 2 ? [{ hand: 'left', by: 1 }] : []),
    apply: (n, { by }) => n + by,
  });
  const solvedBy = (...moves) =>
    withField(
      { kind: 'integer' },
      { problem, solve: () => ({ status: 'solved', cost: moves.length, moves }) },
    );
  const right = { hand: 'right', by: 1 };

  test('may pick a move that the problem leaves out for another with the same effect', () => {
    const puzzle = solvedBy(right, right);
    expect(replay(puzzle, { x: 0 }, puzzle.solve({ x: 0 }).moves).status).toBe('solved');
  });

  test('gets no illegal move past a replay', () => {
    const puzzle = solvedBy({ hand: 'right', by: 2 });
    expect(replay(puzzle, { x: 0 }, puzzle.solve({ x: 0 }).moves).status).toBe('illegal');
  });

  test('is not asked about a game in progress, which it would start afresh', () => {
    const puzzle = solvedBy(right, right);
    const { after } = puzzle.move({ x: 0 }, { hand: 'left', by: 1 });
    expect(puzzle.solve(after).cost).toBe(1);
  });
});
