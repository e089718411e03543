import { expect, test } from 'vitest';
import { act, newCampaign, status } from '../../src/index.ts';
import { showing } from '../support/engine.ts';
import { story } from '../support/fight.ts';
import { DAWN, PARTY, PLAY, ROOMS } from '../support/night.ts';
import { useSite, withCampaign } from '../support/page.ts';

useSite();

const after = (campaign, command) => act(campaign, command, { dice: showing() });

/** How a referee gives each command on the Table. All but the end of an unfinished fight are offered in the sheet. */
function ways({ sheet, dialog, button, tap, sees }) {
  async function pick(targets, within) {
    for (const name of [targets].flat()) await tap(name === 'Hobgoblin' ? 'Every Hobgoblin' : name, within);
  }
  async function spell({ name, spell }) {
    await tap(name, sheet);
    await tap(new RegExp(`^${spell}`), sheet);
  }
  return {
    async enter({ encounter }) {
      await tap('Start a fight');
      await tap(new RegExp(`^${encounter}`), dialog);
    },
    surprise: () => tap('Roll surprise', sheet),
    cast: spell,
    declare: spell,
    initiative: () => tap('Initiative', sheet),
    turn: ({ name }) => tap(`${name}'s turn`, sheet),
    async apply({ target }) {
      await tap(/^Apply/, sheet);
      await pick(target, dialog);
      await tap('Apply', dialog);
    },
    attack: ({ target, slay }) =>
      slay ? tap(`Slay ${target}`, sheet) : pick(target, sheet.getByRole('group', { name: 'Target' })),
    morale: () => tap(/^Morale 8/, sheet),
    async 'turn-undead'() {
      await sees(/Turn undead\s+Anselm 100%, destroys 2\.6 of 3/, sheet);
      await tap(/^Turn undead/, sheet);
    },
    next: () => tap('End round', sheet),
    async 'end-fight'() {
      if (!(await button('End the fight', sheet).isVisible())) await tap('More').then(() => dialog.waitFor());
      await tap(/^End the fight: clear away/);
    },
  };
}

/** Those who do nothing are offered an attack first. */
async function skipTo(name, { sheet, tap }) {
  const asked = sheet.locator('.ask b');
  while (!(await asked.innerText()).startsWith(name)) {
    const idle = await asked.elementHandle();
    await tap('Skip', sheet);
    await idle.waitForElementState('hidden');
  }
}

const withoutSkips = ({ table, events }) => ({ table, events: events.filter(({ type }) => type !== 'skipped') });

test('a night of three rooms, tapped out with a key for each real die, ends where the commands do', async () => {
  let campaign = [...PARTY, ...ROOMS].reduce(after, newCampaign());
  const app = await withCampaign(campaign, { hasTouch: true, isMobile: true, reducedMotion: 'reduce' });
  const { page, dialog, tap, sees, exported } = app;
  const way = ways(app);
  await page.getByLabel('Real dice').check();
  const question = page.getByRole('dialog').filter({ hasText: 'Roll for me' });
  for (const command of PLAY) {
    campaign = after(campaign, command);
    // Choosing the room has started it.
    if (command.type === 'fight') continue;
    if (command.type === 'attack') await skipTo(command.name, app);
    // The command is taken once this is replaced, so no other step may come between.
    const news = await page.locator('.news').elementHandle();
    await way[command.type](command);
    for (const { total, dice } of campaign.history.at(-1).answers) {
      const asked = await question.elementHandle();
      for (const key of /d100/.test(dice) ? [...String(total), 'OK'] : [String(total)]) await tap(key, question);
      await asked.waitForElementState('hidden');
    }
    await news.waitForElementState('hidden');
    await dialog.waitFor({ state: 'detached' });
    if (command.saveRoll?.Bruno === 4) await sees(/^Bruno.*paralysed/s, app.card('Bruno'));
    expect(await page.evaluate(() => document.documentElement.scrollHeight), JSON.stringify(command)).toBe(844);
  }
  const played = JSON.parse(await exported());
  expect(withoutSkips(story(played))).toEqual(story(campaign));
  expect(status(played)).toMatchObject(DAWN);
});
