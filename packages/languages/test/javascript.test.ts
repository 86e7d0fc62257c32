import { expect, onTestFinished, test } from 'vitest';
import { loadScript } from '../src/javascript';
import { target } from './target';

async function attempt(text, name = 'mine.js') {
  return (await loadScript({ name, text }, target))(['abc', [4]]);
}

test.each([
  'var countUp = function (word, steps) { return word.length + steps[0]; };',
  '\ufeffconst\u00a0countUp = () => 7;\r\n',
  'export const countUp = async () => 7n;',
  'export default () => 7;',
  'if (import.meta.main) throw 1;\nexport const countUp = () => 7;',
  'module.exports = { countUp: () => 7 };',
  'class Solution { countUp() { return this.seven; } seven = 7; }',
  'class Other { static countUp() { return 7; } }',
  'class Solution { static seven = 7; static countUp() { return this.seven; } }',
  'module.exports = { seven: 7, countUp() { return this.seven; } };',
  'const countUp = () => 1;\nconst countUp = () => 7;',
  'function countUp() { undeclared = 7; return undeclared; }',
  'const _ = require("lodash"); const countUp = () => _.sum([3, 4]);',
  'class Queue { size = 7; } const countUp = () => new Queue().size;',
  'const countUp = () => new MinPriorityQueue().enqueue(9).enqueue(7).front();',
  'const countUp = () => new MinHeap().insert(7).root() + new Stack().size();',
  'import { Trie } from "@datastructures-js/trie"; var countUp = () => new Trie().wordsCount() + 7;',
  'class Año { countUp() { return 7; } }',
  'const countUp = () => 7;\nif (countUp() !== 1) throw new Error("my test fails");',
  'import { describe } from "vitest";\ndescribe.each([1])("a", () => {});\nvar countUp = () => 7;',
])('%j answers 7', async (text) => {
  expect(await attempt(text)).toEqual({ kind: 'answer', value: 7 });
});

test.each([
  ['"7"', "'7'"],
  ['7.5', '7.5'],
  ['undefined', 'undefined'],
  ['[7]', '[7]'],
])('%s is no integer', async (returned, value) => {
  expect(await attempt(`var countUp = () => ${returned};`)).toEqual({ kind: 'answer', value });
});

test('a crash in TypeScript names the line of the file as it was written', async () => {
  const text = 'interface A {\n  a: 1;\n}\nexport function countUp(): number {\n  return lost;\n}';
  expect(await attempt(text, "it's mine.ts")).toEqual({
    kind: 'crash',
    detail: "ReferenceError: lost is not defined (it's mine.ts:5)",
  });
});

test('a namespace that the function needs is refused, and not taken for a crash', async () => {
  const text = '\nnamespace Known { export const seven = 7; }\nconst countUp = () => Known.seven;';
  await expect(attempt(text, 'mine.ts')).rejects.toThrow(/namespace.*mine\.ts:2/);
});

test.each([
  ['var other = 1;', /defines no function countUp/],
  ['\nvar countUp = (;', /SyntaxError.*mine\.js:2/],
  ['const table = lost();\nfunction countUp() {}', /lost is not defined \(mine\.js:1\)/],
  ['\nvar a = "open;\n\nvar b = "closed";\nvar c;', /Unterminated string.*mine\.js:2/],
  ['\nvar a = /open;\n\nvar b = 4 / 2 2;', /Unterminated regular.*mine\.js:2/],
  ['require("left-pad");', /no module left-pad/],
])('%j is refused', async (text, message) => {
  await expect(attempt(text)).rejects.toThrow(message);
});

test.each([
  'new MinPriorityQueue({ priority: (each) => each[0] })',
  'new PriorityQueue({ compare: (a, b) => a - b })',
  'new MaxPriorityQueue().enqueue("a", 7)',
  'new MinPriorityQueue().enqueue(7).dequeue().element',
])('code for version 5 of the priority queue is not run: %s', async (code) => {
  expect(await attempt(`var countUp = () => ${code};`)).toEqual({
    kind: 'notRun',
    reason: expect.stringMatching(/version 5 .*npm install/),
  });
});

test.each(['Object.groupBy([], String)', 'new Set().union(new Set())', '[].keys().map(String)'])(
  'a built-in of a later Node is no crash: %s',
  async (code) => {
    const { kind } = await attempt(`var countUp = () => (${code}, 7);`);
    expect(kind).toBe('Iterator' in globalThis ? 'answer' : 'notRun');
  },
);

test('the default export comes before a private function only if the host asks for that', async () => {
  const source = { name: 'mine.mjs', text: 'const countUp = () => 1;\nexport default () => 7;' };
  const valueWith = async (host) => (await (await loadScript(source, target, host))([])).value;
  expect([await valueWith({ prefersExports: true }), await valueWith({})]).toEqual([7, 1]);
});

test('rows that are one array in the case are separate in the solution', async () => {
  const text = 'var countUp = (grid) => (grid[0].pop(), grid[1].length);';
  const row = [1];
  expect(await (await loadScript({ name: 'a.js', text }, target))([[row, row]])).toMatchObject({
    value: 1,
  });
});

test.each([
  [true, [2, 2]],
  [false, [2, 4]],
])('with processPerCase %s, two calls count to %j', async (processPerCase, values) => {
  const text = `let calls = 0; var countUp = () => ++calls + (loose = (globalThis.loose ?? 0) + 1);`;
  onTestFinished(() => void delete globalThis.loose);
  const solution = await loadScript({ name: 'a.js', text }, { ...target, processPerCase });
  expect([(await solution([])).value, (await solution([])).value]).toEqual(values);
});
