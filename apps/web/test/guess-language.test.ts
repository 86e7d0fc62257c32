import { cubeRoll } from '@puzzles/core-cuberoll';
import { zuma } from '@puzzles/core-zuma';
import { LANGUAGES, starterOf, targetOf } from '@puzzles/languages';
import { expect, test } from 'vitest';
import { guessLanguage } from '../src/test-code/languages';

test.each(LANGUAGES)('the judge’s signature in $title is known as such', ({ name }) => {
  for (const puzzle of [zuma, cubeRoll]) {
    expect(guessLanguage(starterOf(name, targetOf(puzzle)), puzzle.judge)).toBe(name);
  }
});

test('code without the judge’s function gives no guess', () => {
  expect(guessLanguage('def solve(board): pass', zuma.judge)).toBeUndefined();
});
