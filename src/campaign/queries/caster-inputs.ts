import { sum } from '../../base/range.ts';
import { acNow } from '../../combat/numbers.ts';
import { isIncapacitated, standing } from '../../combat/standing.ts';
import { formatSpellListing } from '../../readers/spell-list/list.ts';
import { storedRules } from '../../rules/rule-set.ts';
import { factsOf } from '../knowing.ts';
import { casterNamed } from '../names.ts';
import type { Campaign } from '../state.ts';
import { attacksOn } from './attacks-on.ts';
import { spellChoices } from './spell-choices.ts';

/** A caster of the table as they stand, in the words of a question of odds, which can then be varied. */
export function casterInputs({ table }: Pick<Campaign, 'table'>, name: string) {
  const caster = casterNamed(table.combatants, name);
  const rules = storedRules(table.rules).of(caster.class);
  const now = standing(caster, table);
  const { casting, level, int, con, wis, arcana, rank, hp, maxHp } = caster;
  const ac = acNow(now, 'melee');
  const strongest = caster.memorized.toSorted((a, b) => b.level - a.level);
  const choices = spellChoices({ table }, name).filter(({ source }) => source === 'memory');
  const left = strongest.filter((each) => choices.some(({ spell }) => spell === each.name));
  const [usual] = left.length > 0 ? left : strongest;
  const spell = casting ? casting.spell : (usual?.name ?? null);
  return {
    caster: { class: caster.class, level, int, con, wis, arcana, rank, hp, maxHp },
    ac,
    incapacitated: isIncapacitated(now),
    /** The spell under way, or else the highest that is left. */
    casting: {
      spell,
      spellLevel: casting?.spellLevel ?? usual?.level ?? 1,
      source: casting?.source,
      uncertain: casting?.uncertain,
      with: casting?.with ?? [],
      bonus: casting ? sum(casting.bonus) : undefined,
      ownBlood: casting?.ownBlood,
    },
    set: {
      ...factsOf(caster, { rules, spellName: spell ?? undefined, facts: {} }),
      ...caster.scores,
      ...casting?.choices,
    },
    /** `of` is the spell or the level that one is kept for. */
    counters: Object.entries(caster.counters).map(([key, value]) => {
      const [counter = '', of] = key.split(/@(.*)/s);
      return { name: counter, of, value };
    }),
    ...attacksOn(caster, ac, table),
    spells: left.map((each) => formatSpellListing({ ...each, copies: 1 }, rules)),
    day: strongest.map((each) => formatSpellListing(each, rules)),
    slots: caster.slots,
  };
}
