// The move that is played is the move that is shown.
import {
  button,
  CUBEROLL,
  expect,
  expectBoard,
  expectLink,
  expectStatus,
  field,
  PHONE,
  pressKeys,
  test,
  ZUMA,
} from './app';
import { fact, lineOf, middleOf, tick } from './number-line';

test('a hinted gap has its number, and plays the ball that is picked', async ({ page }) => {
  await page.goto('#/zuma?board=RRWWRRBBRR&hand=WB');
  const hinted = page.locator('.gap.hinted');
  const moves = page.getByRole('list', { name: 'Moves' });
  await button(page, 'Hint').click();
  const [, color, gap] = /(\w)@(\d+)/.exec(await page.getByText(/^Try /).innerText()) ?? [];
  await expect(hinted.locator('.ball')).toHaveText(color);
  await expect(hinted.getByText(gap, { exact: true })).toBeVisible();

  const other = color === 'W' ? 'B' : 'W';
  await page.getByRole('radio', { name: `${other}, ` }).check();
  await expect(hinted).toHaveCount(0);
  await button(page, `Gap ${gap},`).click();
  await expect(moves).toContainText(`${other}@${gap}`);
});

test('Enter in the hand picks the ball, and plays nothing', async ({ page }) => {
  await page.goto(ZUMA);
  await page.getByRole('radio', { name: 'R, ' }).press('Enter');
  await expect(button(page, 'Gap 0,')).toBeFocused();
  await pressKeys(page, 'ArrowRight', 'Enter');
  await expectBoard(page, 'WRWRRBBWW');
});

test('a press where no roll ends is refused, with the reason', async ({ page }) => {
  await page.goto(CUBEROLL);
  for (const [mark, reason] of [
    [page.locator('.holes path').first(), 'Cell 38 is a hole'],
    [page.locator('.flag .cloth'), 'cell 21: its distance, 11, is not a perfect square'],
    [tick(page, '30'), 'cell 30'],
  ] as const) {
    await page.mouse.click(...(await middleOf(mark)));
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  await expect(fact(page, 'Cube')).toHaveText('10');
});

test('the zoom button stays under the mouse', async ({ page }) => {
  const start = 123456789012345678901234567890n;
  await page.goto(`#/cuberoll?start=${start}&goal=0`);
  const place = await middleOf(button(page, 'Zoom in'));
  await expect(page.getByText('Marks count from')).toBeHidden();
  for (let click = 0; click < 8; click++) await page.mouse.click(...place);
  await expect(page.getByText('Marks count from')).toBeVisible();
  expect(await middleOf(button(page, 'Zoom in'))).toEqual(place);
});

test('a key plays in the gap that the mouse shows', async ({ page }) => {
  await page.goto(ZUMA);
  await button(page, 'Gap 3,').hover();
  await pressKeys(page, 'Enter');
  await expectBoard(page, 'WWRBRBBWW');
});

test('Enter plays the hint, and not a roll that was undone', async ({ page }) => {
  await page.goto(CUBEROLL);
  await expectStatus(page, '2 moves');
  await pressKeys(page, 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(fact(page, 'Cube')).toHaveText('14');
  await button(page, 'Undo').click();
  await button(page, 'Hint').click();
  await expect(lineOf(page)).toBeFocused();
  await pressKeys(page, 'Enter');
  await expect(fact(page, 'Cube')).toHaveText('−15');
  await expect(page.locator('.arc.played')).toHaveText('−25 = −(5²)');
});

test('a press on the flag is the winning roll, where a pixel is many cells', async ({ page }) => {
  await page.goto('#/cuberoll?start=1&goal=90001&holes=0,100000');
  await page.mouse.click(...(await middleOf(page.locator('.flag .cloth'))));
  await expectStatus(page, 'Won in 1 move');
});

test('a press on a hole fills it, where a pixel is many cells', async ({ page }) => {
  await page.goto('#/cuberoll?start=100&goal=900&holes=50,1000');
  await button(page, 'Edit on the board').click();
  const [x, y] = await middleOf(page.locator('.holes path').first());
  await page.mouse.click(x + 5, y);
  await expectLink(page, '#/cuberoll?start=100&goal=900&holes=1000');
});

test('a double click, or a key that is held, is one move', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const moves = page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
  const hold = async (key: string): Promise<void> => {
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };

  await page.goto('#/zuma?board=RYBGWRYB&hand=*');
  await button(page, 'Gap 4,').dblclick();
  await hold('Enter');
  await hold('y');
  await expect(moves).toHaveCount(3);

  await page.goto(CUBEROLL);
  await button(page, 'Roll left').dblclick();
  await hold('Enter');
  await field(page, 'n =').focus();
  await hold('Enter');
  await expect(moves).toHaveCount(3);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a press on the top of a hole beside the flag fills it', async ({ page }) => {
    await page.goto('#/cuberoll?start=10&goal=21&holes=22');
    await button(page, 'Edit on the board').tap();
    await page.locator('.holes path').click({ position: { x: 6, y: 2 }, force: true });
    await expectLink(page, '#/cuberoll?start=10&goal=21&holes=');
  });

  test('three taps on one spot of the editor are one cell, which is named', async ({ page }) => {
    await page.goto('#/cuberoll?start=2&goal=15&holes=');
    await button(page, 'Edit on the board').tap();
    await page.getByRole('radio', { name: 'Place the goal' }).tap();
    const goals = new Set<string>();
    for (let tap = 0; tap < 3; tap++) {
      // A click, as taps this quick would pass for a double click and be ignored.
      await lineOf(page).click({ position: { x: 250, y: 210 } });
      goals.add(await field(page, 'Goal').inputValue());
    }
    expect(goals.size).toBe(1);
    expect(goals).not.toContain('15');

    await lineOf(page).tap({ position: { x: 60, y: 210 } });
    await expect(page.getByText(/^Cell /)).toHaveText(
      `Cell ${await fact(page, 'Goal').innerText()}`,
    );
  });
});
