import app from '../package.json' with { type: 'json' };
import { expect, test } from './app';

test('the build holds the licence of each library, and of what they bring', async ({ request }) => {
  const text = await (await request.get('third-party-licences.txt')).text();
  const headings = Array.from(text.matchAll(/^={80}\n([^ ,\n]+).*\n={80}$/gm), ([, name]) => name);
  const own = Object.keys(app.dependencies).filter((name) => !name.startsWith('@puzzles/'));
  expect(headings.map((name) => name.toLowerCase())).toEqual(
    expect.arrayContaining([...own, 'python', 'lodash', 'sucrase', 'scheduler']),
  );
});
