// A whole, valid case is answered or is an error, wherever it stands.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readText } from '../src';
import { balls, brief, cells, study } from './schemas';
import { FORMS } from './writing';

const CODE = 'int f(int x) {\n  return g(x);\n}\n';
const SURROUNDINGS = ['', 'Week 3\n', 'Here are some words.\n', 'Explanation:\n', 'Stdout\n', CODE];

describe.each([
  {
    schema: balls,
    cases: ['RRB B', 'W WW'].map((one) => ({ board: one.split(' ')[0], hand: 'B', expected: '2' })),
    lost: 'YYG GY',
    spellings: [
      'YYG GY',
      'YYG,GY,9',
      '"YYG", "GY"',
      'board = "YYG", hand = "GY"',
      '| YYG | GY | 9 |',
      'YYG GY => 9',
      '{"board":"YYG","hand":"GY"}',
    ],
  },
  {
    schema: cells,
    cases: ['14', '25'].map((start) => ({ start, goal: '9', holes: ['30'], expected: '2' })),
    lost: '701 802 903',
    spellings: [
      '701 802 903',
      '701,802,903',
      '701, 802, {903}',
      'start = 701, goal = 802, holes = [903]',
      '[701,802,[903]]',
    ],
  },
])('$lost', ({ schema, cases, lost, spellings }) => {
  test.each(FORMS.filter((form) => form.suits?.(schema) ?? true))(
    'is not lost in $name',
    (form) => {
      const lines = form.write(schema, cases).split('\n');
      const additions = [fc.constantFrom(...SURROUNDINGS), fc.constantFrom(...spellings)];
      fc.assert(
        fc.property(fc.nat(lines.length), ...additions, (at, before, spelling) => {
          const text = lines.toSpliced(at, 0, before + spelling).join('\n');
          const { briefs } = study(schema, text);
          // Where an answer is due it may be taken for one, which `check` then refuses.
          const isSeen = (one) =>
            one.startsWith('!') || one.includes(lost) || one.includes(spelling);
          expect(briefs.some(isSeen), text).toBe(true);
        }),
        { seed: 18, numRuns: 12 },
      );
    },
  );
});

test.each([
  ['Input: "R", "RR"\nOutput: 2\n\n| board | hand |\n|-|-|\n| G | GG |', ['R RR => 2', 'G GG']],
  ['board,hand\nG,GG\nInput: "R", "RR"\nOutput: 2\nB,BB', ['G GG', 'R RR => 2', 'B BB']],
  ['a,BB,B,9\nid,board,hand,expected\nb,G,GG,2', ['BB B => 9', 'G GG => 2']],
  ['name,board,hand\ntotal,G,GG\nTotal,,', ['G GG']],
  ['"R"\n"RR"\nboard,hand\nG,GG', ['R RR', 'G GG']],
  [
    `Input: "R", "RR"\nOutput: 2\n${'So much for that.\n'.repeat(99)}|board|hand|`,
    ['R RR => 2', '!102'],
  ],
  [`Input: "R", "RR"\nOutput: 2\n${CODE}board = "G"\nhand = "GG"`, ['R RR => 2', '!6']],
  ['{"easy":[{"board":"G","hand":"GG"}],"more":{"hard":[["R","RR"]]}}', ['G GG', 'R RR']],
  [
    '{"tests":[{"input":"2\\nG GG\\nR R\\n","output":"2\\n-1\\n"}],"input":{}}',
    ['G GG => 2', 'R R => -1'],
  ],
  ['# R RR\nG GG', ['G GG']],
])('%j', (text, briefs) => {
  expect(study(balls, text).briefs).toEqual(briefs);
});

test.each([
  'Input: "G", "GG"',
  'Example 1:\nboard = "G", hand = "GG"',
  'Take this one.\n"G"\n"GG"',
])('the example %j is read above much code', (example) => {
  const records = readText(balls, `${example}\n${CODE.repeat(50)}`);
  expect(records.map((record) => brief(balls, record))).toEqual(['G GG']);
});

test.each([
  ['board,hand,run_len,expectd\nG,GG,4,2\nR,R,4,2', ['line 1: "run_len", "expectd" are ignored']],
  [
    '{"board":"G","hand":"G","id":1}\n{"board":"G","hand":"G","id":2,"expectd":2}',
    ['line 1: "id" is ignored', 'line 2: "expectd" is ignored'],
  ],
  ['{"status":"solved","answer":2,"input":{"board":"G","hand":"GG"},"stats":{}}', []],
])('each ignored name of %j is told once', (text, warnings) => {
  expect(study(balls, text).warnings).toEqual(warnings);
});

test.each([
  'board,hand,expected,Expected output\nG,GG,7,2\nG,GG,2,2',
  '\n{"board":"G","hand":"GG","expected":7,"Expected":2}\n{"board":"G","hand":"GG","expected":2}',
])('neither of two different answers is dropped from %j', (text) => {
  expect(readText(balls, text)).toMatchObject([
    { line: 2, error: 'expected is given twice, as "7" and as "2"' },
    { line: 3, expected: '2' },
  ]);
});
