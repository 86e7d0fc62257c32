// The player's work is never lost.
import {
  button,
  expect,
  expectBoard,
  expectLink,
  expectStatus,
  field,
  link,
  pressKeys,
  test,
  ZUMA,
} from './app';

test('a game outlasts the editor, another tab and a reload', async ({ page }) => {
  await page.goto(ZUMA);
  await button(page, 'Gap 0,').click();
  await button(page, 'Edit on the board').click();
  await button(page, 'Done editing').click();
  await expectBoard(page, 'BWWRRBBWW');

  await link(page, 'Search lab').click();
  await link(page, 'Play').click();
  await expectBoard(page, 'BWWRRBBWW');
  await page.reload();
  await expectBoard(page, 'BWWRRBBWW');
  await button(page, 'Undo').click();
  await expectBoard(page, 'WWRRBBWW');
});

test('a move made in a solution leaves a way back to each game', async ({ page }) => {
  await page.goto(ZUMA);
  await expectBoard(page, 'WWRRBBWW');
  await pressKeys(page, 'r', 'b', 'r');
  await expectBoard(page, 'RBRWWRRBBWW');
  await button(page, 'Solve').click();
  await page.getByRole('slider', { name: 'Go to move' }).fill('1');
  await button(page, 'Hint').click();
  await page.locator('.gap.hinted').click();
  await expectStatus(page, 'Won in 2 moves');
  await button(page, 'Return to my game').click();
  await expectBoard(page, 'RBRWWRRBBWW');
  await button(page, 'Return to my game').click();
  await expectStatus(page, 'Won in 2 moves');
});

test('a typed case and a paste outlast a visit to the other puzzle', async ({ page }) => {
  await page.goto(ZUMA);
  await field(page, 'Board').fill('rrb#');
  await field(page, 'Paste from').fill('half a paste');
  await link(page, 'CubeRoll').click();
  await field(page, 'Goal').fill('19');
  await link(page, 'Zuma').click();
  await expect(field(page, 'Board')).toHaveValue('rrb#');
  await expect(field(page, 'Paste from')).toHaveValue('half a paste');
  await link(page, 'CubeRoll').click();
  await expect(field(page, 'Goal')).toHaveValue('19');
});

test('both editors undo and redo, and an unlimited hand can be taken back', async ({ page }) => {
  const board = '#/zuma?board=WWB&hand=W';
  await page.goto(board);
  await button(page, 'Edit on the board').click();
  await button(page, 'Gap 0,').click();
  await button(page, 'Undo').click();
  await expectLink(page, board);
  await button(page, 'Redo').click();
  await expectLink(page, '#/zuma?board=RWWB&hand=W');
  await page.getByRole('checkbox', { name: 'Unlimited hand' }).check();
  await page.getByRole('checkbox', { name: 'Unlimited hand' }).uncheck();
  await expectLink(page, '#/zuma?board=RWWB&hand=W');

  const line = '#/cuberoll?start=1&goal=5&holes=9';
  await page.goto(line);
  await expect(field(page, 'Holes')).toBeVisible();
  await button(page, 'Edit on the board').click();
  await expect(page.getByRole('radio', { name: 'Place the cube' })).toBeAttached();
  await pressKeys(page, 'ArrowLeft', 'Enter');
  await expectLink(page, `${line},0`);
  await pressKeys(page, 'Control+z');
  await expectLink(page, line);
});
