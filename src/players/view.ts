import { ifKnown } from '../base/errors.ts';
import { wordRounds } from '../base/time.ts';
import { onlyKeys, readFlag } from '../base/values.ts';
import { same } from '../campaign/history.ts';
import { hasMagic } from '../campaign/magic.ts';
import { runningStatus } from '../campaign/queries/status.ts';
import { turningOdds } from '../campaign/queries/worth.ts';
import { damageThisRound, isWorking, targetOf } from '../campaign/round.ts';
import type { Campaign, CampaignEvent, Caster, Combatant, Table } from '../campaign/state.ts';
import { isWound } from '../campaign/wounds.ts';
import { bars, standing } from '../combat/standing.ts';
import type { Condition } from '../conditions/schema.ts';
import type { RuleData } from '../rules/read/data.ts';
import { readRules } from '../rules/rule-set.ts';
import { declaredWords } from '../wording/campaign.ts';
import { worthWords } from '../wording/combat.ts';
import { runningWords, timeWords } from '../wording/fight.ts';
import { briefly } from '../wording/standing.ts';
import { seenBackward } from './log.ts';
import { ownMagic } from './magic.ts';
import { offersTo, whoseTurn } from './offers.ts';
import { seenRoll } from './rolls.ts';
import type { Companion, Offer, OwnMagic, PlayerView, SeenFoe, ViewOptions } from './shape.ts';
import { ownSheet } from './sheet.ts';
import { charactersOf, inSight, isPartysDoing, partyIn } from './sight.ts';
import type { Sighting } from './witness.ts';

const RECENT_LINES = 10;
const MOST_IN_A_ROUND = 100;

/** How long a foe's spell lasts would tell its caster's level. */
function conditionLabel(condition: Condition, table: Table): string {
  const { name, imagesLeft, ends } = condition;
  const left = typeof ends === 'number' && isPartysDoing(condition, table) && briefly(ends - table.clock);
  return `${name}${imagesLeft ? ` ×${imagesLeft}` : ''}${left ? `, ${left}` : ''}`;
}

function companion(each: Combatant, table: Table): Companion {
  const { name, hp, maxHp, casting } = each;
  const { gone, conditions } = standing(each, table);
  const wait = isWorking(each, table) && `${wordRounds((casting?.readyAt ?? 0) - table.clock)} to go`;
  const stage = casting?.awaitingPrayer ? "awaiting the referee's verdict" : casting?.delayed ? 'delayed' : wait;
  return {
    ...{ name, hp, maxHp, out: gone !== null },
    conditions: [...new Set([...(gone ? [gone] : []), ...conditions.map((it) => conditionLabel(it, table))])],
    casting: casting && `${declaredWords(casting)}${stage ? `, ${stage}` : ''}`,
  };
}

/** Nobody need give a foe hit points, and then only the history tells that it was hit. */
function isHurt({ id, hp, maxHp }: Combatant, { history }: Campaign): boolean {
  if (hp !== null) return hp < (maxHp ?? hp);
  const tells = (event: CampaignEvent) => (isWound(event) || event.type === 'added') && event.id === id;
  return history.findLast(({ events }) => events.some(tells))?.events.findLast(tells)?.type === 'hit';
}

function foe(each: Combatant, campaign: Campaign): SeenFoe {
  const table = inSight(campaign.table);
  const { gone, conditions } = standing(each, table);
  const known = gone ? [] : conditions.filter((it) => isPartysDoing(it, table));
  const isStopped = gone !== null || known.some((it) => bars(it, 'attacking'));
  return {
    name: each.name,
    state: gone ? 'out' : isHurt(each, campaign) ? 'hurt' : 'unhurt',
    target: isStopped ? null : (targetOf(each, table)?.name ?? null),
    casting: each.casting !== null,
    conditions: [...new Set(known.map(({ name }) => name))],
  };
}

function rulesShown(rules: RuleData): PlayerView['rules'] {
  const shipped = ifKnown(() => readRules(rules.name).data);
  return { name: rules.name, ...(!same(shipped, rules) && { file: JSON.parse(JSON.stringify(rules)) }) };
}

/** Unless the referee shares foes' numbers, the chances are those of the caster alone, without the referee's reminders. */
function magicOf(caster: Caster, table: Table, foeOdds: boolean): OwnMagic {
  const own = { ...caster, reminders: [] };
  return foeOdds ? ownMagic(caster, table) : ownMagic(own, { ...table, combatants: [own] });
}

function withWorth(offer: Offer, { name }: Combatant, table: Table): Offer {
  const odds = offer.what === 'turn-undead' && ifKnown(() => turningOdds({ table }, { name }));
  return odds ? { ...offer, worth: worthWords(odds) } : offer;
}

/** The last few lines or, in a fight, all of this round's if those are more. */
function lastSeen(campaign: Campaign, ids: readonly number[]): Sighting[] {
  const seen: Sighting[] = [];
  let isInRound = campaign.table.mode === 'fighting';
  for (const step of seenBackward(campaign, ids))
    for (const each of step.toReversed()) {
      if (seen.length >= (isInRound ? MOST_IN_A_ROUND : RECENT_LINES)) return seen.reverse();
      seen.push(each);
      if (each.begins) isInRound = false;
    }
  return seen.reverse();
}

function lastStepSeen(campaign: Campaign, ids: readonly number[]): string[] {
  for (const step of seenBackward(campaign, ids))
    if (step.length > 0) return step.flatMap(({ line, isAside }) => (isAside ? [] : line)).slice(0, RECENT_LINES);
  return [];
}

const checkKeys = onlyKeys(['names', 'foeOdds']);

/** All that a seat with these characters is ever sent of the game. */
export function playerView(campaign: Campaign, options: ViewOptions = {}): PlayerView {
  checkKeys(options);
  const foeOdds = readFlag(options.foeOdds, 'foeOdds');
  const table = inSight(campaign.table);
  const own = charactersOf(campaign.table, options);
  const ids = own.map(({ id }) => id);
  const recent = lastSeen(campaign, ids);
  function latestRoll(of?: Combatant) {
    const { turn } =
      recent.findLast(({ turn, declares, movesOn }) => movesOn || (of ? (turn?.id ?? declares) === of.id : turn)) ?? {};
    return turn && { roll: seenRoll(turn.name, turn.result, of !== undefined) };
  }
  const { mode, round, clock } = table;
  return {
    ...{ rules: rulesShown(table.rules), mode, round, clock },
    time: `${timeWords(table)}${mode === 'exploring' && clock > 0 ? `, ${wordRounds(clock)} in` : ''}`,
    turn: whoseTurn(campaign.table),
    party: partyIn(campaign.table).map((each) => companion(each, table)),
    foes: table.combatants.flatMap((each) => (each.enemy ? foe(each, campaign) : [])),
    running: table.running.map((each) => runningWords(runningStatus(each, table))),
    characters: own.map((each) => ({
      name: each.name,
      sheet: ownSheet(each, table),
      damageThisRound: damageThisRound(each),
      offers: offersTo(each, campaign).map((offer) => (foeOdds ? withWorth(offer, each, table) : offer)),
      ...(hasMagic(each) && { magic: magicOf(each, table, foeOdds) }),
      ...latestRoll(each),
    })),
    recent: recent.slice(-RECENT_LINES).map(({ line }) => line),
    latest: lastStepSeen(campaign, ids),
    ...latestRoll(),
  };
}
