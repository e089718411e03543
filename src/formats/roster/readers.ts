import { quote } from '../../base/text.ts';
import { NUMBERS } from '../../base/values.ts';
import type { Place, Problem } from '../../campaign/commands/party.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { ClassChoice } from '../class-choice.ts';
import type { RosterField } from './columns.ts';
import { figureIn, hitDiceIn, savesIn, thac0In } from './fighting.ts';
import {
  armourIn,
  type armourOrderOf,
  figuresIn,
  flagIn,
  hitPointsIn,
  isEnemy,
  type Note,
  refuseDate,
  scoreIn,
} from './values.ts';

/** A cell that is not empty, in a column that we read. */
export interface Entry {
  readonly field: RosterField;
  readonly spellLevel?: number;
  readonly text: string;
  readonly header: string;
  readonly place: Place;
  /** Of a column of armour classes. */
  readonly direction?: ReturnType<typeof armourOrderOf>;
}

/** One combatant's cells, which may come from several rows and tables. */
export interface Entries {
  readonly name: string;
  readonly place: Place;
  readonly entries: Entry[];
  /** The cell for each field that has a column, filled or not. */
  readonly places: Partial<Record<RosterField, Place>>;
}

export interface Report {
  readonly notes: string[];
  readonly problems: Problem[];
}

interface Context {
  readonly choice: ClassChoice;
  readonly rules: RuleSet;
  readonly places: Entries['places'];
  readonly note: Note;
}

export type Value = string | boolean | undefined;
type Reader = (entry: Entry, context: Context) => Readonly<Record<string, Value>>;

const figure: Reader = ({ field, text }, { note }) => ({ [field]: figuresIn(text, note) });
const score: Reader = ({ field, text }, { note }) => ({ [field]: scoreIn(text, note) });
const saves: Reader = ({ text }, { rules, note }) => savesIn(text, rules.options.edition, note);
const oneSave: Reader = ({ field, text }, { note }) => ({ [field]: figureIn(text, NUMBERS.save, note) });

/** A lone figure is the maximum, unless its header, a column beside it or its being 0 says that it is the present. */
const hitPoints: Reader = ({ field, text, header }, { places, note }) => {
  const figures = hitPointsIn(text, note);
  const [first = '', second] = /max.*cur/i.test(header) ? figures.reverse() : figures;
  const hp = first.replace(/^-\d+$/, '0');
  if (second !== undefined) return { hp, maxHp: second };
  const isPresent = field === 'hpNow' || (field === 'hp' && (hp === '0' || (places.maxHp && !places.hpNow)));
  if (/^none$/i.test(hp)) return { hp, maxHp: hp };
  return isPresent ? { hp } : { maxHp: first };
};

/** What each column gives, as fields of a sheet. A new column needs its headers in `COLUMNS` and a line here. */
export const READERS: Partial<Record<RosterField, Reader>> = {
  level: ({ text }, { choice, note }) => {
    const written = figuresIn(text, note);
    const level = choice.levelIn(written);
    if (level !== written) note(`${quote(text)} is read as level ${level}.`);
    return { level };
  },
  enemy: ({ text }) => ({ enemy: isEnemy(text) }),
  int: score,
  con: score,
  wis: score,
  hp: hitPoints,
  hpNow: hitPoints,
  maxHp: hitPoints,
  ac: ({ text, direction }, { note }) => ({ ac: armourIn(text, direction, note) }),
  dac: ({ text }, { note }) => ({ ac: armourIn(text, undefined, note, 'descending') }),
  aac: ({ text }, { note }) => ({ ac: armourIn(text, undefined, note, 'ascending') }),
  hitDice: ({ text }, { places, note }) => ({ hitDice: hitDiceIn(text, places.level !== undefined, note) }),
  thac0: ({ text }, { note }) => ({ thac0: thac0In(text, false, note) }),
  attackBonus: ({ text }, { note }) => ({ thac0: thac0In(text, true, note) }),
  save: saves,
  saves,
  death: oneSave,
  wands: oneSave,
  paralysis: oneSave,
  breath: oneSave,
  magicBonus: ({ text }, { note }) => ({ magicBonus: figureIn(text, NUMBERS.magicBonus, note) }),
  morale: ({ text }, { note }) => ({ morale: figureIn(text, NUMBERS.morale, note) }),
  undead: ({ text }) => ({ undead: flagIn(text) }),
  hidden: ({ text }) => ({ hidden: flagIn(text) }),
  reminders: ({ text }) => ({ reminders: text }),
  group: ({ text }) => ({ group: text }),
  rank: ({ text }) => ({ rank: text }),
  arcana: figure,
  slots: ({ text, spellLevel }) => {
    refuseDate(text);
    return { [spellLevel ? `slots${spellLevel}` : 'slots']: text };
  },
  pointsSpent: figure,
  slotsSpent: ({ text }) => {
    refuseDate(text);
    return { slotsSpent: text };
  },
};
