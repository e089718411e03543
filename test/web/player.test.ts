import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { dangerLine, odds, undo } from '../../src/index.ts';
import { MIRA, played } from '../support/engine.ts';
import { hosting, ogreFight, party } from '../support/live.ts';
import { openTab, site, useSite } from '../support/page.ts';

useSite();

const MARKUP = '<img src=x onerror=alert(1)>';
const ORCS = { type: 'add', name: 'Orc', count: 3, enemy: true, hitDice: 1, hp: 6, ac: 6, attacks: '1d6' };

function countBuzzes() {
  globalThis.buzzes = 0;
  navigator.vibrate = () => ++globalThis.buzzes > 0;
}

/** A phone that has opened the table's link. `fetched` is each file that it has asked for. */
async function phoneAt(table, viewport = { width: 320, height: 640 }) {
  const context = await site.browser.newContext({ viewport });
  onTestFinished(() => context.close());
  const fetched = [];
  context.on('response', (response) => fetched.push(response));
  await context.addInitScript(countBuzzes);
  return { ...(await openTab(context, table.link())), fetched };
}

const hosted = (campaign, table = {}) => hosting(campaign, { relay: { url: site.url }, table, dice: () => 4 });

test('a player sits, declares, rolls real dice, aims, and carries on alone when the referee leaves', async () => {
  const table = await hosted(played(ogreFight(), ORCS, { type: 'edit', name: 'Ogre', rename: MARKUP }), {
    realDice: true,
  });
  const { page, tap, sees, isSound, dialog, fetched } = await phoneAt(table);
  await tap('Mira');
  await tap('Ask to join');
  await sees('Waiting for the referee to let you in as Mira');
  await isSound();
  await table.tap('Let in');
  await sees(/Sleep\s+92%/);
  await sees(MARKUP);
  await isSound();

  const bodies = await Promise.all(fetched.map((response) => response.body()));
  expect(bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0)).toBeLessThan(100_000);
  expect(bodies.join()).not.toMatch(/Fireball|indexedDB/);

  await tap('Bonus or other…');
  await dialog.getByLabel('Spell', { exact: true }).fill('Web');
  await tap('Declare', dialog);
  await sees('Mira has not memorized Web', dialog);
  await dialog.getByLabel('Spell', { exact: true }).fill('Sleep');
  await dialog.getByLabel('Hair +2').check();
  await tap('Declare', dialog);
  await sees('Sleep: Waiting for the referee to accept');
  await tap('Take it back');
  await sees('Refused. You took that back.');
  await tap(/^Sleep/);
  await sees('Sleep: Done.');

  const buzzes = await page.evaluate('buzzes');
  await table.does({ type: 'initiative', roll: { party: 6, enemy: 1 } });
  await expect.poll(() => page.evaluate('buzzes')).toBe(buzzes + 1);
  await tap('Roll to cast');
  await sees('Casting roll, 2d6');
  await isSound();
  await tap('8');
  await sees('Duration');
  await tap('Roll for me');
  await sees(/Success\s+Sleep goes off/);
  expect(await page.locator('body').innerText()).not.toContain('Total 10');
  await page.getByText('The arithmetic').click();
  await sees('Total 10 = 8 dice + 2 level + 1 INT - 1 spell');
  await tap('Every Orc');
  await isSound();
  await tap('Aim it');
  await table.tap('Accept');
  await sees(/Orc 1-3 are asleep.*Sleep on Orc 1-3: Done/s);
  const applied = table.campaign.value;
  table.campaign.value = undo(applied);
  await sees('Sleep: on whom?');
  expect(await page.locator('body').innerText()).not.toContain('Done.');
  table.campaign.value = applied;
  await sees('Orc 1-3 are asleep');

  table.host.close();
  await sees('The referee is away');
  await page.reload();
  await sees('Orc 1-3 are asleep');
  await tap('Odds');
  await sees(/Fireball\s+Goes off 72%/, dialog);
  await tap('Close', dialog);
  await tap('Quick roll');
  await tap('Roll', dialog);
  await tap('7', dialog);
  await sees('Fireball goes off', dialog);
  await isSound();
  const kept = () => Promise.all([indexedDB.databases(), navigator.serviceWorker.getRegistrations()]);
  expect(await page.evaluate(kept)).toEqual([[], []]);
});

test('one phone plays two characters through a rest and an attack, while a wall watches', async () => {
  const table = await hosted(played(party(), { type: 'rest' }));
  const { page, tap, sees, dialog, isSound } = await phoneAt(table);
  const wall = await phoneAt(table, { width: 1920, height: 1080 });
  await wall.tap('Just watch');
  await table.tap('Let in');
  for (const name of ['Mira', 'Hedda', 'Ask to join']) await tap(name);
  await table.tap('Let in');

  await tap("Choose today's spells");
  await dialog.getByLabel('Level 2, slot 1').selectOption('Mirror Image');
  await isSound();
  await tap('Memorize', dialog);
  await tap(/^Mirror Image/);
  await tap('Cast', dialog);
  await wall.sees(/Mira\s+✓?\s*Success\s+Mirror Image goes off/);

  await table.does({
    type: 'cast',
    name: 'Mira',
    spell: 'Cure Light Wounds',
    source: 'scroll',
    outcome: 'success',
    force: true,
  });
  await page.getByLabel('Use').selectOption({ label: 'Heals 1d6+1' });
  await page.getByRole('region', { name: 'Targets' }).getByRole('button', { name: 'Hedda' }).click();
  await tap('Aim it');
  await table.tap('Accept');
  await wall.sees('Hedda is healed');

  await table.does(ORCS);
  await table.does({ type: 'initiative', roll: { party: 6, enemy: 1 } });
  await tap('Pass');
  await page.getByRole('heading', { name: 'Hedda' }).waitFor();
  await tap('Orc 2');
  await isSound();
  await tap('Attack Orc 2');
  await wall.sees('Hedda misses Orc 2, with a roll of 4.');
  await sees('Done. Hedda misses Orc 2, with a roll of 4.', page.locator('.receipt'));
  await wall.isSound();
});

test('an open sheet and open odds follow the table, and say what they leave out', async () => {
  const table = await hosted(ogreFight());
  const { tap, sees, dialog, isSound } = await phoneAt(table);
  for (const name of ['Mira', 'Ask to join']) await tap(name);
  await table.tap('Let in');
  await tap('Sheet');
  await sees(/THAC0\s+19/, dialog);
  await table.does({ type: 'condition', name: 'Mira', condition: 'lucky', toHit: 1 });
  await sees(/THAC0\s+18.*Counted in THAC0 and saves\s+lucky/s, dialog);
  await isSound();

  await tap('Odds', dialog);
  const attacks = '1d10 thac0 15';
  await dialog.getByLabel('Or attacks each round').fill(attacks);
  await table.does({ type: 'condition', name: 'Mira', condition: 'blind' });
  await sees('Not counted, but for your AC in melee: lucky; blind.', dialog);
  await sees(dangerLine(odds({ ...MIRA, spell: 'Fireball', attacks, ac: '13 descending' })), dialog);
});

test('a view that the page cannot show is said to be so, until a sound one comes', async () => {
  const table = await hosted(ogreFight());
  const { tap, sees } = await phoneAt(table);
  for (const name of ['Mira', 'Ask to join']) await tap(name);
  await table.tap('Let in');
  await sees('Ogre');
  const [{ id }] = table.host.hosted.value.seats;
  const viewless = JSON.stringify({ state: 'seated', names: ['Mira'], receipts: [] });
  table.host.line.socket.emit('tell', id, viewless, false);
  await sees('This page cannot show what it was sent.');
  await table.does({ type: 'hit', name: 'Mira', damage: 1 });
  await sees('Mira takes 1 damage');
});
