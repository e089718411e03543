import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import type { Driver } from './driver.ts';
import { findControl, humanPace, isStored, noteFaults } from './in-page.ts';
import { serve } from './site.ts';

const { PICTURES } = process.env;
const GONE = /stale element|detached from document/;

/** The page, on a fresh site, as its user works it. A script error or a sideways scroll fails the test. */
export async function openApp(driver: Driver, beforeEachScript = undefined) {
  const site = await serve(beforeEachScript);
  const find = (role, name) => vi.waitFor(() => driver.element(findControl, role, name), 60_000);
  async function press(role, name) {
    const control = await find(role, name);
    // The page may draw a control afresh between the finding and the press, which then presses nothing.
    await control.click().catch((error) => (GONE.test(error.message) ? press(role, name) : Promise.reject(error)));
  }
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
  const sees = (text) => expect.poll(() => driver.evaluate(() => document.body.innerText)).toMatch(text);

  async function prepare(role = 'link', name = 'Table') {
    await driver.evaluate(noteFaults);
    await driver.evaluate(humanPace);
    await find(role, name);
  }
  const faults = () =>
    driver.evaluate(() => ({
      errors: sessionStorage.getItem('faults'),
      tooWideBy: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    }));
  const isSound = async () => expect(await faults()).toEqual({ errors: null, tooWideBy: 0 });
  async function open() {
    await driver.leave();
    await driver.visit(site.url);
    await prepare();
  }

  onTestFinished(async ({ task }) => {
    await isSound();
    if (!PICTURES) return;
    mkdirSync(PICTURES, { recursive: true });
    const name = `${task.suite.name} ${task.name}`.replace(/\W+/g, '-');
    writeFileSync(`${PICTURES}/${name}.png`, await driver.screenshot());
  });
  await open();

  return {
    site,
    sees,
    /** Leaves the app altogether, and comes back. */
    async reopen() {
      await isSound();
      await open();
    },
    async follow(link) {
      await isSound();
      await driver.visit(link);
      await prepare('button', 'Just watch');
    },
    async reload(...control) {
      await driver.reload();
      await prepare(...control);
    },
    async tap(...names) {
      for (const name of names) await press('button', name);
    },
    async go(screen) {
      await isSound();
      await press('link', screen);
    },
    tick: (label) => press('field', label),
    type: async (label, text) => (await find('field', label)).type(text),
    chooseFile: async (label, path) => (await find('field', label)).chooseFile(path),
    /** A save follows its action by a moment that no person could leave in, but a test can. */
    hasStored: (text) => expect.poll(() => driver.evaluate(isStored, text)).toBe(true),
  };
}
