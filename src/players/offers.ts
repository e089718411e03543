import { firstSide } from '../base/game.ts';
import { capitalized } from '../base/text.ts';
import { eachCopy } from '../campaign/commands/memory.ts';
import { hasMagic } from '../campaign/magic.ts';
import { type AgendaItem, agenda, asides, type SpellToApply } from '../campaign/queries/agenda.ts';
import { spellsToMemorize } from '../campaign/queries/spells-to-choose.ts';
import { howItStops } from '../campaign/queries/worth.ts';
import { hasSlots, slotsOf } from '../campaign/resources.ts';
import { canDeclare, checkIsOwed, isUnderWay } from '../campaign/round.ts';
import { foesOf } from '../campaign/sides.ts';
import type { Campaign, Caster, Combatant, Table } from '../campaign/state.ts';
import { standing } from '../combat/standing.ts';
import { storedRules } from '../rules/rule-set.ts';
import { landingWords } from '../wording/fight.ts';
import { namesWords } from '../wording/names.ts';
import type { Offer, PlayerView } from './shape.ts';
import { weaponsOf } from './sheet.ts';
import { inSight, isPartysDoing, partyIn } from './sight.ts';

// What the round offers the party. It is worked out as if nobody were out of sight, so that no wait gives them away.

const whose = (item: AgendaItem): readonly string[] =>
  item.what === 'attack' ? item.attackers : 'name' in item ? [item.name] : [];

function roundOf(table: Table) {
  const items = agenda({ table });
  const isOpposed = (each: Combatant) => each.enemy || standing(each, table).side !== 'party';
  const referees = new Set(table.combatants.filter(isOpposed).map(({ name }) => name));
  const ours = items.filter((item) => whose(item).some((name) => !referees.has(name)));
  // That a foe could declare a spell would mark it as a caster.
  const theirs = items.filter((item) => item.what !== 'declare' && whose(item).some((name) => referees.has(name)));
  const first = table.initiative && firstSide(table.initiative);
  const awaitsInitiative = items.some(({ what }) => what === 'initiative');
  const isAhead = (item: AgendaItem, deed: 'turn' | 'attack') =>
    first ? first === 'enemy' || item.what === 'apply' : deed === 'attack' && item.what !== 'attack';
  /** A caster who went before the foes that won the initiative would dodge their blows. */
  const isTimeFor = (deed: 'turn' | 'attack') =>
    table.mode === 'exploring' || !(awaitsInitiative || theirs.some((item) => isAhead(item, deed)));
  // On a tie, every spell is resolved before any lands.
  const holdsSpells = table.initiative !== null && !first && items.some(({ what }) => what === 'turn');
  return { ours, foesAct: theirs.length > 0, awaitsInitiative, isTimeFor, holdsSpells };
}

function applying({ spell, effect }: SpellToApply, { rules }: Table): Offer {
  const { missiles, save = 'none', otherUses = [] } = effect;
  const uses = otherUses.map(({ name }) => name);
  const helps = save === 'none' && !howItStops(effect, rules.options.edition);
  return { what: 'apply', spell, does: capitalized(landingWords(effect)), ...(missiles && { missiles }), uses, helps };
}

function attacking(own: Combatant, table: Table): Offer {
  const foes = foesOf(own, table);
  const sleeps = (foe: Combatant) =>
    standing(foe, table).conditions.some((each) => each.slayable && isPartysDoing(each, table));
  return {
    what: 'attack',
    targets: foes.map(({ name }) => name),
    slayable: foes.filter(sleeps).map(({ name }) => name),
    weapons: weaponsOf(standing(own, table)),
  };
}

/** What the round waits for them to do, the most pressing first. */
function awaited(own: Combatant, table: Table, { ours, isTimeFor, holdsSpells }: ReturnType<typeof roundOf>): Offer[] {
  return ours.flatMap((item): Offer | [] => {
    if (!whose(item).includes(own.name)) return [];
    if (item.what === 'apply') return holdsSpells ? [] : applying(item, table);
    if (item.what === 'declare') return { what: 'declare', late: false, passed: false };
    if (item.what === 'turn') return item.owed.what !== 'prayer' && isTimeFor('turn') ? { what: 'turn' } : [];
    return isTimeFor('attack') ? attacking(own, table) : [];
  });
}

/** No time has passed, and they have cast nothing, since the last rest or the campaign's start. */
function isFreshFromRest({ id }: Caster, { history }: Campaign): boolean {
  for (let step = history.length - 1; step >= 0; step--)
    for (const event of history[step]?.events.toReversed() ?? []) {
      if (event.type === 'rested' || (event.type === 'added' && event.id === id)) return true;
      if (event.type === 'waited' || event.type === 'fight-ended' || (event.type === 'turn' && event.id === id))
        return false;
    }
  return false;
}

function memorizing(caster: Caster, campaign: Campaign): Offer | [] {
  const { mode, rules: data } = campaign.table;
  const rules = storedRules(data).of(caster.class);
  const isFree = mode === 'exploring' && !caster.casting && !standing(caster, campaign.table).gone;
  if (!isFree || rules.resource !== 'memorized' || !hasSlots(caster, rules)) return [];
  if (caster.spent.length > 0 || !isFreshFromRest(caster, campaign)) return [];
  const known = [...spellsToMemorize(caster, rules), ...caster.memorized];
  const levels = slotsOf(caster, rules).map((slots, i) => ({
    level: i + 1,
    slots,
    spells: [...new Set(known.flatMap(({ name, level }) => (level === i + 1 ? name : [])))],
    chosen: eachCopy(caster.memorized.filter(({ level }) => level === i + 1)),
  }));
  return levels.length > 0 ? { what: 'memorize', levels } : [];
}

function spellOffers(caster: Caster, table: Table, isAwaited: boolean): Offer[] {
  if (caster.casting) {
    const isBound = caster.casting.delayed || checkIsOwed(caster, storedRules(table.rules).of(caster.class), table);
    return isBound ? [] : [{ what: 'cancel' }];
  }
  if (isAwaited || !canDeclare(caster, table) || caster.attacked) return [];
  if (table.mode === 'exploring') return [{ what: 'cast' }, { what: 'declare', late: false, passed: false }];
  const passed = table.skipped.includes(`declare ${caster.id}`);
  return [{ what: 'declare', late: table.initiative !== null || isUnderWay(table), passed }];
}

/** One who has been won over by the foes is the referee's to play. */
export function offersTo(own: Combatant, campaign: Campaign): Offer[] {
  const table = inSight(campaign.table);
  if (standing(own, table).side !== 'party') return [];
  const round = roundOf(table);
  const due = awaited(own, table, round);
  const turning = asides({ table }).flatMap((aside): Offer | [] =>
    aside.what === 'turn-undead' && aside.name === own.name && round.isTimeFor('attack')
      ? { what: aside.what, targets: aside.targets }
      : [],
  );
  if (!hasMagic(own)) return [...due, ...turning];
  const isAwaited = due.some(({ what }) => what === 'declare');
  return [...due, ...turning, ...spellOffers(own, table, isAwaited), memorizing(own, campaign)].flat();
}

export function whoseTurn(whole: Table): PlayerView['turn'] {
  const table = inSight(whole);
  const round = roundOf(table);
  const due = partyIn(whole).flatMap((each) =>
    standing(each, table).side === 'party'
      ? awaited(each, table, round).map(({ what }) => ({ name: each.name, what }))
      : [],
  );
  const names = [...new Set(due.map(({ name }) => name))];
  const deed = due.every(({ what }) => what === 'declare') ? 'declare' : 'act';
  const waiting = round.awaitsInitiative
    ? 'Initiative is next'
    : round.foesAct
      ? 'The foes act'
      : 'Over to the referee';
  return {
    names,
    line: names.length > 0 ? `${namesWords(names)} to ${deed}` : table.mode === 'fighting' ? waiting : '',
  };
}
