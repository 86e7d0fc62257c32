import {
  button,
  CUBEROLL,
  ENDLESS,
  expect,
  expectBoard,
  expectStatus,
  field,
  tabTo,
  test,
  ZUMA,
} from './app';

test('Solve plays the solution, draws the split, and keeps the own game', async ({ page }) => {
  await page.goto(ZUMA);
  await button(page, 'Gap 0,').click();
  await button(page, 'Solve').click();
  await expectStatus(page, 'Solved in 2 moves');
  await expect(page.getByRole('img', { name: /^The groups: .*4 W taking 0/ })).toBeVisible();
  await expectBoard(page, '');
  await button(page, 'Back one move').click();
  await button(page, 'Back one move').click();
  await expectBoard(page, 'WWRRBBWW');
  await button(page, 'Step one move').click();
  await expectBoard(
    page,
    /R/.test((await page.locator('.moves b').first().textContent()) ?? '') ? 'WWBBWW' : 'WWRRWW',
  );
  await button(page, 'Return to my game').click();
  await expectBoard(page, 'BWWRRBBWW');
});

test('an answer above the bound is explained, and accounts for every ball', async ({ page }) => {
  await page.goto('#/zuma?board=RRYGGYYRRYYGGYRR&hand=GGBBB');
  await button(page, 'Solve').click();
  await expectStatus(page, '5 moves');
  const why = page.getByRole('region', { name: 'Why it is the shortest' });
  await expect(why).toContainText('The hand also gives 3 B');
  await expect(why).toContainText('at least 5');
});

test('the playback pauses, and follows its speed', async ({ page }) => {
  await page.goto('#/cuberoll?start=2&goal=17&holes=1,18');
  await expectStatus(page, '4 moves');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await button(page, 'Solve').click();
  await button(page, 'Pause the moves').click();
  const slider = page.getByRole('slider', { name: 'Go to move' });
  await page.clock.runFor(60_000);
  await expect(slider).toHaveValue('0');
  await page.getByRole('radio', { name: '4×' }).check();
  await button(page, 'Play the moves').click();
  await page.clock.runFor(200);
  await expect(slider).toHaveValue('1');
});

test('Solve says why one roll cannot do it', async ({ page }) => {
  await page.goto(CUBEROLL);
  await button(page, 'Solve').click();
  await expectStatus(page, '2 moves');
  const why = page.getByRole('region', { name: 'Why it is the shortest' });
  await expect(why).toContainText('11 = 36 - 25');
  await expect(why).toContainText('One roll cannot');
});

for (const link of ['#/zuma?board=WRRBBW&hand=RB', '#/cuberoll?start=5&goal=1&holes=3']) {
  test(`no solution for ${link}`, async ({ page }) => {
    await page.goto(link);
    await button(page, 'Hint').click();
    await expect(page.getByText('No move leads to a win')).toBeVisible();
    await button(page, 'Solve').click();
    await expectStatus(page, 'no solution');
    await expect(page.getByRole('region', { name: 'Why not' })).not.toContainText('Working out');
  });
}

test('Cancel ends the worker and leaves the bounds, the best solution and an offer', async ({
  page,
}) => {
  await page.goto(ENDLESS);
  await expectStatus(page, '2 to 3 moves');
  await expect(button(page, 'Cancel')).toBeHidden();
  await button(page, 'Solve').click();
  await expect(page.locator('.activity')).toContainText('2 to 3 moves');
  await button(page, 'Cancel').click();
  await expectStatus(page, /cancelled.*2 to 3 moves/);
  await expect(button(page, 'Cancel')).toBeHidden();
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('listitem')).toHaveCount(3);
  await expect.poll(() => page.workers().length).toBe(0);

  await button(page, 'Search longer').click();
  await tabTo(page, button(page, 'Cancel'));
  await page.keyboard.press('Enter');
  await expect(button(page, 'Solve')).toBeFocused();
});

test('a search for an earlier puzzle is ended and never shown', async ({ page }) => {
  await page.goto(ENDLESS);
  await expectStatus(page, '2 to 3 moves');
  const [worker] = page.workers();
  const ended = worker.waitForEvent('close');
  await button(page, 'Solve').click();
  await expect(button(page, 'Cancel')).toBeVisible();
  await field(page, 'Goal').fill('9');
  await ended;
  await expect(page.getByRole('status')).toHaveText('Can be won in 1 move.');
  await expect(button(page, 'Cancel')).toBeHidden();
  await expect(page.getByRole('list', { name: 'Moves' })).toBeHidden();
});
