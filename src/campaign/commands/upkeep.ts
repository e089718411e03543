import { actsEachRound, beginRound } from '../../combat/each-round.ts';
import { idAndName } from '../../combat/field.ts';
import { lastsOneRound } from '../../combat/standing.ts';
import type { Trigger } from '../../rules/read/keywords.ts';
import type { Given } from '../../turn/asking/given.ts';
import { upkeep } from '../../turn/upkeep.ts';
import type { Draft } from '../draft.ts';
import { hasMagic } from '../magic.ts';
import { afterPaying } from '../paying.ts';
import { damageThisRound, targetOf } from '../round.ts';
import { castingOf } from '../scores.ts';
import type { Caster, Combatant, Running } from '../state.ts';
import { endRunning } from './running.ts';
import { endIfStopped, giveToCaster } from './turns.ts';

const spellsOf = (draft: Draft, { id }: Combatant) => draft.running.filter(({ caster }) => caster?.id === id);

const stillRuns = (draft: Draft, spell: Running) => draft.running.some(({ id }) => id === spell.id);

const checksOn = (draft: Draft, caster: Caster, spell: Running, trigger: Trigger) =>
  draft
    .rulesOf(caster)
    .checks.filter(({ when, forEverySpell }) => when.includes(trigger) && (forEverySpell || spell.concentration));

function makeChecks(draft: Draft, owner: Caster, running: Running, trigger: Trigger, hit = 0): void {
  for (const { check } of checksOn(draft, owner, running, trigger)) {
    const caster = draft.current(owner);
    if (draft.standing(caster).gone || !stillRuns(draft, running)) return;
    const { choices, with: aids = [], ...how } = running.cast ?? {};
    // The rules may have changed since.
    const known = aids.filter((name) => draft.rulesOf(caster).bonuses.has(name));
    const spell = { spell: running.spell, spellLevel: running.spellLevel, with: known, ...how };
    const casting = { ...castingOf(caster, draft.rules, spell), chosen: choices };
    const harm = { hit, damage: Math.max(hit, damageThisRound(caster)), hp: caster.hp ?? undefined };
    const result = draft.run(caster, upkeep(casting, check, harm), draft.otherDice);
    draft.log({ type: 'turn', ...idAndName(caster), result });
    draft.put(
      caster,
      afterPaying(draft.current(caster), { ...casting, source: result.source }, null, result, draft.clock),
    );
    giveToCaster(draft, caster, result, draft.otherDice);
    if (result.upkeep === 'ended') endRunning(draft, running, 'check');
    endIfStopped(draft, draft.current(caster));
  }
}

/** A hit breaks concentration, unless the rules give it a check, or make nothing of hits. Combat Casting guards only a spell being cast. */
function keepUpWhenHit(draft: Draft, victim: Combatant, hit: number): void {
  for (const spell of spellsOf(draft, victim)) {
    const breaks = !hasMagic(victim) || draft.rulesOf(victim).whenHit !== undefined;
    if (hasMagic(victim) && checksOn(draft, victim, spell, 'hit').length > 0)
      makeChecks(draft, victim, spell, 'hit', hit);
    else if (breaks && spell.concentration && stillRuns(draft, spell)) endRunning(draft, spell, 'concentration');
  }
}

/** What follows for the targets and the spells of all who have just been hurt, or given a condition. */
export function reckon(draft: Draft): void {
  for (const [id, hits] of draft.disturbed) {
    draft.disturbed.delete(id);
    const victim = draft.withId(id);
    if (!victim) continue;
    const isWonOver = draft
      .standing(victim)
      .conditions.some((each) => each.side && each.began === draft.clock && !lastsOneRound(each));
    if (isWonOver && !targetOf(victim, draft)) draft.put(victim, { target: null });
    endIfStopped(draft, victim);
    for (const hit of hits) keepUpWhenHit(draft, draft.current(victim), hit);
  }
}

/** What conditions do, and the checks that are called for, as a round of a fight begins. */
export function keepUpForRound(draft: Draft, given: Given): void {
  for (const each of draft.combatants.filter(actsEachRound)) draft.run(each, beginRound(draft, each), given);
  reckon(draft);
  if (draft.running.length === 0) return;
  for (const caster of draft.casters)
    for (const spell of spellsOf(draft, caster)) makeChecks(draft, caster, spell, 'round');
}
