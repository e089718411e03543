import { fold } from '../../base/text.ts';

/** A lone letter is a save only under a header for them all. */
const savesAgainst = (words: string) =>
  words
    .split(' ')
    .flatMap((word) =>
      [...(word.length > 1 ? [''] : []), 'savevs', 'savesvs', 'save', 'saves', 'sv', 'savingthrows'].map(
        (lead) => lead + word,
      ),
    )
    .join(' ');

/** The headers that people use for each field, the surest first. Export writes `title`. */
// biome-ignore format: a table
export const COLUMNS = {
  name: { title: 'Name', headers: 'charactername character charname pcname pc castername caster partymembername partymember name npcname npc monstername monster retainer henchman hireling combatant creature monsters foe foes' },
  class: { title: 'Class', headers: 'class characterclass charclass raceclass classrace classlevel classlvl levelclass classandlevel classes cls profession' },
  race: { title: 'Race', headers: 'race species ancestry' },
  level: { title: 'Level', headers: 'casterlevel level characterlevel charlevel levels lvl lv lev' },
  enemy: { title: 'Side', headers: 'side enemy' },
  int: { title: 'INT', headers: 'int intelligence intscore intelligencescore' },
  con: { title: 'CON', headers: 'con constitution conscore constitutionscore' },
  wis: { title: 'WIS', headers: 'wis wisdom wisscore wisdomscore' },
  hp: { title: 'HP', headers: 'hp hitpoints hits hpcurrentmax hpcurmax hitpointscurrentmax currentmaxhp hpmaxhp hpmaxcurrent hpmaxcur maxcurrenthp hps health' },
  hpNow: { title: 'Current HP', headers: 'currenthp hpcurrent currenthitpoints hitpointscurrent curhp hpcur currhp hpcurr hpnow hpleft hpremaining remaininghp hitpointscur hitpointsnow' },
  maxHp: { title: 'Max HP', headers: 'maxhp hpmax maximumhp hpmaximum maxhitpoints maximumhitpoints hitpointsmax hitpointmaximum hitpointsmaximum totalhp hptotal fullhp' },
  ac: { title: 'AC', headers: 'ac armorclass armourclass acaac' },
  dac: { title: 'Descending AC', headers: 'dac descendingac acdescending acdesc descendingarmorclass descendingarmourclass' },
  aac: { title: 'AAC', headers: 'aac ascendingac acascending acasc ascac ascendingarmorclass ascendingarmourclass armorclassascending armourclassascending' },
  hitDice: { title: 'Hit Dice', headers: 'hitdice hd hitdie' },
  attacks: { title: 'Attacks', headers: 'attacks attack att atk at atts noofattacks numberofattacks noattacks attacksperround weapon weapons' },
  damage: { title: 'Damage', headers: 'damage dmg dam weapondamage damageperattack damageattack attackdamage' },
  thac0: { title: 'THAC0', headers: 'thac0 thaco thac0ab tohitac0' },
  attackBonus: { title: 'Attack bonus', headers: 'attackbonus ab bab atkbonus baseattackbonus' },
  save: { title: 'Save vs spells', headers: 'savevsspells savevsspell savevspells savesvsspells saveagainstspells savespells savesspells savess svspells spellsave savevsmagic savingthrowsspells savingthrowss spellsrodsstaves rodsstavesspells rodstaffspell rodstafforspell rodsstavesorspells' },
  saves: { title: 'Saves', headers: 'saves save sv savingthrows savingthrow saveas savesas sav' },
  death: { title: 'Save vs death', headers: savesAgainst('death poison deathpoison deathray deathraypoison deathrayorpoison deathorpoison poisondeath doom d') },
  wands: { title: 'Save vs wands', headers: savesAgainst('wands wand magicwands ray w') },
  paralysis: { title: 'Save vs paralysis', headers: savesAgainst('paralysis petrification paralysispetrify paralysispetrification paralysisorpetrify paralysisturntostone paralysisorturntostone paralysisstone hold p') },
  breath: { title: 'Save vs breath', headers: savesAgainst('breath dragonbreath breathattacks breathweapon blast b') },
  magicBonus: { title: 'Bonus vs magic', headers: 'bonusvsmagic magicbonus magicsavebonus' },
  morale: { title: 'Morale', headers: 'morale ml' },
  undead: { title: 'Undead', headers: 'undead' },
  hidden: { title: 'Hidden', headers: 'hidden' },
  reminders: { title: 'Reminders', headers: 'reminders reminder notcounted' },
  notes: { title: 'Notes', headers: 'notes note special specialabilities specials specialattacks abilities remarks' },
  encounter: { title: 'Encounter', headers: 'encounter room roomname roomno roomnumber area' },
  count: { title: 'Count', headers: 'count howmany groupsize quantity qty' },
  number: { title: 'Number', headers: 'number no num' },
  group: { title: 'Member of', headers: 'memberof' },
  rank: { title: 'Rank', headers: 'combatcastingrank combatcasting ccrank rank mote' },
  arcana: { title: 'Knowledge Arcana', headers: 'knowledgearcana arcana' },
  slots: { title: 'Slots', headers: 'slots spellslots spellsperday spellsday' },
  spells: { title: 'Memorized', headers: '' },
  book: { title: 'Spell book', headers: '' },
  scrolls: { title: 'Scrolls', headers: '' },
  damagedScrolls: { title: 'Damaged scrolls', headers: 'damagedscrolls damagedscroll scrollsdamaged' },
  spent: { title: 'Spent spells', headers: 'spentspells spellsspent usedspells spellsused spellscast castspells' },
  locked: { title: 'Locked spells', headers: 'lockedspells spellslocked' },
  otherLocks: { title: 'Other locks', headers: 'otherlocks' },
  slotsSpent: { title: 'Slots used', headers: 'slotsused usedslots slotsspent spentslots spellslotsused' },
  pointsSpent: { title: 'Spell points spent', headers: 'spellpointsspent' },
  /** A rule file's own score, counter or choice, under its own name. */
  own: { title: '', headers: '' },
};

export type RosterField = keyof typeof COLUMNS;

/** The columns that hold spell lists, which may run on over cells and rows. */
export const LISTS: readonly (RosterField | undefined)[] = [
  'spells',
  'book',
  'scrolls',
  'damagedScrolls',
  'spent',
  'locked',
];

export interface Meaning {
  readonly field: RosterField;
  /** Of two columns for one field, the one with less doubt is read. */
  readonly doubt: number;
  /** For a column that holds the spells or slots of one level. */
  readonly spellLevel?: number;
}

const MEANINGS = new Map<string, Meaning>(
  Object.entries(COLUMNS).flatMap(([field, { headers }]) =>
    (headers.match(/\S+/g) ?? []).map((header, doubt) => [header, { field: field as RosterField, doubt }] as const),
  ),
);

const SPELL_LEVEL = /(?:level|lvl|lv|l)(\d)(?!\d)|(\d)(?:st|nd|rd|th)(?:level|lvl)?/;
const MEMORIZED = /^(spells?)?(memori[sz]ed|mem|prepared|readied|inmemory|current)(spells?)?(today)?\d*$/;
const SPELLS = /^(spells?(list|today)?\d*|(mu|magicuser|cleric|arcane|divine)spells)$/;
const BOOK = /^(spells?)?(in)?(spell)?(books?|known|grimoire)(spells?|contents)?\d*$/;
const SCROLLS = /^(spells?)?(on)?scrolls?(spells?|held|carried)?\d*$/;
const NOT_MEMORIZED = /book|known|grimoire|scroll/;

/** Spells and slots are often spread over columns: "Spell 1", "2nd level spells", "Memorized (L3)", "L1 slots". */
function spellMeaning(key: string): Meaning | undefined {
  const [written = '', ...digits] = key.replace('spell', '-').match(SPELL_LEVEL) ?? [];
  const rest = key.replace(written, '');
  const spellLevel = written ? Number(digits.find(Boolean)) : undefined;
  if (MEMORIZED.test(rest) && rest !== 'current') return { field: 'spells', doubt: 0, spellLevel };
  if (SPELLS.test(rest) || (written && !rest)) return { field: 'spells', doubt: 1, spellLevel };
  if (BOOK.test(rest)) return { field: 'book', doubt: 0, spellLevel };
  if (SCROLLS.test(rest)) return { field: 'scrolls', doubt: 0, spellLevel };
  const slotLevel = spellLevel ?? Number(rest.match(/\d$/)?.[0]);
  const isSlots = slotLevel > 0 && MEANINGS.get(rest.replace(/\d$/, ''))?.field === 'slots';
  return isSlots ? { field: 'slots', doubt: 0, spellLevel: slotLevel } : undefined;
}

export function meaningOf(header: string): Meaning | undefined {
  if (header.length > 60 || /^\d*$/.test(header)) return undefined;
  const key = header === '#' ? 'no' : fold(header);
  const whole = MEANINGS.get(key) ?? spellMeaning(key);
  const bare = header.replace(/[([].*/, '');
  if (whole || bare === header || NOT_MEMORIZED.test(fold(header.slice(bare.length)))) return whole;
  const meaning = meaningOf(bare);
  return meaning && { ...meaning, doubt: LISTS.includes(meaning.field) ? meaning.doubt : meaning.doubt + 100 };
}

/** The meaning of a header under another that spans several columns: "Max" under "HP", "1st" under "Spell book". */
export function meaningUnder(group: string, header: string): Meaning | undefined {
  const own = meaningOf(header);
  if (own && own.field !== 'spells') return own;
  const both = meaningOf(`${group} ${header}`);
  if (!NOT_MEMORIZED.test(fold(group.slice(0, 60))) || own?.doubt === 0) return both ?? own;
  const kept = meaningOf(group);
  return both ?? (own && kept && { ...kept, spellLevel: own.spellLevel });
}

/** Whether a header names one of a rule file's own values. */
export type IsOwn = (header: string) => boolean;

/** How much a row looks like a header: how many fields it names, if a name, class or level is among two or more. */
export function headerScore(row: readonly string[], isOwn: IsOwn): number {
  const fields = new Set(row.flatMap((cell) => meaningOf(cell)?.field ?? (isOwn(cell) ? 'own' : [])));
  const isAnchored = (['name', 'class', 'level', 'hitDice'] as const).some((field) => fields.has(field));
  return fields.size > 1 && isAnchored ? fields.size : 0;
}
