import { expect, test } from 'vitest';
import { namedRules } from '../../src/formats/rule-file.ts';
import { act, casterOdds, newCampaign, percent, worthWords } from '../../src/index.ts';
import { SAMPLE } from '../../src/web/table/sample.ts';
import { EVENING } from '../support/evening.ts';
import { PARTY, ROOMS } from '../support/night.ts';
import { oddsArrived, useSite, withCampaign, withSampleParty } from '../support/page.ts';

useSite();

const playing = (campaign, ...commands) => commands.reduce((now, command) => act(now, command, { seed: 1 }), campaign);
/** Sixteen combatants, and two things running, as round 1 begins. */
const SIXTEEN = playing(newCampaign(), ...EVENING.slice(0, EVENING.findIndex(({ type }) => type === 'fight') + 1));
const THREE_ON_MIRA = { type: 'engage', name: [1, 2, 3].map((n) => `Hobgoblin ${n}`), target: 'Mira' };
const TOUCH = { hasTouch: true, isMobile: true, reducedMotion: 'reduce' };

test('a round of three spells, initiative and a hit is ten taps, with no scrolling and no keyboard', async () => {
  const { page, sheet, dialog, card, button, sees, pressAt } = await withCampaign(SIXTEEN, TOUCH);
  const turn = button(/'s turn$/, sheet);
  const taps = [
    [button(/^Haste/, sheet), 'Mira declares'],
    [button(/^Bless/, sheet), 'Anselm declares'],
    [button(/^Sleep/, sheet), 'Tamsin declares'],
    [button('Initiative'), 'Initiative: party'],
    [button(/^Tamsin/, card('Tamsin')), 'Healing'],
    [button('4', dialog), 'Tamsin takes 4'],
    [turn, 'Mira: Haste'],
    [turn, 'Anselm: Bless'],
    [turn, 'Tamsin: Sleep'],
    [button('End round'), 'Round 2'],
  ];
  expect(taps).toHaveLength(10);
  for (const [target, shows] of taps) {
    await target.waitFor();
    await oddsArrived(page);
    // A bare touch scrolls nothing into view, and lands on whatever is on top.
    const { x, y, width, height } = await target.boundingBox();
    await pressAt({ x: x + width / 2, y: y + height / 2 });
    await sees(shows);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);
    expect(await page.locator('input:focus, textarea:focus').count()).toBe(0);
  }
});

test("each spell shows its exact chance against the caster's attackers, and none once they are silenced", async () => {
  const campaign = playing(SIXTEEN, THREE_ON_MIRA);
  const { page, sheet, dialog, card, tap, sees, choose, select } = await withCampaign(campaign);
  const { advice } = casterOdds(campaign, { name: 'Mira' });
  expect(advice).toHaveLength(4);
  for (const { spell, goesOff, worth } of advice)
    await sees(new RegExp(`${spell}\\s+${percent(goesOff)}.*\\s*${worth ? worthWords(worth, false) : ''}`), sheet);
  await sees('traps 3 of 3', sheet);
  await sees(`Against Hobgoblin 1-3. Danger: ${percent(advice[0].downWithin)}`, sheet);
  await sees(new RegExp(`AC 9.*danger\\s${percent(advice[0].downWithin)}`, 's'), card('Mira'));
  await sees('1-3 → Mira', card('Hobgoblin'));
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);
  await tap(/^Web/, sheet);
  await select('Mira');
  await sees(/Casting Web\.\s+Goes off .*, over 3 rounds of attacks\..*The danger counts 3 full rounds/s, dialog);
  for (const step of ['Close', 'Undo']) await tap(step);
  await choose('Mira', 'Incapacitate');
  await select('Mira');
  await sees(/Web\s+cannot cast/, dialog);
  expect(await dialog.locator('.spells').innerText()).not.toContain('%');
});

test('the sheet takes real dice itself, and offers each attack in turn, remembering its target', async () => {
  const { page, sheet, dialog, tap, sees } = await withCampaign(playing(SIXTEEN, THREE_ON_MIRA), TOUCH);
  await page.getByLabel('Real dice').check();
  await tap(/^Web/, sheet);
  await tap('Initiative');
  for (const roll of ['6', '1']) await tap(roll, dialog);
  await tap('12', sheet);
  await sees(/Oversuccess.*Apply Web/s, sheet);
  for (const name of ['Anselm', 'Tamsin']) await sees(`${name} attacks`, sheet).then(() => tap('Skip'));
  await sees('Bruno attacks whom', sheet);
  await tap('Hobgoblin 8', sheet);
  for (const roll of ['20', '9']) await tap(roll, dialog);
  await sees(/Hit Hobgoblin 8 takes 9 damage and is dead/, sheet);
  for (const name of ['Dagna', 'Pip', 'Vex', 'Morg']) await sees(`${name} attacks`, sheet).then(() => tap('Skip'));
  for (const step of ['Hobgoblin 2', 'Attack Mira']) await tap(step, sheet);
  await tap('1', dialog);
  await sees(/Miss Hobgoblin 2 misses Mira.*Hobgoblin 1, 3 attack/s, sheet);
});

const fightIn = (encounter, ...commands) =>
  playing(newCampaign(), ...PARTY, ...ROOMS, { type: 'enter', encounter }, { type: 'fight' }, ...commands);
const ENEMY_FIRST = { type: 'initiative', roll: { party: 1, enemy: 6 } };
const height = (page) => oddsArrived(page).then(() => page.evaluate(() => document.documentElement.scrollHeight));

test('eight running spells take one row, say whose they are and how long they last, with sixteen combatants on one screen', async () => {
  const party = ['Mira', 'Anselm', 'Tamsin', 'Hedda', 'Orrin', 'Wren'];
  const cast = (name, spell) => ({ type: 'cast', name, spell, source: 'scroll', outcome: 'success' });
  const { page, sheet, dialog, card, tap, sees, isSound } = await withCampaign(
    playing(
      newCampaign(),
      SAMPLE,
      { type: 'timer', name: 'Torch', time: '6 turns' },
      { type: 'wait', time: '1 turn' },
      { type: 'timer', name: 'Torch', time: '6 turns' },
      ...['Mira', 'Tamsin', 'The Grey Magus'].map((name) => cast(name, 'Shield')),
      { ...cast('Mira', 'Mirror Image'), effectRoll: 4 },
      ...[
        ['Mira', 'Haste'],
        ['Anselm', 'Bless'],
      ].flatMap(([name, spell]) => [cast(name, spell), { type: 'apply', name, target: party }]),
      { type: 'engage', name: 'Hobgoblin', target: 'Mira' },
      { type: 'fight' },
    ),
    TOUCH,
  );
  const chips = page.locator('.running button');
  await sees(/AC 4\/2.*Shield, 4 images, Haste, Bless.*danger/s, card('Mira'));
  const boxes = await chips.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  expect(boxes.map(({ top, right }) => [top, right <= 390])).toEqual(Array(8).fill([boxes[0].top, true]));
  await sees(/Shield\s+Mira\s+20 min\s+Shield\s+Tamsin\s+20 min/, page.locator('.running'));
  expect(await height(page)).toBe(844);
  await isSound();

  await chips.nth(1).click();
  await tap('End it', dialog);
  await sees(/^Torch\s+50 min\s+Shield/, page.locator('.running'));

  await tap(/^Sleep/, sheet);
  await tap('Cast Sleep');
  await sees('Mira: Sleep', sheet);
  expect(await height(page)).toBe(844);

  for (const step of ['More', 'End the fight']) await tap(step);
  await sees('Backed up today');
  expect(await height(page)).toBe(844);
});

test("a group's real dice step back one roll, and its attack is one step", async () => {
  const campaign = fightIn('Guard room', ENEMY_FIRST, { type: 'skip', what: 'attack', name: 'Vex' });
  const { page, sheet, dialog, card, tap, sees } = await withCampaign(campaign, TOUCH);
  const rolls = async (...steps) => {
    for (const [shows, key] of steps) await sees(shows, dialog).then(() => tap(key, dialog));
  };
  await page.getByLabel('Real dice').check();
  await tap('Mira', sheet);
  await rolls(['Hobgoblin 1: Attack', '2'], ['Hobgoblin 2: Attack', '19'], ['Hobgoblin 2: Damage', 'Step back (19)']);
  await rolls(['Hobgoblin 2: Attack', '8']);
  await sees('Hobgoblin 3: Attack', dialog);
  await page.evaluate(() => history.back());
  await rolls(['Hobgoblin 2: Attack', '18'], ['Damage', '3'], ['Hobgoblin 3', '4'], ['Hobgoblin 4', '5']);
  await tap(/^1 of 4 hit/, sheet);
  await tap('Step back one roll', dialog);
  await rolls(['Hobgoblin 4: Attack', '15'], ['Damage', '2']);
  await sees('11/16', card('Mira'));
  await tap('Undo');
  await sees('16/16', card('Mira'));
  await tap('Mira', sheet);
  await rolls(['Hobgoblin 1', '1'], ['Hobgoblin 2', 'Roll the rest']);
  await sees(/[0-3] of [2-4] hit/, sheet);
});

test('Skip survives a reload and is undone, a choice of attack is made, and a poison is made milder', async () => {
  const attacks = 'bow (1d6) or bite (1d4 + poison)';
  const campaign = fightIn('Larder', { type: 'edit', name: 'Spider', attacks }, ENEMY_FIRST);
  const { page, sheet, dialog, card, tap, sees, reload } = await withCampaign(campaign, TOUCH);
  await page.getByLabel('Real dice').check();
  await tap('Skip');
  await reload();
  await sees('Mira attacks whom?', sheet);
  await tap('Undo');
  await sees('Spider attacks whom?', sheet);
  for (const step of ['bite', 'Bruno']) await tap(step, sheet);
  for (const [shows, key] of [
    ['Attack (bite)', '20'],
    ['1d4', '2'],
    ['Save against poison', '1'],
  ])
    await sees(shows, dialog).then(() => tap(key, dialog));
  await sees('dead', card('Bruno'));
  await tap(/^Make the poison milder/, sheet);
  await sees(/26\/28\s+poisoned/, card('Bruno'));
});

test("on a tie, Apply waits for the other side's spell, and then its worth follows the ticks", async () => {
  const campaign = fightIn(
    'Guard room',
    { type: 'declare', name: 'Mira', spell: 'Sleep' },
    { type: 'declare', name: 'Vex', spell: 'Magic Missile' },
    { type: 'condition', name: 'Hobgoblin 4', condition: 'asleep' },
    { type: 'initiative', roll: { party: 3, enemy: 3 } },
    { type: 'turn', name: 'Mira', outcome: 'success' },
  );
  const { sheet, dialog, button, tap, sees } = await withCampaign(campaign, TOUCH);
  await sees("Vex's turn", sheet);
  expect(await sheet.innerText()).not.toContain('Apply');
  await tap("Vex's turn");
  await tap(/^Apply Sleep/, sheet);
  await sees(/5 hp\s+asleep/, button('Hobgoblin 4', dialog));
  await tap('Vex', dialog);
  await sees('Puts Vex to sleep: 98%', dialog);
  for (const step of ['Vex', 'Every Hobgoblin']) await tap(step, dialog);
  await sees(/Puts 3\.0 of 4 to sleep.*Hobgoblin 4, who is asleep already/s, dialog);
  await tap('On nobody', dialog);
  await sees('Sleep is left unapplied', sheet);
});

test('the referee gives and ends a condition, calls for a save, and is told what the odds lack or leave out', async () => {
  const campaign = fightIn(
    'Crypt',
    { type: 'add', enemy: true, stats: 'Wight: AC 5; HD 3*; hp 13; Att 1 × touch (energy drain)' },
    { type: 'add', enemy: true, name: 'Thug' },
    { type: 'engage', name: ['Wight', 'Thug'], target: ['Mira', 'Anselm'] },
  );
  const { page, sheet, dialog, card, tap, choose, sees, isSound } = await withCampaign(campaign, TOUCH);
  await sees(/danger\s0%.*Not counted: Wight's energy drain/s, card('Mira'));
  await tap('Anselm', sheet);
  await sees(/Turn undead\s+100%.*Thug.*Edit Thug/s, sheet);
  await tap(/^Turn undead/, sheet);
  await tap('Every Ghoul', dialog);
  await sees(/Works \d+%\. Turns Wight/, dialog);
  await isSound();
  await tap('After initiative', dialog);

  await choose('Bruno', 'Condition…');
  await tap('blind', dialog);
  await dialog.getByLabel('Lasts').fill('3 rounds');
  await tap('Give it', dialog);
  await sees(/AC 6.*blind/s, card('Bruno'));
  await page.getByLabel('Real dice').check();
  await choose('Bruno', 'Save…');
  await dialog.getByLabel('breath').check();
  await dialog.getByLabel('Damage, halved').fill('9');
  await tap('Roll the save', dialog);
  await sees('needing 17 (-4 from blind)', dialog);
  await tap('17', dialog);
  await choose('Bruno', 'End blind');
  await sees(/AC 2\s+24\/28\s+Fighter 4/, card('Bruno'));
});

test("each target's share of the missiles shows, and each missile's roll is told from the last", async () => {
  const { page, sheet, dialog, tap, sees } = await withCampaign(
    playing(
      newCampaign(),
      { type: 'add', name: 'Vex', level: 7, enemy: true },
      { type: 'add', name: 'Ogre', hp: 30 },
      { type: 'add', name: 'Troll', hp: 30 },
      { type: 'cast', name: 'Vex', spell: 'Magic Missile', outcome: 'success' },
    ),
    TOUCH,
  );
  await page.getByLabel('Real dice').check();
  await tap(/^Apply/, sheet);
  for (const [name, shares] of [
    ['Ogre', /Ogre ×3.*Troll\n/s],
    ['Ogre', /Ogre\n.*Troll\n/s],
    ['Ogre', /Ogre\s*×3/],
    ['Troll', /Ogre ×2.*Troll\n/s],
    ['Troll', /Ogre\n.*Troll ×2/s],
  ]) {
    await tap(name, dialog);
    await sees(shares, dialog);
  }
  await tap('Apply', dialog);
  for (const title of [/1d6\+1\n/, '(roll 2)', '(roll 3)']) await sees(title, dialog).then(() => tap('4', dialog));
  await sees('Ogre takes 4 damage, leaving 26 hp. Troll takes 8 damage, leaving 22 hp.', sheet);
});

test('on a small phone the sheet leaves half the screen, and everyone can be scrolled clear of it', async () => {
  const { page, sheet, sees } = await withSampleParty({ viewport: { width: 320, height: 568 } });
  await sees('Danger', sheet);
  expect((await sheet.boundingBox()).height).toBeLessThanOrEqual(568 / 2);
  const covered = await page.locator('.roster button').evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      button.scrollIntoView({ block: 'start' });
      const { x, width, top, bottom } = button.getBoundingClientRect();
      const isClear = [top + 2, bottom - 2].every((y) => button.contains(document.elementFromPoint(x + width / 2, y)));
      return isClear ? [] : button.textContent;
    }),
  );
  expect(covered).toEqual([]);
});

test('with real dice, dice typed as damage are asked for, on the pad', async () => {
  const { page, dialog, card, tap, choose, sees } = await withCampaign(SIXTEEN, TOUCH);
  await page.getByLabel('Real dice').check();
  await choose('Bruno', 'More, or dice…');
  for (const key of ['5', 'd', '6', 'Hit']) await tap(key, dialog);
  await sees('What the 5d6 shows', dialog);
  expect(await dialog.getByRole('textbox').getAttribute('inputmode')).toBe('none');
  for (const key of ['2', '2', 'OK']) await tap(key, dialog);
  await sees('6/28', card('Bruno'));
});

test.each([
  [/^Check clerics/, 'Hurt with no rank', 'hybrid, changed'],
  [/^Use our example/, 'Prayer: d100 shows', 'prayer'],
])('the Prayer question can hand over to a rule: %s', async (remedy, workings, name) => {
  const { page, dialog, tap, sees, exported } = await withCampaign(
    playing(
      SIXTEEN,
      { type: 'edit', name: 'Anselm', wis: 15 },
      { type: 'declare', name: 'Anselm', spell: 'Bless' },
      { type: 'hit', name: 'Anselm', damage: 1 },
    ),
  );
  for (const step of ['Cast Bless', remedy]) await tap(step);
  await sees('Anselm: Bless');
  await page.locator('.news').click();
  await sees(workings, dialog);
  await tap('Close');
  expect(JSON.parse(await exported()).table.rules.name).toBe(name);
});

const under = (rules) =>
  playing(
    newCampaign(),
    { type: 'rules', rules: namedRules(rules) },
    { type: 'add', name: 'Mira', level: 3, int: 16, hp: 9 },
    { type: 'memorize', name: 'Mira', spells: ['Sleep', 'Web'] },
    { type: 'book', name: 'Mira', spells: ['Sleep', 'Web', 'Shield'] },
  );

test('under shadowdark, a failure locks the spell until it is given back', async () => {
  const { page, sheet, dialog, tap, select, choose, sees } = await withCampaign(under('shadowdark'), TOUCH);
  await page.getByLabel('Real dice').check();
  await sees(/Sleep\s+65%/, sheet);
  await tap(/^Sleep/);
  await tap('2', dialog);
  await sees(/Fail.*locked/s, sheet);
  await select('Mira');
  await sees(/Sleep\s+locked/, dialog);
  await tap('Close');
  await choose('Mira', 'Give back…');
  await tap('Sleep', dialog);
  await sees(/Sleep\s+65%/, sheet);
});

test("under glog, the player's choice is asked for, and the counter shows", async () => {
  const { page, sheet, dialog, card, tap, sees } = await withCampaign(under('glog'), TOUCH);
  await page.getByLabel('Real dice').check();
  await sees(/magic dice 3/i, card('Mira'));
  await tap(/^Web/);
  await sees(/magic dice 3/i, dialog);
  await tap(/^More power/i);
  await sees('mishap 17%', dialog);
  await tap('Cast', dialog);
  await sees('What the 2d6 shows');
  for (const key of ['5', '+', '4', 'OK']) await tap(key, dialog);
  await sees(/Success.*Sum 9, dice 2/s, sheet);
  await sees(/magic dice 1/i, card('Mira'));
});

test('a spell is cast from the book, one choice away', async () => {
  const { sheet, dialog, tap, sees } = await withCampaign(under('hybrid'));
  await tap(/^Book/);
  await tap(/^Shield/, dialog);
  await sees('Goes off', dialog);
  await tap('Cast', dialog);
  await sees(/Mira: Shield.*The book loses nothing/s, sheet);
});

test('the targets of a spell stay in place, whether or not those who are ticked may save', async () => {
  const word = { type: 'cast', name: 'Mira', spell: 'Power Word Kill', source: 'scroll', outcome: 'success' };
  const { dialog, button, tap, sees } = await withCampaign(playing(SIXTEEN, word), TOUCH);
  await tap(/^Apply Power/);
  const place = async () => (await button('Vex', dialog).boundingBox()).y;
  const first = await place();
  expect(await dialog.getByLabel('Say who saved').isDisabled()).toBe(true);
  await tap('Vex', dialog);
  await sees(/a save negates it.*Kills Vex/s, dialog);
  expect([await place(), await dialog.getByLabel('Say who saved').isDisabled()]).toEqual([first, false]);
});
