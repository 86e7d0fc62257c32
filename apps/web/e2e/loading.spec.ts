// What the page fetches: how much at first, and what it says when a part does not come.
import { gzipSync } from 'node:zlib';
import { button, CUBEROLL, expect, expectStatus, link, test, ZUMA } from './app';

for (const address of [ZUMA, CUBEROLL, '#/773?board=[[1,2,3],[0,4,5]]']) {
  test(`the first load of ${address} is at most 150 kB gzipped, the worker included`, async ({
    page,
    context,
    request,
  }) => {
    const urls = new Set<string>();
    context.on('request', (each) => urls.add(each.url()));
    await page.goto(address);
    await expectStatus(page, '2 moves');
    await page.evaluate(() => document.fonts.ready);
    expect([...urls]).toContain(page.workers()[0].url());
    let bytes = 0;
    for (const url of urls) bytes += gzipSync(await (await request.get(url)).body()).length;
    test.info().annotations.push({ type: 'first load', description: `${bytes} bytes` });
    expect(bytes).toBeLessThanOrEqual(150_000);
  });
}

test.describe('a download that fails', () => {
  test.use({ downloadsFail: true });

  test('of the worker is an error, with a retry', async ({ page, context }) => {
    await context.route('**/assets/worker-*.js', (route) => route.abort());
    await page.goto(ZUMA);
    await expect(page.getByRole('alert')).toContainText('The solver could not be loaded');
    await expectStatus(page, 'Not known');
    await context.unrouteAll();
    await button(page, 'Retry').click();
    await expectStatus(page, 'Can be won in 2 moves');
  });

  test('of the figure is an error, with a retry', async ({ page, context }) => {
    await context.route('**/assets/figure-*.js', (route) => route.abort());
    await page.goto(ZUMA);
    await button(page, 'Solve').click();
    await expect(page.getByRole('alert')).toContainText('The figure could not be loaded');
    await context.unrouteAll();
    await button(page, 'Retry').click();
    await expect(page.getByRole('img', { name: 'The groups' })).toBeVisible();
  });

  test('of a puzzle is an error; Back works, and so does a retry', async ({ page, context }) => {
    await page.goto(ZUMA);
    await expectStatus(page, '2 moves');
    await context.route('**/assets/*.js', (route) => route.abort());
    await link(page, 'CubeRoll').click();
    await expect(page.getByRole('alert')).toContainText('The puzzle could not be loaded');
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Zuma' })).toBeVisible();
    await page.goForward();
    await expect(button(page, 'Retry')).toBeVisible();
    await context.unrouteAll();
    await button(page, 'Retry').click();
    await expect(page.getByRole('heading', { name: 'CubeRoll' })).toBeVisible();
  });
});
