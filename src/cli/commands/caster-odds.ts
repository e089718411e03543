import { fail, ifKnown, refuse } from '../../base/errors.ts';
import {
  type Campaign,
  casterNamed,
  casterOdds,
  DANGER_MODEL,
  dangerLine,
  fromWords,
  knownSpells,
  namesWords,
  oddsLine,
  outlook,
  rulesOf,
  spellsIn,
  turningOdds,
  worthWords,
} from '../../index.ts';
import { refuseRolls, refuseSheetFlags, refuseSpellFlags } from '../by-flag.ts';
import { type Flags, type Handler, type Printout, phrase } from '../command.ts';
import { campaignPath, openCampaign } from '../open.ts';
import { showAdvice, showOdds } from '../show/chances.ts';
import { showMissing, showNotCounted, showWorth, turningWords, worthLine } from '../show/worth.ts';
import { takesStep } from '../step.ts';
import { dim } from '../terminal.ts';

function oddsOfTurning(campaign: Campaign, { by, target, fractions = false }: Flags): Printout {
  const worth =
    turningOdds(campaign, { name: by, target }) ??
    refuse('cannot-turn', `${by} can turn no undead now. That takes a cleric who can act, and undead on the table.`);
  return { json: { worth }, show: () => showWorth(`Turning ${turningWords(worth)}.`, worth, fractions) };
}

/** `odds --by NAME`. */
export const odds: Handler = async (invocation) => {
  const { by, fractions = false, campaign: _, seed, ...flags } = invocation.flags;
  refuseSheetFlags(flags, by);
  refuseRolls(flags);
  const { campaign } = await openCampaign(campaignPath(invocation));
  const { args } = invocation;
  if (/^turn[ -]undead$/i.test(args.join(' '))) {
    refuseSpellFlags(flags);
    return oddsOfTurning(campaign, invocation.flags);
  }

  const caster = casterNamed(campaign.table.combatants, by);
  const rules = rulesOf(campaign).of(caster.class);
  const hasLevel = flags.spellLevel !== undefined;
  const spells = args.length === 0 ? undefined : hasLevel ? args.join(' ') : spellsIn(args, rules, knownSpells(caster));
  const { attackers, notCounted, advice } = casterOdds(campaign, { name: by, spells, ...flags });
  const isAll = !spells && !hasLevel;
  const turning = isAll ? ifKnown(() => turningOdds(campaign, { name: by, target: flags.target })) : undefined;
  const [first, second] = advice;
  if (!first && turning) return oddsOfTurning(campaign, invocation.flags);
  if (!first) fail('missing-value', `${caster.name} has no spell to hand. Name one, or give its spell level.`);
  const lead =
    attackers.length > 0
      ? `${caster.name}, against ${namesWords(attackers)}:`
      : `${caster.name}, for one turn, with no attacker counted:`;
  const leftOut = showNotCounted(notCounted, advice);
  if (!second && !isAll) {
    const worth = first.worth ? ['', ...showWorth(worthLine(first.worth), first.worth, fractions)] : [];
    return {
      json: { attackers, notCounted, ...first },
      show: () => (first.barred ? [first.barred] : [lead, ...showOdds(first, fractions), ...worth, ...leftOut]),
    };
  }
  const worths = advice.flatMap(({ spell, source, worth }) =>
    worth ? `  ${fromWords(spell, source)}: ${worthWords(worth)}` : [],
  );
  return {
    json: { attackers, notCounted, advice, turning },
    show: () => [
      lead,
      ...showAdvice(advice, fractions),
      ...(worths.length > 0 ? ['', 'If it goes off:', ...worths] : []),
      ...(turning ? [`Turning undead ${turningWords(turning)}.`] : []),
      ...leftOut,
    ],
  };
};

/** The odds of the turn that a declared spell is owed and, if someone is attacking its caster, of the rounds ahead. */
function declaredOdds(campaign: Campaign, name: string) {
  const seen = outlook(campaign, name);
  const { attackers, notCounted, missing, casting: { now, ahead, worth } = {} } = seen;
  const unless = attackers.length > 0 ? 'If not hit again: goes' : 'Goes';
  const against = ahead && `Against ${namesWords(attackers)}: ${oddsLine(ahead).replace('Goes', 'goes')}.`;
  return {
    keys: { ...now, attackers, ahead, worth, notCounted, missing },
    lines: [
      ...(now ? [`${oddsLine(now).replace('Goes', unless)}.`] : []),
      ...(ahead ? [`${against} ${dangerLine(ahead)}`, dim(DANGER_MODEL)] : []),
      ...showMissing(seen),
      ...(worth ? [worthLine(worth)] : []),
      ...showNotCounted(notCounted, [{ worth }]),
    ],
  };
}

export const declare = takesStep(
  ([name = '', ...spell], flags) => ({ type: 'declare', name, spell: phrase(spell), ...flags }),
  {
    more(events, after) {
      const last = events.at(-1);
      return last?.type === 'declared' ? declaredOdds(after, last.name) : {};
    },
  },
);
