import { button, ENDLESS, expect, expectAccessible, expectStatus, field, test, ZUMA } from './app';

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 320],
] as const) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({
      colorScheme,
      viewport: { width, height: 800 },
      contextOptions: { reducedMotion: 'reduce' },
    });

    test('Zuma has no axe violation and fits', async ({ page }) => {
      await page.goto(ZUMA);
      await button(page, 'Solve').click();
      await expect(page.getByRole('img', { name: 'The groups' })).toBeVisible();
      await expectAccessible(page);
      await button(page, 'Edit on the board').click();
      await expectAccessible(page);
      await field(page, 'Board').fill('W#');
      await expectAccessible(page);
    });

    test('CubeRoll has no axe violation and fits', async ({ page }) => {
      await page.goto(ENDLESS);
      await expectStatus(page, '2 to 3 moves');
      await button(page, 'Hint').click();
      await page.keyboard.press('Escape');
      await expect(page.getByText('not proved best')).toBeVisible();
      await button(page, 'Solve').click();
      await expectAccessible(page);
      await button(page, 'Edit on the board').click();
      await expectAccessible(page);
    });
  });
}
