import { FIRST_VALUES, type OptionName, type Options } from '../rules/options.ts';

type Meanings = { readonly [Name in OptionName]: { readonly title: string } & Record<`${Options[Name]}`, string> };

/** What each value of each option means at the table. */
const MEANINGS: Meanings = {
  rollFor: {
    title: 'When to roll',
    'every-spell': 'Every spell needs a casting roll.',
    uncertain:
      "Roll only for a damaged scroll, a spell book, a spell above the game's levels, or when the referee says.",
  },
  extremes: {
    title: 'Fumbles and oversuccesses',
    true: 'The worst totals fumble and the best oversucceed.',
    false: 'A fumble counts as a fail, and an oversuccess as a success.',
  },
  intModifier: {
    title: 'Intelligence modifier',
    true: 'Intelligence adjusts the casting roll.',
    false: 'Intelligence does not affect the casting roll.',
  },
  failedSpell: {
    title: 'A failed spell',
    spent: 'A failed spell has its usual cost.',
    kept: 'A failed spell or scroll is kept, unless it is fumbled.',
  },
  missileStacks: {
    title: 'Extra missiles stack with levels',
    false: 'An oversuccess gives missiles in place of extra levels.',
    true: 'An oversuccess gives missiles and extra levels too.',
  },
  interruptCheck: {
    title: 'Several hits',
    'round-total': "One check covers the round's damage.",
    'each-hit': "Each hit gets its own check, on the round's running sum.",
  },
  failedSave: {
    title: 'A failed saving throw',
    ignored: 'A failed saving throw does not interrupt.',
    interrupts: 'A failed saving throw counts as a hit, even with no damage.',
  },
  clerics: {
    title: 'A cleric who is hit',
    prayer: "A cleric's Prayer decides: the rule set's check, or else the referee.",
    standard: 'Clerics are interrupted like anyone else.',
  },
  passedCheck: {
    title: 'After a passed check',
    roll: 'A caster who passes the check still makes any casting roll that is due.',
    'goes-off': "A check passed on the caster's turn stands in for the casting roll: the spell goes off.",
  },
  clericScore: {
    title: "A cleric's score",
    int: 'Clerics roll like anyone else, on Intelligence.',
    wis: "Wisdom takes the place of Intelligence in a cleric's casting roll.",
  },
  atZero: {
    title: 'At 0 hit points',
    dead: 'A combatant at 0 hit points is dead, and no healing spell helps.',
    down: 'A combatant at 0 hit points is only down, and can be healed.',
  },
  edition: {
    title: 'Edition',
    becmi: 'BECMI spell lists and slots.',
    bx: 'B/X spell lists and slots.',
  },
};

export const optionTitle = (name: OptionName): string => MEANINGS[name].title;

export const optionMeaning = (name: OptionName, value: string | boolean): string =>
  Reflect.get(MEANINGS[name], String(value));

/** What an option means, where it is not as in `hybrid`. */
export const meaningIfMoved = (name: OptionName, options: Options): string | false =>
  options[name] !== FIRST_VALUES[name] && optionMeaning(name, options[name]);
