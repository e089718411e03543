import { ifKnown } from '../../base/errors.ts';
import type { Source } from '../../base/game.ts';
import { NUMBERS, type OneOrMore, onlyKeys, readNumber, type Whole } from '../../base/values.ts';
import { standing } from '../../combat/standing.ts';
import { stateWords } from '../../conditions/words.ts';
import { type Advice, likeliestFirst, noChance, unlessBarred } from '../../odds/advice.ts';
import { roundsOn } from '../../odds/assailants.ts';
import { usualRounds } from '../../odds/model.ts';
import type { Odds } from '../../odds/tally.ts';
import { readSpellList, type SpellListing } from '../../readers/spell-list/list.ts';
import { storedRules } from '../../rules/rule-set.ts';
import { SPELL_KEYS, type SpellInput, spellLevelOf } from '../../turn/casting.ts';
import { effectOf } from '../../turn/effect.ts';
import { knownSpells } from '../commands/belongings.ts';
import { casterNamed, targetsNamed } from '../names.ts';
import { situationOf } from '../round.ts';
import { castingOf, declaredCasting } from '../scores.ts';
import type { Campaign, Caster, Table } from '../state.ts';
import { spellTitle } from '../words.ts';
import { oddsNow } from './casting-odds.ts';
import { spellChoices } from './spell-choices.ts';
import { Threat } from './threat.ts';
import type { Worth } from './worth.ts';
import { bestAim, usualTargets, worthOf } from './worth.ts';

export interface CasterOddsInput extends Omit<SpellInput, 'spell'> {
  readonly name: string;
  /** With none, and no spell level, all of the caster's choices. */
  readonly spells?: OneOrMore<SpellListing> | undefined;
  /** This one included; 3 by default. */
  readonly rounds?: Whole | undefined;
  /** For what each spell is worth. With none, it is their attackers, or else the largest group of foes. */
  readonly target?: OneOrMore<string> | undefined;
}

export interface CasterOdds {
  /** With none, the odds are those of one turn. */
  readonly attackers: readonly string[];
  /** What bears on the odds and is not in them. */
  readonly notCounted: readonly string[];
  /** The likeliest first. */
  readonly advice: readonly (Advice & { readonly source: Source; readonly worth?: Worth })[];
}

/** Enough for a long casting that is under way, and a delay. */
export const roundsFor = ({ casting }: Caster, { clock }: Pick<Table, 'clock'>): number =>
  usualRounds((casting?.readyAt ?? 0) - clock + 1);

const checkKeys = onlyKeys(['name', 'spells', 'rounds', 'target', ...SPELL_KEYS.filter((key) => key !== 'spell')]);

const beingCast = (
  { casting }: Caster,
  { spell = null, source }: Omit<SpellInput, 'spell'> & { spell?: string | null },
) => (casting && casting.spell === spell && (source ?? casting.source) === casting.source ? casting : undefined);

/** A caster's odds with their own scores and rules, against whoever has them as a target, from this moment on. */
export function casterOdds({ table }: Pick<Campaign, 'table'>, input: CasterOddsInput, known?: Threat): CasterOdds {
  checkKeys(input);
  const { name, spells, rounds: typedRounds, target, ...extras } = input;
  const caster = casterNamed(table.combatants, name);
  const rules = storedRules(table.rules);
  const rounds = readNumber(typedRounds ?? roundsFor(caster, table), NUMBERS.rounds);
  const named =
    spells === undefined
      ? []
      : readSpellList(spells, rules.of(caster.class), knownSpells(caster), extras.spellLevel).spells;
  const asked: SpellInput[] =
    named.length > 0
      ? named.map(({ name: spell, level }) => ({ spell, spellLevel: level }))
      : extras.spellLevel === undefined
        ? spellChoices({ table }, name).map(({ left: _, ...choice }) => choice)
        : [{}];
  const given = Object.fromEntries(Object.entries(extras).filter(([, value]) => value !== undefined));
  const threat = known ?? new Threat(table, caster, rounds);
  const kinds = new Set(asked.map(({ spellLevel, source }) => `${spellLevel} ${source}`)).size;
  const { gone, cannotCast } = standing(caster, table);
  // One who is barred for this round only, as by surprise, begins in the next.
  const isBarred = cannotCast !== null && standing(caster, roundsOn(table, 1)).cannotCast !== null;
  const isBeset = threat.attackers.length > 0 && !isBarred;
  const fallen = gone ? noChance(`${caster.name} is ${stateWords(gone)}.`) : undefined;
  const targets = target === undefined ? usualTargets(table, caster) : targetsNamed(table, target);
  const byKind = new Map<string, Odds>();
  const advice = asked.map((each) => {
    const declared = Object.keys(given).every(
      (key) => key === 'source' || (key === 'spellLevel' && given[key] === caster.casting?.spellLevel),
    )
      ? beingCast(caster, { ...each, ...given })
      : undefined;
    const casting = declared
      ? declaredCasting(caster, declared, rules, table.clock)
      : castingOf(caster, rules, { ...each, ...given });
    const stage = declared ? situationOf(caster, table).stage : caster.acted || cannotCast ? 'idle' : 'declared';
    const [spellLevel, { source }] = [spellLevelOf(casting), casting];
    // Only its level, its source and a rule file's counters bear on a spell's odds.
    const key = declared ? 'under way' : `${spellLevel} ${source} ${JSON.stringify([casting.own, casting.facts])}`;
    const ready = isBarred ? caster : { ...caster, conditions: [] };
    const work = () =>
      isBeset
        ? threat.oddsOf(casting, stage, kinds)
        : oddsNow(ready, table, casting, declared?.delayed ? 'due' : 'declared');
    const odds = fallen ?? byKind.get(key) ?? (asked.length > 1 ? unlessBarred(work) : work());
    byKind.set(key, odds);
    const spell = spellTitle({ spell: casting.spellName ?? null, spellLevel });
    function weigh() {
      if (!casting.spell) return undefined;
      const aiming = { spell, effect: effectOf(casting, casting.spell) };
      return worthOf(table, caster, aiming, target === undefined ? bestAim(table, aiming, targets) : targets, threat);
    }
    const worth = fallen ? undefined : target === undefined ? ifKnown(weigh) : weigh();
    return { spell, spellLevel, source, ...odds, ...(worth && { worth }) };
  });
  const attackers = isBeset ? threat.attackers.map((each) => each.name) : [];
  return { attackers, notCounted: threat.notCounted, advice: advice.sort(likeliestFirst) };
}
