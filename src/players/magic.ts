import { ifKnown } from '../base/errors.ts';
import { countUp } from '../base/range.ts';
import { signed, titled } from '../base/text.ts';
import { casterOdds } from '../campaign/queries/caster-odds.ts';
import { casterStatus } from '../campaign/queries/caster-status.ts';
import { type ChoiceOdds, outlook } from '../campaign/queries/outlook.ts';
import { spellsToMemorize } from '../campaign/queries/spells-to-choose.ts';
import { hasSlots, slotsOf } from '../campaign/resources.ts';
import { castingOf, rankOf } from '../campaign/scores.ts';
import type { Caster, Table } from '../campaign/state.ts';
import { acNow } from '../combat/numbers.ts';
import { standing } from '../combat/standing.ts';
import type { Odds } from '../odds/tally.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { storedRules } from '../rules/rule-set.ts';
import type { SpellInput } from '../turn/casting.ts';
import { whatCounts } from '../turn/input/what-counts.ts';
import { castingOddsLine, oddsAndRisks, percent } from '../wording/chances.ts';
import { worthWords } from '../wording/combat.ts';
import { namesWords } from '../wording/names.ts';
import { reservesOf } from '../wording/sheet.ts';
import type { Extras, OwnMagic, SeenChance, SeenSpell } from './shape.ts';

function extrasOf(rules: ClassRules): Extras {
  const counts = whatCounts(rules);
  return {
    with: [...rules.bonuses].flatMap(([name, { value }]) =>
      counts.has(`with.${name}`) ? { name, label: `${titled(name)} ${signed(value)}` } : [],
    ),
    set: rules.own.choices.map(({ name, label }) => ({ name, label })),
    bonus: counts.has('bonus'),
    ownBlood: counts.has('ownBlood'),
    uncertain: counts.has('uncertain'),
  };
}

/** One who pays in points or slots, and keeps no list, may cast any spell that they could learn. */
function unlisted(caster: Caster, table: Table, rules: ClassRules): ChoiceOdds[] {
  if (rules.resource === 'memorized' || caster.memorized.length > 0) return [];
  const highest = hasSlots(caster, rules) ? slotsOf(caster, rules).length : Infinity;
  const spells = spellsToMemorize(caster, rules).filter(({ level }) => level <= highest);
  const asked = !caster.casting && spells.length > 0;
  const { advice = [] } = (asked && ifKnown(() => casterOdds({ table }, { name: caster.name, spells }))) || {};
  return spells.map(({ name, level }) => {
    const odds = advice.find(({ spell }) => spell === name);
    return { spell: name, spellLevel: level, source: 'memory', left: null, odds, worth: odds?.worth };
  });
}

const given = <Value>(all: Record<string, Value | null | undefined>): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(all).flatMap(([key, value]) => (value === null || value === undefined ? [] : [[key, value]])),
  );

/** A counter may be kept for each spell or level, and a rule may ask how the spell is known. */
function setFor(caster: Caster, table: Table, spell: SpellInput): Pick<SeenSpell, 'set'> {
  const { own, usual, facts } = ifKnown(() => castingOf(caster, storedRules(table.rules), spell)) ?? {};
  const set = given({ ...own, ...usual, ...facts });
  return Object.keys(set).length > 0 ? { set } : {};
}

/** `table` holds whoever may count in the chances. */
export function ownMagic(caster: Caster, table: Table): OwnMagic {
  const rules = storedRules(table.rules).of(caster.class);
  const status = casterStatus(caster, table);
  const { choices, casting, attackers, danger, missing, notCounted } = outlook({ table }, caster.name);
  const chanceOf = (odds: Odds): SeenChance => ({
    goesOff: odds.goesOff,
    percent: odds.odds.prayer === '1' ? 'Prayer' : percent(odds.goesOff),
    line: oddsAndRisks(odds, rules),
  });
  const more = unlisted(caster, table, rules).filter(
    ({ spell }) => !choices.some((each) => each.spell === spell && each.source === 'memory'),
  );
  const spells = [...more, ...choices];
  const { level, int, con, wis, arcana, hp, maxHp } = caster;
  const counts = [
    attackers.length > 0
      ? `Chances count the attacks of ${namesWords(attackers)}.`
      : 'Chances count the hits taken so far, and none to come.',
    danger && `Danger of being put down: ${percent(danger)}.`,
    notCounted.length > 0 && 'The referee knows of something that they leave out.',
    missing && 'Some need a number that the referee has yet to give.',
  ];
  return {
    spells: spells.map(({ spell, spellLevel, source, left, odds, worth }) => ({
      ...{ spell, spellLevel, source, left },
      ...setFor(caster, table, { spell, spellLevel, source }),
      ...(odds && { chance: chanceOf(odds) }),
      ...(worth && { worth: worthWords(worth) }),
    })),
    gone: status.spells.flatMap(({ name, copies, left, locked }) => {
      if (locked) return `${name}, locked`;
      if (left >= copies) return [];
      return left > 0 ? `${name}, ${copies - left} of ${copies} spent` : `${name}, spent`;
    }),
    reserves: reservesOf(status),
    ...(casting?.odds && { chance: { ...chanceOf(casting.odds), line: castingOddsLine(casting, rules) } }),
    counts: counts.filter(Boolean).join(' '),
    extras: extrasOf(rules),
    caster: given({ class: caster.class, level, int, con, wis, arcana, rank: rankOf(caster, rules), hp, maxHp }),
    anySpell: countUp(1, Math.max(3, ...spells.map(({ spellLevel }) => spellLevel))).map((spellLevel) => ({
      spellLevel,
      ...setFor(caster, table, { spellLevel }),
    })),
    ac: acNow(standing(caster, table), 'melee'),
  };
}
