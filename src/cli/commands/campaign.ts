import { fail } from '../../base/errors.ts';
import { NUMBERS, readNumber } from '../../base/values.ts';
import {
  type Campaign,
  casterNamed,
  encounterNamed,
  isAnyone,
  knownSpells,
  owedAt,
  redo as redoSteps,
  rulesOf,
  spellsIn,
  stepLine,
  undo as undoSteps,
  waitingIn,
} from '../../index.ts';
import type { Handler } from '../command.ts';
import { campaignPath } from '../open.ts';
import { rulesFrom } from '../rules-flag.ts';
import { showOwed } from '../show/table.ts';
import { takeStep, takesStep } from '../step.ts';
import { updateCampaign } from '../store.ts';
import { tableJson } from '../table-json.ts';

/** "Mira Anselm 4": the last word is an amount, unless it is someone's name. */
function namesAndAmount(args: string[], { table }: Campaign): [names: string[], amount: string | undefined] {
  const endsInName = isAnyone(table.combatants, args.at(-1) ?? '');
  const isAmount = args.length > 1 && (!endsInName || /^\d+$/.test(args.at(-1) as string));
  return isAmount ? [args.slice(0, -1), args.at(-1)] : [args, undefined];
}

export const edit = takesStep(([name = ''], flags) => ({ type: 'edit', ...flags, name, rename: flags.name }));
export const levelUp = takesStep(([name = ''], flags) => ({ type: 'level-up', name, ...flags }));
export const remove = takesStep(([name = ''], flags) => ({ type: 'remove', name, ...flags }));
export const cancel = takesStep(([name = ''], flags) => ({ type: 'cancel', name, ...flags }));
export const turn = takesStep(([name = ''], flags) => ({ type: 'turn', name, ...flags }));
export const incapacitate = takesStep((name) => ({ type: 'incapacitate', name }));
export const recover = takesStep((name) => ({ type: 'recover', name }));
export const restore = takesStep(([name = '', ...spell]) => ({ type: 'restore', name, spell: spell.join(' ') }));

function spellsFor([name = '', ...typed]: string[], { table }: Campaign, encounter?: string) {
  const all = encounter === undefined ? table.combatants : waitingIn(encounterNamed(table.encounters, encounter));
  const caster = casterNamed(all.length > 0 ? all : table.combatants, name);
  return { name, spells: spellsIn(typed, rulesOf({ table }).of(caster.class), knownSpells(caster)) };
}

const changesSpells = (type: 'memorize' | 'book' | 'scroll', more = {}) =>
  takesStep((args, flags, campaign) => ({ type, ...spellsFor(args, campaign, flags.encounter), ...flags, ...more }));

export const memorize = changesSpells('memorize');
export const addToBook = changesSpells('book');
export const removeFromBook = changesSpells('book', { remove: true });
export const addScroll = changesSpells('scroll');
export const removeScroll = changesSpells('scroll', { remove: true });

export const damageScroll = takesStep((args, _, campaign) => {
  const scrolls = { type: 'scroll', ...spellsFor(args, campaign) } as const;
  return {
    type: 'together',
    commands: [
      { ...scrolls, remove: true },
      { ...scrolls, damaged: true },
    ],
  };
});

export const hit = takesStep((args, flags, campaign) => {
  const [name, damage] = namesAndAmount(args, campaign);
  return { type: 'hit', name, damage, ...flags };
});

export const heal = takesStep((args, _, campaign) => {
  const [name, amount] = namesAndAmount(args, campaign);
  return { type: 'heal', name, amount: amount ?? fail('bad-value', 'Say how many hit points are healed.') };
});

export const useRules: Handler = async (invocation) => {
  const rules = await rulesFrom(invocation.args[0]);
  return takeStep(invocation, () => ({ type: 'rules', rules }), { create: true });
};

const travel =
  (verb: 'undo' | 'redo'): Handler =>
  async (invocation) => {
    const steps = readNumber(invocation.args[0] ?? 1, NUMBERS.steps);
    const move = (campaign: Campaign) => (verb === 'undo' ? undoSteps : redoSteps)(campaign, steps);
    const { after } = await updateCampaign(campaignPath(invocation), move, { steps: verb === 'undo' ? steps : 0 });
    const moved = (verb === 'undo' ? after.undone : after.history).slice(-steps);
    return {
      get json() {
        return { events: moved.flatMap(({ events }) => events), ...tableJson(after) };
      },
      show: () => [
        ...moved.map((step) => `${verb === 'undo' ? 'Undone' : 'Redone'}: ${stepLine(step)}`),
        ...showOwed(owedAt(after)),
      ],
    };
  };

export const undo = travel('undo');
export const redo = travel('redo');
