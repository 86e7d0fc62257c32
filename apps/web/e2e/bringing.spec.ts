import {
  button,
  CUBEROLL,
  expect,
  expectBoard,
  expectLink,
  expectStatus,
  field,
  test,
  ZUMA,
} from './app';

test('the address holds the puzzle, through typing, Back and reload', async ({ page }) => {
  await page.goto('');
  await expect(page).toHaveURL(/#\/zuma\?board=\w+&hand=\w+$/);
  await page.goto(ZUMA);
  await field(page, 'Board').clear();
  await field(page, 'Board').pressSequentially('wwbb');
  await expectLink(page, '#/zuma?board=WWBB&hand=WRBRW');
  await page.reload();
  await expectBoard(page, 'WWBB');
  await page.getByRole('link', { name: 'CubeRoll' }).click();
  await field(page, 'Holes').fill('{-3, 99}');
  await expect(page).toHaveURL(/&holes=-3,99$/);
  for (let entry = 0; entry < 3; entry++) await page.goBack();
  await expectLink(page, ZUMA);
  await expectBoard(page, 'WWRRBBWW');
});

test('the link is copied', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(CUBEROLL);
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(site + CUBEROLL);
});

test('bad input is kept, and explained beside its field', async ({ page }) => {
  await page.goto(CUBEROLL);
  await field(page, 'Goal').fill('1.5');
  await button(page, 'Solve').click();
  await expect(page.getByRole('alert')).toContainText('1.5');
  await expect(field(page, 'Goal')).toHaveValue('1.5');
  await expect(field(page, 'Goal')).toBeFocused();
  await expect(field(page, 'Goal')).toHaveAccessibleDescription(/whole number/);
  await field(page, 'Goal').fill('14');
  await expect(page.getByRole('alert')).toBeHidden();
  await expectStatus(page, '1 move');
});

test('a broken link is explained, and shown only as text', async ({ page }) => {
  const markup = '<i id="made">x</i>';
  await page.goto(`#/cuberoll?start=${encodeURIComponent(markup)}&goal=2`);
  await expect(page.getByRole('alert')).toContainText('<i id=');
  await expect(field(page, 'Start')).toHaveValue(markup);
  await expect(page.locator('#made')).toHaveCount(0);

  for (const [link, message] of [
    ['#/chess?board=A', 'chess'],
    ['#/zuma?board=WWRR', 'no "hand"'],
    ['#/zuma?board=%E0%A4%A&hand=R', /board/i],
    [`#/zuma?board=${'RB'.repeat(501)}&hand=R`, /1,?000/],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(message);
    await expectLink(page, link);
  }
});

test('a paste from LeetCode opens its first case and lists the rest', async ({ page }) => {
  await page.goto(ZUMA);
  await field(page, 'Paste from LeetCode').fill(
    'Input: board = "WRRBBW", hand = "RB"\nOutput: -1\n\nInput: board = "G", hand = "GGGGG"\nOutput: 2',
  );
  await button(page, 'Load').click();
  await expectLink(page, '#/zuma?board=WRRBBW&hand=RB');
  await page.getByRole('button', { name: /GGGGG/ }).click();
  await expectStatus(page, '2 moves');
});

test('a paste from TopCoder opens, and a bad one is kept', async ({ page }) => {
  await page.goto(CUBEROLL);
  const paste = field(page, 'Paste from TopCoder');
  await paste.fill('36, 72, {300, 100, 200, 400}');
  await button(page, 'Load').click();
  await expectLink(page, '#/cuberoll?start=36&goal=72&holes=300,100,200,400');
  await paste.fill('1 x');
  await button(page, 'Load').click();
  await expect(page.getByRole('alert')).toContainText('Line 1');
  await expect(paste).toHaveValue('1 x');
});

for (const link of [ZUMA, CUBEROLL]) {
  test(`every difficulty and every preset opens from ${link}`, async ({ page }) => {
    await page.goto(link);
    for (const difficulty of ['Easy', 'Medium', 'Hard', 'Expert']) {
      const before = page.url();
      await button(page, difficulty).click();
      await expect(page).not.toHaveURL(before);
      await expectStatus(page, /\d moves?/);
    }
    const presets = await page.getByRole('region', { name: 'Bring' }).getByRole('link').all();
    expect(presets.length).toBeGreaterThan(2);
    for (const preset of presets) {
      await preset.click();
      await expect(preset).toHaveAttribute('aria-current', 'true');
      await expectStatus(page, /\d moves?|no solution/);
    }
  });
}
