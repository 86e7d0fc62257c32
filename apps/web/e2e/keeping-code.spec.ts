// The user's code and settings are never lost.
import { button, expect, expectBoard, expectStatus, field, link, test, ZUMA } from './app';
import { editor, language, timeLimit } from './code';
import stored from './fixtures/stored-by-1.1.0.json' with { type: 'json' };

const script = (answer: number) => `var findMinStep = () => ${answer};`;

test('every replaced version can be brought back', async ({ page }) => {
  await page.goto('#/zuma/test');
  await editor(page).fill(script(1));
  await editor(page).fill(script(2));
  await button(page, 'Try a wrong sample').click();
  await editor(page).press('x');
  await button(page, 'Start afresh').click();
  await page.reload();
  for (const text of ['Can you see what it misses?', script(2), script(1)]) {
    await button(page, 'Bring my code back').click();
    await expect(editor(page)).toContainText(text);
  }
  await page.getByText('2 earlier versions').click();
  await button(page, 'Restore 2').click();
  await expect(editor(page)).toHaveText(script(2));
});

test('each language keeps its own code, and each browser tab its language', async ({ page }) => {
  await page.goto('#/zuma/test');
  await editor(page).fill(script(1));
  await language(page).selectOption('TypeScript');
  await editor(page).fill(script(2));
  await timeLimit(page).selectOption('15 s');

  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(timeLimit(other)).toHaveValue('15000');
  await language(other).selectOption('JavaScript');
  await expect(editor(other)).toHaveText(script(1));
  await other.close();

  await page.reload();
  await expect(language(page)).toHaveValue('typescript');
  await language(page).selectOption('JavaScript');
  await expect(editor(page)).toHaveText(script(1));
  await language(page).selectOption('TypeScript');
  await expect(editor(page)).toHaveText(script(2));
});

test('code follows to its language, and has no part in links', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/zuma/test?board=RR&hand=R&code=fromTheLink');
  await expect(editor(page)).not.toContainText('fromTheLink');
  await editor(page).fill('def findMinStep(mine): pass');
  await language(page).selectOption('Python');
  await expect(editor(page)).toHaveText('def findMinStep(mine): pass');
  await expectStatus(page, 'No verdict yet');

  await button(page, 'Copy link').click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(copied).hash).toBe('#/zuma/test?board=RR&hand=R');
  expect(page.url()).not.toContain('mine');

  await language(page).selectOption('C++');
  await expect(page.getByText('puzzles zuma stress solution.cpp')).toContainText('npm install');
});

test('all that version 1.1.0 stored opens', async ({ page }) => {
  await page.goto(ZUMA);
  await expectBoard(page, 'WWRRBBWW');
  await page.evaluate((items) => {
    Object.assign(localStorage, items.localStorage);
    Object.assign(sessionStorage, items.sessionStorage);
  }, stored);
  await page.reload();
  await expectBoard(page, 'BWWRRBBWW');
  await expect(field(page, 'Paste from')).toHaveValue('RRWW RW');
  await expect(link(page, 'CubeRoll')).toHaveAttribute('href', /goal=17/);

  await link(page, 'Test your code').click();
  await expect(editor(page)).toContainText('def findMinStep(board, hand):');
  await language(page).selectOption('JavaScript');
  await expect(editor(page)).toContainText('"née \\"JS\\""');
  await button(page, 'Bring my code back').click();
  await expect(editor(page)).toContainText('"set aside"');
});
