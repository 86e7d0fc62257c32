import { describe, expect, test } from 'vitest';
import { definedFunctions, headerOf, LANGUAGES, starterOf } from '../src';

const targetOf = (functionName, types, className = 'Solution') => ({
  functionName,
  signature: {
    className,
    parameters: Object.entries(types).map(([name, type]) => ({ name, type })),
  },
});
const target = targetOf('minPush', { grid: 'character[][]', maxSum: 'list<long>' });

test.each([
  ['python', 'def minPush(self, grid: List[List[str]], maxSum: List[int]) -> int:'],
  ['cpp', 'int minPush(vector<vector<char>>& grid, vector<long long>& maxSum)'],
  ['java', 'public int minPush(char[][] grid, List<Long> maxSum)'],
  ['javascript', 'var minPush = function(grid, maxSum)'],
  ['typescript', 'function minPush(grid: string[][], maxSum: number[]): number'],
  ['go', 'func minPush(grid [][]byte, maxSum []int64) int'],
  ['rust', 'pub fn min_push(grid: Vec<Vec<char>>, max_sum: Vec<i64>) -> i32'],
])('the header in %s', (language, header) => {
  expect(headerOf(language, target)).toBe(header);
});

test('JavaScript has its types in a comment, and TopCoder passes a vector by value', () => {
  expect(starterOf('javascript', target)).toContain(' * @param {character[][]} grid\n');
  expect(headerOf('cpp', targetOf('f', { a: 'integer[]' }, 'Roll'))).toBe('int f(vector<int> a)');
});

describe('the functions that a source defines', () => {
  const NAMES = ['minPush', 'minPushAll', 'other'];

  test.each(LANGUAGES)('in the starter of $title', ({ name }) => {
    expect(definedFunctions(starterOf(name, target), NAMES)).toEqual(['minPush']);
  });

  test.each([
    'const minPush = async (grid: string[][]): Promise<number> => 1;',
    'class A { minPush(grid: string[][]): number { return other(grid); } }',
    'int\nminPush(vector<int> &a) const\n{ int other = a.size(); }',
    'func MinPush(grid [][]byte) int {}',
    'exports.minPush = solve;',
    'export { solve as minPush };',
    '// int other() {}\n/* def other(): */ int minPush() throws E { return \'"\'; } // "',
    '"""\ndef other(): pass\n"""\n# def minPushAll():\nminPush = lambda grid: 1',
  ])('in %j', (text) => {
    expect(definedFunctions(text, NAMES)).toEqual(['minPush']);
  });

  test('a call is no definition', () => {
    expect(definedFunctions('if (minPush(a)) { print(b.other(c)) }', NAMES)).toEqual([]);
  });
});
