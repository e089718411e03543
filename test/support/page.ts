import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { formatCampaign } from '../../src/formats/index.ts';
import { BIN } from './command.ts';

export const PHONE = { width: 360, height: 740 };
/** The links that lead through every screen but the Table, and what each shows once it is ready. */
export const OTHER_SCREENS = [
  ['Quick roll', 'Goes off'],
  ['Odds', '41.7%'],
  ['Rules', 'Rank bonus'],
  ['Change these rules', 'Nothing is changed yet'],
  ['Files', 'Chat macros'],
];
export const site = { url: '', browser: undefined };

/** Starts `rolltocast serve` for the tests of one file. A worker's browser serves all its files, and ends with it. */
export function useSite() {
  let server = null;
  beforeAll(async () => {
    server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--json']);
    site.url = JSON.parse(await once(server.stdout, 'data')).url;
    // A name that is not localhost makes the same loopback server an insecure origin, as on a home network.
    site.browser ??= await launchChromium(['--host-resolver-rules=MAP home.test 127.0.0.1', '--no-proxy-server']);
  });
  afterAll(() => void server.kill());
}

/**
 * A test taps faster than any finger, and the page would take two taps in one place for a double tap. So events are
 * given a clock on which each press comes a second after the last, unless `tapAtOnce` makes it.
 */
function humanPace() {
  let now = 0;
  addEventListener('pointerdown', () => (now += globalThis.msBetweenTaps ?? 1000), true);
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
}

/**
 * An action shows when the one before is stored, and a test that tapped or reloaded sooner would race it.
 * `storageIdle` waits for that. A test that stalls a transaction says so, with `stallOnPurpose`.
 */
function watchStorage() {
  const underWay = new Set();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    underWay.add(begun);
    for (const end of ['complete', 'abort']) begun.addEventListener(end, () => underWay.delete(begun));
    return begun;
  };
  globalThis.stallOnPurpose = (stalled) => underWay.delete(stalled);
  // A test may take over the page's timers, and these are not for it to hurry.
  const [wait, now] = [setTimeout.bind(globalThis), performance.now.bind(performance)];
  globalThis.storageIdle = async () => {
    for (const end = now() + 20_000; underWay.size > 0; await new Promise((done) => wait(done, 2)))
      if (now() > end) throw new Error('A storage transaction has not ended in 20 s.');
  };
}

/** The page's pool of dice is the same in every run, so no test passes by luck. Ids and keys are shorter, and stay random. */
function seedDice() {
  const random = crypto.getRandomValues.bind(crypto);
  let state = 1;
  const next = () => (state = (state * 48271) % 2147483647);
  crypto.getRandomValues = (pool) => (pool.length <= 16 ? random(pool) : Object.assign(pool, pool.map(next)));
}

/** Odds that arrive can move what is on the page. */
export const oddsArrived = (page) => page.locator('[aria-busy=true]').waitFor({ state: 'detached' });

/** What axe finds, once nothing is being worked out or is fading in. */
export async function violationsOn(page, part = 'html') {
  await oddsArrived(page);
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
  const { violations } = await new AxeBuilder({ page }).include(part).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function centreOf(target) {
  await target.waitFor();
  await oddsArrived(target.page());
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A tab. Any script error, alert, policy violation or request to another host fails the test. */
export async function openTab(context, url = site.url) {
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(dialog.type()) && dialog.accept());
  page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  onTestFinished(() => expect(faults).toEqual([]));
  await page.addInitScript(humanPace);
  await page.addInitScript(watchStorage);
  await page.addInitScript(seedDice);
  await page.goto(url);

  async function stored() {
    // A tab behind another draws one frame a second, and each tap waits for two.
    if (context.pages().length > 1) await page.bringToFront();
    await page.evaluate('storageIdle()');
  }
  const card = (name) => page.getByRole('article', { name, exact: true });
  const dialog = page.getByRole('dialog').last();
  const button = (name, within = page) => within.getByRole('button', { name, exact: typeof name === 'string' }).first();
  const tap = (name, within = page) => stored().then(() => button(name, within).click());
  /** Presses at a point, as if a tenth of a second after the last press: by touch, if the context has it. */
  async function tapAtOnce({ x, y }) {
    await page.evaluate(() => void Object.assign(globalThis, { msBetweenTaps: 100 }));
    await pressAt({ x, y });
    await page.evaluate(() => delete globalThis.msBetweenTaps);
  }
  async function pressAt({ x, y }) {
    const byTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
    await (byTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
  /** Opens the dialog of a combatant, or of a group. */
  async function select(name) {
    await stored();
    await dialog.waitFor({ state: 'detached' });
    const chip = page.locator(`.chips [aria-label^=${JSON.stringify(`${name},`)}]`);
    await card(name).locator('.who').or(chip).click();
    await dialog.waitFor();
  }
  const go = (name) => stored().then(() => page.getByRole('link', { name, exact: true }).click());
  async function downloaded(name) {
    const [download] = await Promise.all([page.waitForEvent('download'), tap(name)]);
    return readFileSync(await download.path(), 'utf8');
  }
  return {
    page,
    context,
    card,
    dialog,
    button,
    tap,
    tapAtOnce,
    pressAt,
    /** Taps twice in one place. The second tap lands once `between` has seen what the first one did. */
    async doubleTap(target, between = async () => {}) {
      const point = await centreOf(target);
      await pressAt(point);
      await between();
      await tapAtOnce(point);
    },
    go,
    reload: () => stored().then(() => page.reload()),
    downloaded,
    sees: (text, within = page.locator('body')) => expect.poll(() => within.innerText()).toMatch(text),
    upload: (label, name, text) =>
      page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }),
    sheet: page.getByRole('region', { name: 'What is next' }),
    select,
    /** Taps one of the buttons of a combatant's own dialog, such as a spell. */
    async choose(name, what) {
      await select(name);
      await tap(what, dialog);
    },
    async hit(name, damage) {
      await select(name);
      if (damage <= 20) return tap(String(damage), dialog);
      await tap('More, or dice…');
      await page.getByLabel('Damage: a number').fill(String(damage));
      await tap('Hit', dialog);
    },
    async type(title, answer) {
      await page.getByRole('dialog', { name: title }).getByRole('textbox').fill(answer);
      await page.keyboard.press('Enter');
    },
    /** Nothing runs off the side of the screen, and axe finds no fault. */
    async isSound() {
      expect(await violationsOn(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    },
    async exported() {
      await go('Files');
      return downloaded('Export campaign');
    },
  };
}

/** A service worker would fetch and cache the whole app for each test, so only those that need one allow it. */
export async function openApp({ url = site.url, before = undefined, ...options } = {}) {
  const context = await site.browser.newContext({ viewport: PHONE, serviceWorkers: 'block', ...options });
  onTestFinished(() => context.close());
  if (before) await context.addInitScript(before);
  return openTab(context, url);
}

export async function withSampleParty(options?) {
  const app = await openApp(options);
  await app.tap('Try a sample party');
  await app.card('Mira').waitFor();
  return app;
}

export async function withSampleFight(options?) {
  const app = await withSampleParty(options);
  await app.tap('Start a fight');
  await app.sees('Round 1');
  return app;
}

/** The Table, on the phone that it is designed for, with this campaign open. */
export async function withCampaign(campaign, options = {}) {
  const app = await openApp({ viewport: { width: 390, height: 844 }, ...options });
  await app.go('Files');
  await app.upload('Import campaign', 'Test.json', formatCampaign(campaign));
  await app.button('Campaign: Test').waitFor();
  return app;
}
