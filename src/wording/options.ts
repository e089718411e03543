import type { OptionName, Options } from '../rules/options.ts';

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
  edition: {
    title: 'Edition',
    becmi: 'BECMI spell lists and slots.',
    bx: 'B/X spell lists and slots.',
  },
};

export const optionTitle = (name: OptionName): string => MEANINGS[name].title;

export const optionMeaning = (name: OptionName, value: string | boolean): string =>
  Reflect.get(MEANINGS[name], String(value));
