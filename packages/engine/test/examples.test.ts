import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

test.each([
  ['water-jugs', /^6 moves: fill large, .*\nshortest solutions: 1\n$/],
  [
    'sliding-puzzle',
    /^A\*: 31 moves, sliding \d{31}\nfrom both ends: 31 moves\nreachable states: 181440\n$/,
  ],
  ['weighted-maze', /^cost 14\n/],
])('the %s example runs on the built package', (name, output) => {
  const file = fileURLToPath(new URL(`../examples/${name}.js`, import.meta.url));
  expect(execFileSync(process.execPath, [file], { encoding: 'utf8' })).toMatch(output);
});
