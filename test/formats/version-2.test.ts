import { expect, test } from 'vitest';
import { formatCampaign, formatLog, parseCampaign } from '../../src/formats/index.ts';
import { agenda, redo, status, undo } from '../../src/index.ts';
import { read, refusal } from '../support/engine.ts';
import { lastEvents, one, withRealDice } from '../support/skirmish.ts';

// Release 0.2.0 wrote this file, and gave these statuses from its first step to its last. Never make them again with later code.
const file = read('test/fixtures/v2/mid-fight.json');
const statuses = read('test/fixtures/v2/mid-fight.statuses.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const opened = parseCampaign(file);
const names = ({ conditions }) => conditions.map(({ name }) => name);

test.each([
  ['as written', file],
  ['saved again by us', formatCampaign(opened)],
])('it opens whole, with its history and its redo, %s', (_, text) => {
  let campaign = parseCampaign(text);
  expect(campaign.undone).toHaveLength(3);
  campaign = undo(campaign, campaign.history.length);
  for (const [i, expected] of statuses.entries()) {
    if (i > 0) campaign = redo(campaign);
    expect(status(campaign), `after step ${i}`).toMatchObject(expected);
  }
  expect(formatLog(campaign)).toContain("Bruno's damage was 2, not 5");
});

test('the spells that were running count from now on', () => {
  expect(['Mira', 'Bruno', 'Orc 2', 'Orc 3', 'Vex'].map((name) => names(one(opened, name)))).toEqual([
    ['Shield'],
    ['Bless'],
    ['incapacitated'],
    ['asleep'],
    ['Mirror Image', 'silenced'],
  ]);
  expect(one(opened, 'Mira').now.ac).toBe(4);
  const [attack] = lastEvents(
    withRealDice(opened, { type: 'attack', name: 'Bruno', target: 'Vex', roll: 2 }),
    'attack',
  );
  expect(attack).toMatchObject({ needed: 8, reminders: [expect.stringContaining('images were not recorded')] });
});

test('a spell that waited to be applied still does', () => {
  expect(agenda(opened).filter(({ what }) => what === 'apply')).toMatchObject([{ name: 'Mira', spell: 'Fireball' }]);
});

test('one at 0 hit points is only down', () => {
  expect(one(opened, 'Anselm')).toMatchObject({ hp: 0, down: true, out: null });
});

test('its numbers can be corrected, with each die staying where it was and its own correction kept', () => {
  const after = withRealDice(opened, { type: 'amend', name: 'Orc 1', amount: 6, effectRoll: 3 });
  expect(lastEvents(after, 'revised').flatMap(({ was }) => was)).toContainEqual(
    expect.objectContaining({ name: 'Orc 1', roll: 18 }),
  );
  expect(['Orc 1', 'Bruno'].map((name) => one(after, name).hp)).toEqual([0, 26]);
  expect(undo(after).table).toEqual(opened.table);
  expect(
    lastEvents(withRealDice(opened, { type: 'amend', name: 'Anselm', amount: 1, was: 8 }), 'amended'),
  ).toMatchObject([{ from: 8 }]);
});

test('a delayed spell still reads the roll that delayed it', () => {
  const delayed = parseCampaign(read('test/fixtures/v2/delayed-roll.json'));
  const [{ result }] = lastEvents(withRealDice(redo(undo(delayed, 2), 2), { type: 'turn', name: 'Mira' }), 'turn');
  expect(result.effect.damage).toBe('7d4');
});

test('a correction takes no old spell again by the rules of today, unless it is forced', () => {
  // Release 0.2.0 let this Sleep take all six orcs, between hits of 5 and 2 on Bruno.
  const slept = parseCampaign(read('test/fixtures/v2/sleep.json'));
  const sleepers = (campaign) => status(campaign).combatants.filter(({ now }) => now.cannotAttack).length;
  const earlier = { type: 'amend', name: 'Bruno', amount: 4, was: 5 };
  expect(refusal(() => withRealDice(slept, earlier)).message).toMatch(/^Step 7 .* before rolltocast 0.3/);
  expect(sleepers(withRealDice(slept, { type: 'amend', name: 'Bruno', amount: 1 }))).toBe(6);
  const forced = withRealDice(slept, { ...earlier, force: true, effectRoll: 3 });
  expect([sleepers(forced), one(forced, 'Bruno').hp]).toEqual([3, 14]);
  expect(one(withRealDice(forced, { ...earlier, amount: 3, was: 4 }), 'Bruno').hp).toBe(15);
});
