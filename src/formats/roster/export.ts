import { formatArmour, WORST_DESCENDING } from '../../base/armour.ts';
import { countUp } from '../../base/range.ts';
import { titled } from '../../base/text.ts';
import { waitingIn } from '../../campaign/encounters.ts';
import { lockedSpells } from '../../campaign/locks.ts';
import { hasMagic } from '../../campaign/magic.ts';
import { copiesSpent } from '../../campaign/resources.ts';
import { hasRanks, rankOf } from '../../campaign/scores.ts';
import type { Campaign, Caster, Combatant } from '../../campaign/state.ts';
import { withStars } from '../../combat/hit-dice.ts';
import { formatRoutines } from '../../readers/attack/format.ts';
import { AS_IT_STANDS } from '../../readers/classes.ts';
import { formatReminders } from '../../readers/reminders.ts';
import { formatSpellListing, type SpellCopies } from '../../readers/spell-list/list.ts';
import { countInName } from '../../readers/stat-line/heading.ts';
import { type RuleSet, storedRules } from '../../rules/rule-set.ts';
import { chooseClass } from '../class-choice.ts';
import { formatCsv } from '../csv.ts';
import { isLabel } from './anyone.ts';
import { COLUMNS, type RosterField } from './columns.ts';
import { formatOtherLocks } from './locks.ts';
import { ownCellsOf } from './own-values.ts';

// biome-ignore format: a list
const ALWAYS: readonly RosterField[] = ['name', 'class', 'level', 'enemy', 'int', 'con', 'wis', 'hp', 'maxHp', 'ac', 'rank', 'arcana', 'slots', 'spells'];
// biome-ignore format: a list
const IF_USED: readonly RosterField[] = ['spent', 'locked', 'pointsSpent', 'otherLocks', 'slotsSpent', 'book', 'scrolls', 'hitDice', 'attacks', 'thac0', 'death', 'wands', 'paralysis', 'breath', 'save', 'magicBonus', 'morale', 'undead', 'hidden', 'reminders', 'notes', 'group', 'count', 'encounter'];

type Cells = Partial<Record<RosterField, string | number | null>>;

function magicCells(caster: Caster, set: RuleSet, clock: number): Cells {
  const rules = set.of(caster.class);
  const one = (spell: Omit<SpellCopies, 'copies'>) => formatSpellListing({ ...spell, copies: 1 }, rules);
  const list = (spells: readonly SpellCopies[]) =>
    spells
      .filter(({ copies }) => copies > 0)
      .map((spell) => formatSpellListing(spell, rules))
      .join('; ');
  const levelOf = (name: string) =>
    (caster.memorized.find((entry) => entry.name === name) ?? rules.catalogue.find(name))?.level ?? 0;
  const slotsSpent = rules.resource === 'slots' ? caster.slotsSpent : [];
  return {
    // A rank that is not among these rules' could not be imported under them.
    rank: !caster.rank ? 'none' : rankOf(caster, rules) || !hasRanks(set) ? titled(caster.rank) : null,
    spells: list(caster.memorized),
    spent: list(caster.memorized.map((entry) => ({ ...entry, copies: copiesSpent(caster, entry) }))),
    locked: list(lockedSpells(caster).map((name) => ({ name, level: levelOf(name), copies: 1 }))),
    otherLocks: formatOtherLocks(caster.locks, clock),
    pointsSpent: caster.pointsSpent || null,
    slotsSpent: countUp(1, Math.max(0, ...slotsSpent))
      .map((level) => slotsSpent.filter((each) => each === level).length)
      .join(' '),
    book: caster.book.map(one).join('; '),
    scrolls: caster.scrolls.map((scroll) => `${one(scroll)}${scroll.damaged ? ' (damaged)' : ''}`).join('; '),
  };
}

/** A label such as "Druid" would be read as the nearest casting class. */
function classCell(who: Combatant, rules: RuleSet): string | null {
  if (who.class === null || hasMagic(who)) return who.class;
  const { stated } = chooseClass(rules, { written: who.class, old: undefined, spells: [], seemsToCast: false });
  return stated === who.class ? stated : who.class + AS_IT_STANDS;
}

function cellsOf(who: Combatant, rules: RuleSet, clock: number): Cells {
  const { name, level, int, con, wis, maxHp, arcana, hitDice, thac0, save, magicBonus, morale, notes, group } = who;
  const attacks = formatRoutines([who.attacks, ...who.otherAttacks]);
  return {
    ...{ name, level, int, con, wis, maxHp, arcana, thac0, save, magicBonus, morale, notes, group, ...who.saves },
    ac: who.ac !== null && who.ac > WORST_DESCENDING ? formatArmour(who.ac) : who.ac,
    hitDice: hitDice && withStars(hitDice, who.stars),
    undead: who.undead === null ? null : who.undead ? 'yes' : 'no',
    hidden: who.hidden ? 'yes' : null,
    // With no such column, reminders would be read from the notes.
    reminders: formatReminders(who.reminders) || (notes && 'none'),
    class: classCell(who, rules),
    enemy: who.enemy ? 'enemy' : 'party',
    // An empty cell would have them rolled.
    hp: who.hp ?? (hitDice && 'none'),
    // A bare number would be how many there are.
    attacks: attacks.replace(/^\d+$/, '1 × $&'),
    slots: who.slots && (who.slots.join(' ') || '0'),
    // It shows that "40 Thieves" or "Total" is one combatant.
    count: countInName(name) || isLabel(name) ? 1 : null,
    ...(hasMagic(who) && magicCells(who, rules, clock)),
  };
}

/** Everyone, those who wait included, as CSV that imports again unchanged. The byte-order mark tells Excel that it is UTF-8. */
export function formatRoster({ table }: Campaign): string {
  const { combatants, encounters, clock } = table;
  const rules = storedRules(table.rules);
  const waiting = encounters.flatMap((each) => waitingIn(each).map((who) => ({ who, encounter: each.name })));
  const rows = [...combatants.map((who) => ({ who, encounter: null })), ...waiting].map(({ who, encounter }) => ({
    cells: { ...cellsOf(who, rules, clock), encounter } as Cells,
    own: hasMagic(who) ? ownCellsOf(who, rules.of(who.class)) : new Map<string, number>(),
  }));
  const fields = [...ALWAYS, ...IF_USED.filter((field) => rows.some(({ cells }) => (cells[field] ?? '') !== ''))];
  const ownTitles = [...new Set(rows.flatMap(({ own }) => [...own.keys()]))];
  const titles = fields.map((field) => COLUMNS[field].title);
  const body = rows.map(({ cells, own }) => [
    ...fields.map((field) => cells[field] ?? null),
    ...ownTitles.map((title) => own.get(title) ?? null),
  ]);
  return `\uFEFF${formatCsv([[...titles, ...ownTitles], ...body])}`;
}
