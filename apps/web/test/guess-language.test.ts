import { cubeRoll } from '@puzzles/core-cuberoll';
import { zuma } from '@puzzles/core-zuma';
import { LANGUAGES, starterOf } from '@puzzles/languages';
import { expect, test } from 'vitest';
import { guessLanguage } from '../src/test-code/languages';

test.each(LANGUAGES)('the judge’s signature in $title is known as such', ({ name }) => {
  for (const { judge } of [zuma, cubeRoll]) {
    expect(guessLanguage(starterOf(name, judge), judge)).toBe(name);
  }
});

test('code without the judge’s function gives no guess', () => {
  expect(guessLanguage('def solve(board): pass', zuma.judge)).toBeUndefined();
});
