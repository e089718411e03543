import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { act, newCampaign, outlook, probability, status } from '../../src/index.ts';
import { SAMPLE } from '../../src/web/table/sample.ts';
import { openApp, useSite } from '../support/page.ts';
import { withRealDice } from '../support/skirmish.ts';

useSite();

const sample = withRealDice(newCampaign(), SAMPLE);

test('the sample is one step that needs no dice: sixteen at the table, and a room that waits', () => {
  const { mode, combatants, casters, encounters } = status(sample);
  expect([sample.history.length, mode, combatants.length, casters.length]).toEqual([1, 'exploring', 16, 4]);
  expect(encounters).toEqual([{ name: 'The Crypt', entered: false, foes: ['Ghoul 1', 'Ghoul 2', 'Ghoul 3'] }]);
  expect(combatants.filter(({ casts, attacks }) => !casts && attacks.length === 0)).toEqual([]);
});

test("as its fight begins, Mira's Shield lowers her danger, and her Sleep is worth more than her Fireball", () => {
  const { choices } = outlook(act(sample, { type: 'fight' }), 'Mira');
  const worth = (name) => choices.find(({ spell }) => spell === name).worth;
  expect(probability(worth('Shield').downWithin)).toBeLessThan(0.6 * probability(worth('Shield').without));
  expect(worth('Sleep').targets).toEqual(worth('Fireball').targets);
  expect(probability(worth('Sleep').mean)).toBeGreaterThan(2 * probability(worth('Fireball').mean));
});

test('from a cold start, each house rule is within three taps, and one tap shows what the sample is for', async () => {
  const { page, go, tap, sees, sheet, button } = await openApp({ viewport: { width: 390, height: 844 } });
  await go('Quick roll');
  await page.getByLabel('When hit').check();
  await tap('Roll');
  await sees(/Combat Casting.*d100/s, page.locator('.result'));

  await go('Table');
  await tap('Try a sample party');
  await sees(/Fireball.*fells one: 1\d%.*Shield.*danger 3\d% to 1\d%.*Sleep.*to sleep: 9\d%/s, sheet);
  await button('1 room waiting…').click({ trial: true });
  await tap(/^Sleep/, sheet);
  await sees(/Mira.*Sleep/s, page.locator('.news'));
});

test('a fight with the sample party loads at most 215 kB, gzipped', async () => {
  const { page, context, tap, hit, sees, card } = await openApp();
  const loaded = new Set();
  context.on('request', (request) => loaded.add(new URL(request.url()).pathname.replace(/\/$/, '/index.html')));
  await page.reload();
  for (const step of ['Try a sample party', 'Start a fight']) await tap(step);
  await hit('Mira', 3);
  await sees(/13\/16.*danger/s, card('Mira'));
  const sizes = [...loaded].map((path) => gzipSync(readFileSync(`dist/web${path}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(215_000);
});
