import { replay } from '@puzzles/engine';
import { positionKey } from '@puzzles/engine/solver';
import { describe, expect, test } from 'vitest';
import { keypadOf } from '../src/boards/plain/keypad';
import { tellStep } from '../src/boards/plain/sketch';
import { fieldFor } from '../src/lab/entrants';
import { recordSearch } from '../src/lab/recording';
import { growTree } from '../src/lab/tree';
import { OTHERS } from '../src/puzzles';

async function open(name: string) {
  const puzzle = await OTHERS.filter((listing) => listing.name === name)[0].load();
  return { puzzle, start: puzzle.parse(puzzle.examples[0].fields) };
}

test.each([
  ['773', 'up', '3 to row 2, column 2'],
  ['864', 'left', '@ to row 2, column 2'],
  ['752', '1+', 'now 1 0 0 0'],
  ['818', 'A', 'now at 1, speed 2'],
])('in %s, the move %s is told as: %s', async (name, move, told) => {
  const { puzzle, start } = await open(name);
  expect(tellStep(puzzle, replay(puzzle, start, [move]).steps[0])).toBe(told);
});

test.each([
  ['773', ['left', 'up', 'down', 'right']],
  ['1654', ['back', 'forward']],
  ['854', []],
])('the keypad of %s is %j', async (name, keys) => {
  const { puzzle, start } = await open(name);
  expect(keypadOf(puzzle, start)).toEqual(keys);
});

describe.each(OTHERS)('in the lab of $title', ({ name }) => {
  test('a tree ends at the answer, and a memo hit points to its own state', async () => {
    const { puzzle, start } = await open(name);
    const { cost } = puzzle.solve(start) as { cost: number };
    for (const { options } of fieldFor(puzzle).usual) {
      const recording = recordSearch(puzzle, start, options);
      const { current, nodes } = growTree(recording, recording.moments.length);
      if (recording.answer !== undefined) expect(current).toMatchObject({ kind: 'goal', cost });
      for (const { position, repeats } of nodes) {
        if (repeats)
          expect(positionKey(puzzle, repeats.position)).toBe(positionKey(puzzle, position));
      }
    }
  });
});
