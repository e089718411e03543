import type { ConditionForm } from '../given.ts';
import type { OtherUse, SpellEntry, SpellForm, UseForm } from '../spell.ts';

/** A spell as BECMI has it. With `bx`, B/X has it too, but for what that states. */
export interface SpellRow extends SpellEntry {
  readonly bx?: Partial<Omit<SpellEntry, 'reversed'>> & { readonly reversed?: Partial<SpellForm> | false };
  readonly bxOnly?: true;
}

type Facts = Omit<SpellForm, 'name'>;
type Shared = Omit<SpellRow, 'level'>;

export const LIVING = { undead: false } as const;
export const PERSON = { kind: 'humanoid', takes: { ...LIVING, upTo: '4+1', characters: true } } as const;
export const CHARM: Facts = { gives: 'charmed', save: 'negates', element: 'mind' };
export const HOLD: Facts = { gives: 'paralysed', save: 'negates', soleModifier: '-2' };
export const HOLDS = ['Hold Person', 'Hold Monster'];
export const SLAY: UseForm = { gives: 'dead', save: 'negates', against: 'death' };
export const SEES_UNSEEN: Facts = { self: true, gives: { ignores: 'invisible' } };
export const STUNNED: ConditionForm = { name: 'stunned', bars: ['attacking', 'casting'], acBonus: '-4', saves: '-4' };

/** A spell that lasts, and that we do not count. */
export const noted = (reminder: string, remindOn?: ConditionForm['remindOn']): Facts => ({
  gives: { reminder, remindOn },
});
export const summons = (what: string): Facts => ({ self: true, ...noted(`brings ${what}`, 'attacked') });

export const ending = (ends: string | string[]): UseForm => ({ takes: { has: ends }, ends });
export const cancels = (spell: string): OtherUse => ({ name: `cancel ${spell}`, ...ending(spell) });
export const frees = (name: string, holds: string | string[]): SpellForm => ({
  name,
  duration: '',
  most: '[4]',
  save: 'none',
  incapacitates: false,
  ...ending(holds),
});

/** Cast at the eyes it blinds, and each form puts out the other. */
function light(name: string, dark: string): Shared {
  const blinds = (other: string): Facts => ({ gives: 'blind', otherUses: [cancels(other)] });
  return {
    name,
    most: '1',
    save: 'negates',
    lingers: true,
    ...blinds(dark),
    reversed: { name: dark, ...blinds(name) },
    bx: {},
  };
}

export const heals = (size: string, dice: string): Shared => ({
  name: `Cure ${size} Wounds`,
  range: 'touch',
  most: '1',
  takes: LIVING,
  healing: dice,
  reversed: { name: `Cause ${size} Wounds`, healing: '', damage: dice, touch: true },
});

const AILMENTS = {
  curse: 'Curse',
  poison: 'poison',
  paralysis: 'paralysed',
  disease: 'Cause Disease',
  blindness: 'blind',
  Feeblemind: 'Feeblemind',
  weakness: 'Raise Dead',
};
export const CUREALL: Facts = {
  range: 'touch',
  most: '[1]',
  healing: 'all but 1d6',
  otherUses: Object.entries(AILMENTS).map(([ailment, ends]) => ({ name: `end ${ailment}`, ...ending(ends) })),
};

const WARDED: ConditionForm = {
  toBeHit: '-1',
  saves: '1',
  reminder: 'enchanted creatures cannot strike it in melee',
  remindOn: 'attacked',
};

// The spells of both lists.

export const LIGHT: Shared = { ...light('Light', 'Darkness'), area: '15 ft radius' };
// biome-ignore format: a table, one spell a line
export const BOTH = {
  animateDead: { name: 'Animate Dead', range: '60 ft', duration: 'permanent', self: true, reminder: 'brings {L} HD of undead' },
  continualLight: { ...light('Continual Light', 'Continual Darkness'), range: '120 ft', duration: 'permanent', area: '[30] ft radius' },
  detectMagic: { name: 'Detect Magic', range: 'self', duration: '[2] dungeon turns', area: '[60] ft radius', bx: { range: '[60] ft', area: '' } },
  dispelMagic: { name: 'Dispel Magic', range: '120 ft', duration: 'permanent', area: '20 ft cube', dispels: { except: ['Anti-Magic Shell', 'Force Field', 'Geas', 'Raise Dead'] } },
  holdPerson: { name: 'Hold Person', ...PERSON, ...HOLD, most: '4', bx: { most: '1d4', reversed: false } },
  protection: { name: 'Protection from Evil', range: 'self', self: true, gives: WARDED, bx: {} },
  protectionAround: { name: "Protection from Evil 10' Radius", range: 'self', duration: '[12] dungeon turns', area: '10 ft radius', gives: WARDED, bx: {} },
  removeCurse: { name: 'Remove Curse', range: 'touch', duration: 'permanent', kind: 'creature or object', most: '1', amount: 'removes [1] curse(s)', ends: 'Curse', reversed: { name: 'Curse', amount: 'lays [1] curse(s)', save: 'negates', gives: { toHit: '-4' }, otherUses: [{ name: 'curse its saves', save: 'negates', gives: { saves: '-2' } }, { name: 'another curse', save: 'negates', ...noted('at worst, a score is halved') }] }, bx: { duration: '', kind: '' } },
  survival: { name: 'Survival', range: 'touch', duration: '{L} hour(s)', most: '1' },
  travel: { name: 'Travel', range: 'self', duration: '{L} dungeon turn(s)', amount: '{floor(L/5)} passenger(s), who may save if unwilling', self: true, ...noted('as a gas, it is hurt only by magic and cannot cast', ['attacked', 'casting']) },
  wish: { name: 'Wish', amount: 'needs caster level 36', save: 'negates', reminder: 'the referee says what it does' },
} satisfies Record<string, Shared>;
