import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatCampaign } from '../../src/formats/index.ts';
import { newCampaign, outlook, percent } from '../../src/index.ts';
import { example, played, withOptions } from '../support/engine.ts';
import { field, labelsIn, openOn, openParts, part, putInForce, unfold } from '../support/forms.ts';
import { openApp, site, useSite, violationsOn, withSampleParty } from '../support/page.ts';
import { casts, skirmish } from '../support/skirmish.ts';

// What the parts say is tested with no browser, in odds-answers.test.ts.

useSite();

const SMALL = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };
const MIRA = 'level=5&int=16&con=14&rank=incantation&spell=Fireball&hp=16&ac=7&attacks=3x1d6&spells=Fireball,Sleep';
const openOdds = (query = '', options?) => openApp({ url: `${site.url}#odds?${query}`, ...options });

test('a phone opens at this turn, keeps its question, and follows the rules in force or says that it does not', async () => {
  const { page, go, tap, sees, reload, upload } = await openOdds('', { viewport: { width: 390, height: 844 } });
  await sees('41.7%');
  expect(await page.locator('.answers table').count()).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(1000);

  await page.waitForURL(/rules=hybrid/);
  await go('Rules');
  await field(page, 'Rule set').selectOption('chainmail');
  await sees('basic three-band');
  await page.goBack();
  await sees(/Rules: chainmail.*Goes off 58\.3%/s);

  await field(page, 'Damage this round').fill('7');
  for (const leave of [() => go('Odds'), () => go('Table').then(() => reload())]) {
    await leave();
    await go('Odds');
    await sees('7 damage this round');
  }
  await go('Files');
  await upload('Import campaign', 'c.json', formatCampaign(newCampaign('vancian')));
  await page.waitForURL(/#table/);
  await go('Odds');
  await sees('Rules: vancian');

  await page.goto(`${site.url}#odds?${MIRA}&rules=d20`);
  await sees('These odds are for d20. The rules in force are vancian.');
  await tap('Show those');
  await sees(/^(?!.*These odds).*Rules: vancian/s);
});

test("odds move with the inputs, a heavy question can be superseded, and a link carries one's own rules", async () => {
  const file = 'name: guild\nextends: hybrid\nranks: { novice: 10, adept: 40 }';
  const before = `localStorage.setItem('rolltocast.rule-draft', ${JSON.stringify(file)})`;
  const { page, tap, sees, dialog } = await openOdds('', { before });
  await openParts(page, 'Under attack', 'Which spell to risk', 'A day of casting', 'The whole chart');
  await sees(/41\.7%.*38\.2%.*Sleep.*62\.6%/s);
  await unfold(page);
  await sees('Danger: 60% to be down within 3 rounds', page.locator('.dock'));
  // This question is never answered, so it is heavy on a machine of any speed.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      if (!JSON.stringify(question).includes('50 x 1d12')) postMessage.call(this, question);
    };
  });
  const attacks = field(page, 'Attacks each round');
  await attacks.fill('50 x 1d12');
  await page.getByText('Working…').waitFor({ state: 'attached' });
  await attacks.fill('three goblins');
  await sees('In the attack "three goblins"');
  await attacks.fill('');
  await sees('Three goblins are "3 x 1d6 thac0 19"', part(page, 'Under attack'));

  const day = part(page, 'A day of casting');
  await field(day, 'Beside').selectOption('dcc-cleric');
  await field(day, 'Personality').fill('13');
  await sees(/Disapproval\s+0%.*Personality 13/s, day);
  await field(part(page, 'The whole chart'), 'Beside').selectOption('hybrid');
  await field(page, 'Rules').selectOption({ label: 'guild (yours)' });
  await field(page, 'Combat Casting rank').selectOption('adept');
  await tap('More Spell level');
  await tap('Share');
  const friend = await openApp({ url: await field(dialog, 'Link').inputValue() });
  await friend.sees(/Adept rank.*Rules: guild\..*Success\s+27\.8%.*hybrid minus guild/s);
});

test('on a small phone the first screen holds the answer, and a tap fills in a caster of the table', async () => {
  const app = await withSampleParty(SMALL);
  const { page, go, tap, sees } = app;
  await go('Odds');
  await tap('The Grey Magus');
  await sees('Confusion (level 4), magic-user, caster level 7, INT 17, CON 9, Charm rank, 19 hp. Rules: hybrid.');
  const { y, height } = await part(page, 'This turn').getByText('Goes off 72.2%').boundingBox();
  expect(y + height).toBeLessThan(568);
  await openParts(page, 'Under attack', 'A day of casting');
  expect(await field(page, 'Armour class').inputValue()).toBe('7');
  expect(await field(page, 'Spells for the day, in the order tried').inputValue()).toBe(
    'Confusion, Lightning Bolt, Magic Missile x2',
  );

  const campaign = played(
    newCampaign(example('dcc-cleric')),
    { type: 'add', name: 'Odo', class: 'cleric', level: 2, hp: 9, ac: 5, set: { personality: 16 } },
    { type: 'memorize', name: 'Odo', spells: ['Bless'] },
    { type: 'edit', name: 'Odo', set: { disapproval: 4 } },
    { type: 'add', name: 'Wolf', class: 'monster', enemy: true, hp: 9, thac0: 17, attacks: '2 x 1d4' },
    { type: 'engage', name: 'Wolf', target: 'Odo' },
  );
  await putInForce(app, campaign, 'Odds');
  await sees('The rule needs personality');
  await page.getByText('Scrolls, bonuses').click();
  await field(page, 'Other bonus').fill('5');
  await tap('Odo');
  // He brings his counters and attackers, and leaves nothing of the last question behind.
  await sees(/Goes off 55\.0%.*Disapproval\s+20\.0%/s, part(page, 'This turn'));
  await sees('2 attacks: 2 × 1d4, THAC0 17.');
  await sees('Not counted here: Disapproval 4.', part(page, 'A day of casting'));
});

test("a caster of the table brings the Table's danger, or the screen says what is left out", async () => {
  const campaign = played(
    skirmish(withOptions({ edition: 'becmi' })),
    { type: 'engage', name: 'Orc 1', target: 'Mira' },
    { type: 'engage', name: 'Bruno', target: 'Vex' },
    { type: 'condition', name: 'Mira', condition: 'blind' },
    casts('Vex', 'Haste'),
    { type: 'apply', name: 'Vex', target: 'Orc 1' },
    casts('Vex', 'Mirror Image', { effectRoll: 2 }),
  );
  const { page, tap, sees } = await openOn(campaign, 'Odds');
  await openParts(page, 'Under attack');
  await tap('Vex');
  await sees('Not counted from the Table: Mirror Image on Vex (2 images).', page.locator('.offer'));
  await tap('Mira');
  await sees(`Danger: ${percent(outlook(campaign, 'Mira').danger, 1)}`, part(page, 'Under attack'));
  await sees(/^(?!.*Not counted from the Table).*2 × 1d6, THAC0 19\. Armour class 13 descending/s);
});

/** Whatever is cut off, or can only be reached by scrolling sideways. */
const outOfSight = (page) =>
  page.$$eval('.answers :is(th, td)', (cells) =>
    cells
      .filter(
        (cell) =>
          cell.getBoundingClientRect().right > cell.closest('.folded').getBoundingClientRect().right ||
          cell.scrollWidth > cell.clientWidth + 1,
      )
      .map((cell) => cell.textContent),
  );

/** Keeps every text that is drawn on a canvas. */
function watchCanvas() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  globalThis.drawn = [];
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    globalThis.drawn.push(args[0]);
    fillText.apply(this, args);
  };
}

test('at 320 px every column is in sight, in fractions too, and a part comes out as Markdown, CSV and an image', async () => {
  const { page, tap, sees, dialog, downloaded, isSound } = await openOdds(
    `${MIRA}&versus=d20&rows=rank&columns=damage`,
    {
      ...SMALL,
      before: watchCanvas,
      permissions: ['clipboard-read', 'clipboard-write'],
    },
  );
  await sees('d20 minus hybrid');
  await isSound();
  expect(await outOfSight(page)).toEqual([]);

  await tap('Copy or save: The whole chart');
  const [markdown, caption] = [
    await field(dialog, 'Markdown').inputValue(),
    'INT 16, CON 14, 16 hp. Rules: hybrid and d20.',
  ];
  expect(await violationsOn(page, 'dialog')).toEqual([]);
  await tap('Copy: Markdown');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(markdown);
  for (const text of [markdown, await downloaded('Save as CSV'), await page.evaluate('drawn.join(" ")')])
    expect(text).toContain(caption);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save the image').click()]);
  const png = readFileSync(await download.path());
  expect([download.suggestedFilename(), png.toString('latin1', 1, 4)]).toEqual(['the-whole-chart.png', 'PNG']);
  expect(png.readUInt32BE(20)).toBeGreaterThan(3 * 6 * 26);
  await tap('Close', dialog);
  await tap('Copy or save: Under attack');
  await expect.poll(() => page.evaluate('drawn.join(" ")')).toMatch(/Danger: 39\.9%.*Armour class 7.*keeps trying/);
  await tap('Close', dialog);

  await unfold(page);
  await field(page, 'Fractions').check();
  for (const name of ['This turn', 'Under attack', 'Which spell to risk', 'A day of casting', 'The whole chart'])
    await sees(/\d+\/\d+/, part(page, name).locator('table').first());
  expect(await outOfSight(page)).toEqual([]);

  await field(page, 'Rules').selectOption('glog');
  await field(page, 'Columns').selectOption('power');
  await field(page, 'Chance of').selectOption('doom');
  await sees('Doom. Rows: Rank. Columns: Power.');
  // biome-ignore format: a list
  expect(await labelsIn(part(page, 'The casting'))).toEqual(['Rules', 'Spell', 'Spell level', 'Class', 'Caster level', 'Magic dice', 'Power', 'Hit points', 'Cast from', 'Cannot speak or move']);
});
