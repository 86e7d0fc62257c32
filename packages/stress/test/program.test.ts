import { expect, test } from 'vitest';
import { programDialogue } from '../src';
import { ladderWith } from './ladder';

const dialogueOf = (programFormat) => programDialogue(ladderWith({ programFormat }));

const contest = dialogueOf({
  cases: 'counted',
  input: ({ rungs }) => '|'.repeat(rungs),
  output: (answer, number) => `Case #${number}: ${answer < 0 ? 'IMPOSSIBLE' : answer}`,
});

test("the input is in the judge's form", () => {
  expect(contest.input([{ rungs: 2 }, { rungs: 3 }])).toBe('2\n||\n|||\n');
  expect(dialogueOf({ cases: 'untilEnd' }).input([{ rungs: 2 }, { rungs: 3 }])).toBe('2\n3\n');
});

test.each([
  ['Case #1: 4\n', [], 4],
  ['Case  #1:\r\n1', [], 1],
  ['Case #1: IMPOSSIBLE', [], -1],
  ['Case #1: 4\nCase #2: 7', [4], 7],
  ['Case #1: 4\nCase #1: 7', [4], undefined],
  ['Case #1: -1', [], undefined],
  ['Case 1: 4', [], undefined],
  ['4', [], undefined],
])('%j after the answers %j is %s', (output, earlier, answer) => {
  expect(contest.answerIn(output, earlier)).toBe(answer);
});

test.each([undefined, 'json', { input: 'stdin' }, { cases: 3 }])(
  'a programFormat of %j leaves the usual form',
  (programFormat) => {
    const usual = dialogueOf(programFormat);
    expect(usual.input([{ rungs: 2 }])).toBe('2\n');
    const outputs = ['+07', '-1', '7 7', '7.0', ''];
    expect(outputs.map((each) => usual.answerIn(each, []))).toEqual([7, -1, ...Array(3)]);
  },
);
