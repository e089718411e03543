import { expect, test } from 'vitest';
import { openApp, useSite, withSampleParty } from '../support/page.ts';

useSite();

const dialogsOn = (page) => expect.poll(() => page.getByRole('dialog', { includeHidden: true }).count());
const back = (page) => page.evaluate(() => history.back());
/** The screens that Back would pass through, and last the one on show. */
const trail = (page) =>
  expect.poll(() =>
    page.evaluate(() =>
      navigation
        .entries()
        .slice(0, navigation.currentEntry.index + 1)
        .map(({ url }) => new URL(url).hash),
    ),
  );

test('Back closes one dialog at a time, and stays on the screen', async () => {
  const { page, go, tap, sees } = await withSampleParty();
  await go('Odds');
  await go('Table');
  await tap(/^Campaign:/);
  await tap('Rename My campaign');
  await dialogsOn(page).toBe(2);
  for (const left of [1, 0]) {
    await back(page);
    await dialogsOn(page).toBe(left);
  }
  await sees('Exploring');
  await back(page);
  await sees('Which spell to risk');
});

test('closing a dialog in any other way leaves nothing for Back to stop at', async () => {
  const { page, reload, tap, type, sees, dialog, choose } = await withSampleParty();
  await tap('Log');
  await trail(page).toEqual(['', '']);
  await tap('Close');
  await trail(page).toEqual(['']);
  await tap('Log');
  await trail(page).toEqual(['', '']);
  await dialog.waitFor();
  await page.keyboard.press('Escape');
  await trail(page).toEqual(['']);
  await choose('Mira', 'More, or dice…');
  await type('Hit Mira', '1');
  await trail(page).toEqual(['']);
  await tap('Log');
  await dialog.waitFor();
  await reload();
  await sees('Exploring');
  await trail(page).toEqual(['']);
});

test.each([
  ['asked for twice opens once', ({ tap }) => tap('Log'), 1],
  ['does not open over a later one', ({ select }) => select('Mira'), 1],
  ['does not open over the next screen', ({ go, sees }) => go('Odds').then(() => sees('Which spell to risk')), 0],
])('a dialog that is slow to load, %s', async (_, meanwhile, dialogs) => {
  const app = await withSampleParty({ serviceWorkers: 'block' });
  const { page, tap } = app;
  const held = new Promise((resolve) => page.route('**/log-*.js', resolve, { times: 1 }));
  await tap('Log');
  const route = await held;
  await meanwhile(app);
  await route.continue();
  // The taps' imports wait for the styles. This one ends after them, and what they open is drawn by the next frame.
  await page.waitForFunction(() => [...document.querySelectorAll('link[rel=stylesheet]')].every(({ sheet }) => sheet));
  await page.evaluate(`import('${route.request().url()}').then(() => new Promise(requestAnimationFrame))`);
  await dialogsOn(page).toBe(dialogs);
});

test('a link in a dialog, or a dialog that leads to a screen, takes one entry', async () => {
  const { page, go, tap, type, sees, dialog } = await withSampleParty();
  await tap('Log');
  await dialog.evaluate((element) => element.insertAdjacentHTML('beforeend', '<a href="#rules">See the rules</a>'));
  await go('See the rules');
  await sees('Rules in force');
  await trail(page).toEqual(['', '#rules']);
  for (const step of [/^Campaign:/, 'New campaign']) await tap(step);
  await type('A new campaign', 'Second');
  await sees('Try a sample party');
  await dialogsOn(page).toBe(0);
  await trail(page).toEqual(['', '#rules', '#table']);
});

test("a dialog stays above a phone's keyboard", async () => {
  const { page, tap, dialog } = await withSampleParty();
  for (const step of ['More', /^Add someone/]) await tap(step);
  await dialog.getByLabel('Name').waitFor();
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 400 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  const { y, height } = await dialog.boundingBox();
  expect([y > 0, Math.round(y + height)]).toEqual([true, 400]);
});

test.each([320, 390])('at %i px the masthead is 44 px high', async (width) => {
  const { page, sees } = await openApp({ viewport: { width, height: 844 } });
  await sees('Try a sample party');
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  expect((await page.locator('main').boundingBox()).y).toBe(44);
});
