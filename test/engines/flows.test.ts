import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { folder } from '../support/command.ts';
import { ROSTER } from '../support/fight.ts';
import { hosting, visit } from '../support/live.ts';
import { OTHER_SCREENS } from '../support/page.ts';
import { openApp } from './app.ts';
import { firefox } from './firefox.ts';
import { asSafari15 } from './safari-15.ts';
import { webkit } from './webkit.ts';

const LAUNCHERS = { webkit, firefox };
const FIRST_ODDS = /41\.7%.*38% under attack/s;

describe.each(process.env.SLOW_TESTS.split(',').filter((name) => name in LAUNCHERS))('%s', (engine) => {
  const home = mkdtempSync(join(tmpdir(), `rolltocast-${engine}-`));
  let driver = null;
  beforeAll(async () => {
    driver = await LAUNCHERS[engine](home);
  });
  afterAll(async () => {
    await driver?.quit();
    rmSync(home, { recursive: true, maxRetries: 10 });
  });

  const open = () => openApp(driver, engine === 'webkit' ? asSafari15 : undefined);
  const comesTrue = (script) => expect.poll(() => driver.evaluate(script)).toBe(true);

  async function withParty() {
    const app = await open();
    await app.go('Files');
    await app.type('Paste cells,', ROSTER);
    await app.tap('Import the paste');
    await app.sees('Mira joins');
    await app.tap('Import');
    await app.sees('16/16');
    return app;
  }

  async function installed() {
    const app = await withParty();
    await app.hasStored('Mira');
    await comesTrue(async () => Boolean((await navigator.serviceWorker.getRegistration())?.active));
    await driver.holdCaches?.(app.site.outside);
    // A page that is already open is not always told that the worker has taken it over. A fresh one always is.
    await app.reload();
    await app.sees('16/16');
    await comesTrue(() => navigator.serviceWorker.controller !== null);
    return app;
  }

  test('a fight with real dice goes on after a reload', async () => {
    const { tap, tick, type, sees, reload, hasStored } = await withParty();
    await tick('Real dice');
    await tap('Start a fight');
    await sees('Round 1');
    await tap('Fireball', 'Mira 16/16', '4', 'Cast Fireball');
    await sees(/1-20 casts.*21-41 keeps it/s);
    await tap('1', '2', 'OK');
    await sees('6-7 delays');
    await tap('7', 'Fireball');
    await sees(/goes off next round.*Total 7 = 7 dice \+ 2 level/s);

    await hasStored('"delayed":true');
    await reload();
    await tap('Mira 12/16', '9');
    await sees('3/16');
    await tap('Undo', 'Mira 12/16', '6', 'More', 'End the round');
    await type('What the d100 shows', '09');
    await tap('OK');
    await sees(/Round 2.*6\/16.*Fireball\s+Due now/s);
    await tap('Cast Fireball');
    await sees('5d6 damage');
  });

  test('the masthead is one row', async () => {
    await open();
    await comesTrue(() => document.fonts.status === 'loaded');
    expect(await driver.evaluate(() => document.querySelector('header').offsetHeight)).toBe(44);
  });

  test('the page rolls its own dice', async () => {
    const { tap, go, sees } = await open();
    await go('Quick roll');
    await tap('Roll');
    await sees(/2d6 shows \d+/);
  });

  test('a roster is imported from a Windows spreadsheet', async () => {
    const { go, chooseFile, tap, sees } = await open();
    const file = join(folder().cwd, 'party.csv');
    writeFileSync(file, 'Name;Class;Level;HP;Spells\r\nZoë;MU;3;7;Sleep x2\r\n', 'latin1');
    await go('Files');
    await chooseFile('Import a file', file);
    await sees('Zoë joins');
    await tap('Import');
    await sees(/Zoë\s+7\/7.*Sleep/s);
  });

  test('a version 1 campaign is imported and kept', async () => {
    const { go, chooseFile, sees, reload, hasStored } = await open();
    await go('Files');
    await chooseFile('Import campaign', resolve('test/fixtures/campaign-v1.json'));
    await sees(/Fireball\s+Due now/);
    await hasStored('Anselm');
    await reload();
    await sees(/Fireball\s+Due now/);
  });

  test('odds are worked out, follow the question, and come back from their link', async () => {
    const { go, tap, sees, reload } = await open();
    await go('Odds');
    await sees(FIRST_ODDS);
    await tap('Fireball (level 3),', 'More Spell level');
    await sees(/Success\s+27\.8%/);
    await comesTrue(() => location.hash.includes('spellLevel=4'));
    await reload();
    await sees(/Success\s+27\.8%/);
  });

  test('every screen opens offline, and play is kept', async () => {
    const { site, go, tap, sees, reload, reopen, hasStored } = await installed();
    site.stop();
    await reload();
    await tap('Mira 16/16', '3');
    await hasStored('"hp":13');
    await reopen();
    await sees('13/16');
    for (const [screen, shows] of OTHER_SCREENS) {
      await go(screen);
      await sees(shows);
    }
  });

  test('an update waits until the app is left, and the campaign survives it', async () => {
    const { site, go, tap, sees, reopen, hasStored } = await installed();
    const version = () => driver.evaluate(() => document.scripts[0].src.split('/').at(-2));
    await tap('Start a fight');
    await sees('Round 1');
    await tap('Fireball', 'Mira 16/16', '3');

    site.publishNextVersion();
    await driver.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await comesTrue(async () => (await navigator.serviceWorker.ready).waiting?.state === 'installed');
    // The server no longer has this screen's code, which the old version has yet to load.
    await go('Odds');
    await sees(FIRST_ODDS);
    await go('Table');
    await tap('Mira 13/16', '2');
    await hasStored('"hp":11');
    expect(await version()).toBe('assets');

    site.stop();
    // Nothing tells a test when the browser has let go of the old page, so the app is opened until it has.
    await expect.poll(() => reopen().then(version), { timeout: 120_000 }).toBe('next');
    await sees(/Round 1.*11\/16.*Fireball/s);
    await tap('Undo');
    await sees('13/16');
    await go('Odds');
    await sees(FIRST_ODDS);
    await comesTrue(async () => {
      const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return stores.flat().every(({ url }) => !url.includes('/assets/'));
    });
  });

  // A driver shows one tab, so each end of a table takes its turn in the browser, and the other end has no page.
  test('a referee invites a player, accepts what they ask, and hosts again after a reload', async () => {
    const app = await withParty();
    app.site.addRelay();
    await app.tap('Start a fight', 'More', 'Invite players…');
    await app.sees('Link for players');
    const mira = visit(await driver.evaluate(() => document.querySelector<HTMLInputElement>('dialog textarea').value));
    await mira.is('invited');
    mira.sit(['Mira']);
    await app.tap('Let in:', 'Close');
    await mira.is('seated');
    await mira.send({ type: 'declare', name: 'Mira', spell: 'Fireball', bonus: 1 });
    await app.tap('Accept:');
    expect(await mira.outcome()).toMatchObject({ state: 'done' });
    await app.hasStored('declared');
    await app.reload();
    await app.sees('Here: Mira.');
    await mira.is('seated');
    expect(await mira.send({ type: 'cancel', name: 'Mira' })).toMatchObject({ state: 'done' });
  });

  test('a player joins, casts with real dice, and keeps the seat through a reload', async () => {
    const app = await open();
    app.site.addRelay();
    const { link, tap, does, campaign } = await hosting(undefined, { relay: app.site, table: { realDice: true } });
    await app.follow(link());
    await app.tap('Mira', 'Ask to join');
    await tap('Let in');
    await app.tap('Fireball');
    await app.sees('Done.');
    await does({ type: 'initiative', roll: { party: 6, enemy: 1 } });
    await app.reload('button', 'Sheet');
    await app.tap('Roll to cast', '9');
    await app.sees('Fireball: on whom?');
    expect(campaign.value.history.at(-1).events.at(-1)).toMatchObject({ showed: '9' });
  });
});
