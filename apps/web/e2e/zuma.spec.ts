import {
  button,
  expect,
  expectBoard,
  expectLink,
  expectStatus,
  pressKeys,
  tabTo,
  test,
  ZUMA,
} from './app';

test('a whole game by mouse', async ({ page }) => {
  await page.goto(ZUMA);
  await expectStatus(page, 'Can be won in 2 moves');
  await page.getByRole('radio', { name: 'R, 2 left' }).check();
  await button(page, 'Gap 2,').click();
  await expectBoard(page, 'WWBBWW');
  await expectStatus(page, 'Can be won in 1 more move');
  await expect(page.locator('[aria-live]', { hasText: 'Move 1. R@2' })).toBeAttached();
  await page.getByRole('radio', { name: 'B, 1 left' }).check();
  await button(page, 'Gap 2,').click();
  await expectBoard(page, '');
  await expectStatus(page, 'Won in 2 moves. Perfect');
});

test('a whole game by keyboard, compared with the minimum', async ({ page }) => {
  await page.goto(ZUMA);
  await tabTo(page, button(page, 'Gap 0,'));
  await pressKeys(page, 'End', 'w');
  await expectBoard(page, 'WWRRBB');
  await expect(button(page, 'Gap 6,')).toBeFocused();
  await pressKeys(page, 'Enter');
  await expectBoard(page, 'WWRR');
  await pressKeys(page, 'Tab', 'ArrowRight', 'Shift+Tab', 'Home', 'ArrowRight', 'Space');
  await expectBoard(page, 'RR');
  await pressKeys(page, 'r');
  await expectStatus(page, 'Won in 4 moves, 2 more than the minimum of 2');
  await pressKeys(page, 'Control+z');
  await expectBoard(page, 'RR');
});

test('undo, redo and restart, with a live note of a lost position', async ({ page }) => {
  await page.goto('#/zuma?board=RRWW&hand=RW');
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Gap 3,').click();
  await expectStatus(page, 'no solution from here');
  await button(page, 'Undo').click();
  await expectStatus(page, 'Can be won in 2 moves');
  await button(page, 'Redo').click();
  await expectBoard(page, 'RRWRW');
  await button(page, 'Restart').click();
  await expectBoard(page, 'RRWW');
});

for (const [reducedMotion, rows] of [
  ['no-preference', ['WWBBBWW', 'WWWW', '']],
  ['reduce', ['']],
] as const) {
  test(`a cascade with ${reducedMotion} for motion`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto('#/zuma?board=WWBBWW&hand=B');
    const seen = await page.getByRole('img', { name: 'Board:' }).evaluateHandle((board) => {
      const texts = new Set<string>();
      new MutationObserver(() => texts.add(board.textContent)).observe(board, { childList: true });
      return texts;
    });
    await button(page, 'Gap 2,').click();
    await expectBoard(page, '');
    expect(await seen.evaluate((texts) => [...texts])).toEqual(rows);
  });
}

test('a ball that the hand lacks is explained', async ({ page }) => {
  await page.goto(ZUMA);
  await button(page, 'Gap 0,').press('g');
  await expect(page.getByRole('alert')).toContainText('G');
  await expectBoard(page, 'WWRRBBWW');
});

test('editing on the board changes the link', async ({ page }) => {
  await page.goto('#/zuma?board=WWB&hand=W');
  await button(page, 'Edit on the board').click();
  await page.getByRole('radio', { name: 'Add Y' }).check();
  await button(page, 'Gap 0,').click();
  await page.getByRole('radio', { name: 'Remove a ball' }).check();
  await button(page, 'Remove ball 4').click();
  await button(page, 'One Y more').click();
  await button(page, 'One Y more').click();
  await expectLink(page, '#/zuma?board=YWW&hand=WYY');
  await button(page, 'Done editing').click();
  await expectStatus(page, 'Can be won in 3 moves');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('a board of 100 balls is played by touch', async ({ page }) => {
    const board = 'RRYYBBGGWW'.repeat(10);
    await page.goto(`#/zuma?board=${board}&hand=*`);
    await page.getByRole('radio', { name: 'W, unlimited' }).tap();
    const gap = button(page, 'Gap 99,');
    expect((await gap.boundingBox())?.width).toBeGreaterThanOrEqual(24);
    await gap.tap();
    await expectBoard(page, board.slice(0, -2));
  });
});
