import { signal } from '@preact/signals';
import { onTestFinished, vi } from 'vitest';
import { act, interview, newCampaign, seededDice } from '../../src/index.ts';
import { hostTable } from '../../src/web/live/host.ts';
import { newTable } from '../../src/web/live/hosted.ts';
import { invitationLink } from '../../src/web/live/invitation.ts';
import { joinTable } from '../../src/web/live/join.ts';
import { played } from './engine.ts';
import { startRelay } from './relay.ts';

export const until = (isSo) => vi.waitUntil(isSo, { interval: 2, timeout: 15_000 });

export const party = (rules?) =>
  played(
    newCampaign(rules),
    { type: 'add', name: 'Mira', level: 5, int: 16, con: 14, hp: 16, ac: 9, rank: 'incantation' },
    { type: 'memorize', name: 'Mira', spells: ['Fireball', 'Sleep', 'Shield'] },
    { type: 'add', name: 'Anselm', class: 'cleric', level: 4, int: 10, con: 12, wis: 15, hp: 18, ac: 3 },
    { type: 'memorize', name: 'Anselm', spells: ['Cure Light Wounds'] },
    { type: 'add', name: 'Hedda', class: 'fighter', level: 5, hp: 31, ac: 2, attacks: '1d8+2' },
  );

export const OGRE = { type: 'add', name: 'Ogre', enemy: true, hitDice: '4+1', hp: 21, ac: 5, attacks: '1d10' };
export const ogreFight = (rules?) => played(party(rules), OGRE, { type: 'fight' });

function newKeeper() {
  const kept = new Map();
  return {
    getItem: (name) => kept.get(name) ?? null,
    setItem: (name, value) => kept.set(name, value),
    removeItem: (name) => kept.delete(name),
  };
}

/** A player's end of a table. `keeper` is their browser's storage. */
export function visit(link, keeper = newKeeper()) {
  const joined = joinTable(link, keeper);
  onTestFinished(joined.close);
  const heard = [];
  joined.admission.subscribe((admission) => admission && heard.push(admission));
  return {
    ...joined,
    keeper,
    heard,
    is: (state) => until(() => joined.contact.value === 'live' && joined.admission.value.state === state),
    view: () => joined.admission.value.view,
    asked: () => until(() => joined.admission.value.asked),
    /** What the last command came to in the end. */
    outcome: () => until(() => ['done', 'refused'].includes(joined.sent.value.state) && joined.sent.value),
  };
}

/** The real host and relay, with a referee who has no page. `dialogs` are the questions that are open before them. */
export async function hosting(first = ogreFight(), { dice = seededDice(1), usesRealDice = false, ...options } = {}) {
  const relay = options.relay ?? (await startRelay());
  const campaign = signal(first);
  const dialogs = new Set();
  const game = {
    campaign,
    dice,
    change: async (step) => {
      campaign.value = step(campaign.value);
    },
    usesRealDice: () => usesRealDice,
    ask: (question, answered) =>
      new Promise((answer) => {
        const dialog = { question, answer };
        dialogs.add(dialog);
        answered.addEventListener('abort', () => dialogs.delete(dialog));
      }),
    steady: options.steady ?? (async () => {}),
  };
  const host = hostTable(options.through ?? relay.url, { ...newTable(), ...options.table }, game);
  onTestFinished(host.close);
  const { table } = await until(() => host.hosting.value);
  const link = (site = relay.url) => invitationLink(site, { table, invitation: host.hosted.value.invitation });
  const errand = (label) => until(() => host.errands.value.find(({ yes }) => yes[0] === label));
  const tap = async (label) => (await errand(label)).yes[1]();
  return {
    relay,
    host,
    campaign,
    dialogs,
    link,
    errand,
    tap,
    /** A command of the referee's own. */
    does(command) {
      const sharing = host.share(command);
      return interview(
        (ask) => game.change((now) => sharing.run(now, ask, (ask) => act(now, command, { ask, dice }))),
        (question) => sharing.answer(question, (answered) => game.ask(question, answered)),
        usesRealDice,
      );
    },
    async seat(names, site?) {
      const player = visit(link(site));
      await player.is('invited');
      player.sit(names);
      await tap('Let in');
      await player.is('seated');
      return player;
    },
  };
}
