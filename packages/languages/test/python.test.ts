import { spawnSync } from 'node:child_process';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadExpression } from '../src/python/load';
import { LOADER } from '../src/python/loader';
import { target } from './target';

const PYTHON = process.platform === 'win32' ? 'python' : 'python3';
const method = (body) => `class Solution:\n    def countUp(self, word, steps):\n        ${body}\n`;
const answer = (value) => ({ kind: 'answer', value });
const refusal = (pattern) => expect.stringMatching(pattern);

const TOPCODER = {
  functionName: 'countUp',
  signature: { className: 'Count' },
  processPerCase: true,
};

/** A file, what its second call gives or why it is refused, and the target if not the usual one. */
const FILES = [
  [method('return len(word) + steps[0]'), answer(7)],
  [method('return pow(3, 2, 9) + reduce(add, deque([3, 4]))'), answer(7)],
  [method('return sum(array.array("i", [3, 4]))'), answer(7)],
  [method('return len({steps})'), { kind: 'crash', detail: expect.stringMatching(/unhashable/) }],
  ['def countUp(word: Unknown, steps): return 7', answer(7)],
  [method('return SortedList([7])[0]'), { kind: 'notRun', reason: refusal(/pip install sortedc/) }],
  [`from sortedcontainers import SortedSet\n${method('SortedSet()')}`, refusal(/pip install/)],
  [method('return sum(steps + (1,)) + len(steps + [0])'), answer(7), TOPCODER],
  [`seen = []\n${method('seen.append(1); return 6 + len(seen)')}`, answer(7), TOPCODER],
  ['def countUp(word, steps): return 7', answer(7)],
  [`${method('return 1')}${method('return 7')}`, answer(7)],
  [`import missing\n${method('return 7')}assert Solution().countUp("", []) == 1`, answer(7)],
  [`xrange = range\n${method('return len(xrange(7))')}`, answer(7)],
  [method('return True'), answer('True')],
  [method('return 7.0'), answer('7.0')],
  [method('sys.exit()'), { kind: 'crash', detail: expect.stringMatching(/^SystemExit.*py:3\)$/) }],
  [method('print word'), refusal(/Python 2.*print word \(mine\.py:3\)/)],
  [`def f(): return xrange(7)\n${method('return f()')}`, refusal(/Python 2.*xrange \(mine\.py:1/)],
  [`from missing import f\n${method('return f()')}`, refusal(/No module named 'missing'/)],
  ['class Solution: pass', refusal(/defines no function countUp/)],
];

describe.skipIf(spawnSync(PYTHON, ['--version']).status !== 0)('Python', () => {
  let outcomes;

  // One process for all, since starting Python is most of the cost. `-S` hides installed libraries.
  beforeAll(() => {
    const calls = FILES.map(
      ([text, , own = target]) => `
try:
    call = ${loadExpression({ name: 'mine.py', text }, own)}
    print([call('["abc", [4]]') for _ in range(2)][1])
except Refusal as error:
    print(json.dumps(str(error)))`,
    );
    const { stdout } = spawnSync(PYTHON, ['-S'], {
      input: LOADER + calls.join(''),
      encoding: 'utf8',
    });
    outcomes = stdout.trim().split('\n').map(JSON.parse);
  });

  test.each(FILES.map(([text, expected], index) => [text, expected, index]))(
    '%j',
    (_, expected, index) => {
      expect(outcomes[index]).toEqual(expected);
    },
  );
});
