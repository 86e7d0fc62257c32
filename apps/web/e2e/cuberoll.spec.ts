import {
  button,
  CUBEROLL,
  expect,
  expectLink,
  expectStatus,
  field,
  pressKeys,
  tabTo,
  test,
} from './app';
import { lineOf, middleOf, tick } from './number-line';

test('a whole game by mouse', async ({ page }) => {
  await page.goto('#/cuberoll?start=2&goal=15&holes=1,16');
  await expectStatus(page, 'Can be won in 2 moves');
  const landings = page.locator('.landing');
  await expect(landings).toHaveCount(3);
  await page.mouse.click(...(await middleOf(landings.last())));
  await expect(lineOf(page)).toContainText('+9 = 3²');
  await expectStatus(page, '1 more move');
  await page.mouse.click(...(await middleOf(landings.last())));
  await expectStatus(page, 'Won in 2 moves. Perfect');
});

test('a whole game by keyboard', async ({ page }) => {
  await page.goto(CUBEROLL);
  await tabTo(page, lineOf(page));
  await pressKeys(page, ...Array<string>(5).fill('ArrowLeft'));
  await expect(page.locator('[aria-live]', { hasText: 'to −15' })).toBeAttached();
  await pressKeys(page, 'Enter', ...Array<string>(6).fill('ArrowRight'), 'Enter');
  await expectStatus(page, 'Won in 2 moves. Perfect');
});

test('30 digits stay exact, in play and when zoomed in', async ({ page }) => {
  const root = 987654321987654n;
  const goal = root * root + 4n;
  await page.goto(`#/cuberoll?start=0&goal=${goal}&holes=-1,${goal + 1n}`);
  await field(page, 'n =').fill(String(root));
  await button(page, 'Roll right').click();
  await expect(lineOf(page)).toContainText(`+${root}²`);
  await button(page, 'At goal').click();
  await expect(page.getByText('Marks count from')).toBeVisible();
  await page.mouse.click(...(await middleOf(page.locator('.landing').last())));
  await expectStatus(page, 'Won in 2 moves. Perfect');
});

test('the line zooms, pans and fits itself again', async ({ page }) => {
  await page.goto(CUBEROLL);
  const [x, y] = await middleOf(tick(page, '20'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y);
  await page.mouse.up();
  await expect.poll(async () => (await middleOf(tick(page, '20')))[0]).toBeCloseTo(x + 100, -1);
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(tick(page, '15')).toBeHidden();
  await button(page, 'Zoom in').click();
  await expect(tick(page, '15')).toBeVisible();
  await button(page, 'Fit to the puzzle').click();
  await expect.poll(async () => (await middleOf(tick(page, '20')))[0]).toBeCloseTo(x, -1);
});

test('editing on the line changes the link', async ({ page }) => {
  await page.goto(CUBEROLL);
  await button(page, 'Edit on the board').click();
  await page.mouse.click(...(await middleOf(tick(page, '0'))));
  await expectLink(page, `${CUBEROLL},0`);
  await button(page, 'Done editing').click();
  await expectStatus(page, 'Can be won in 3 moves');
});
