import type { CampaignEvent, Combatant, Step, Table } from '../campaign/state.ts';
import { standing } from '../combat/standing.ts';
import type { TurnResult } from '../turn/result.ts';
import { eventLine } from '../wording/campaign.ts';
import { conditionWords, endedWords } from '../wording/combat.ts';
import { namesWords } from '../wording/names.ts';
import { inSight, isPartysDoing } from './sight.ts';

// What the players saw of one step. An event that is not listed here is never told.

export interface Sighting {
  readonly line: string;
  /** The id of the only character whose seat is told. */
  readonly only?: number;
  readonly turn?: { readonly id: number; readonly name: string; readonly result: TurnResult };
  /** The id of one who begins a casting, and so is done with their last roll. */
  readonly declares?: number;
  /** Play has moved on, so that everyone is done with their last roll. */
  readonly movesOn?: boolean;
  /** It tells how a step was made, and not what happened. */
  readonly isAside?: boolean;
  /** It is the beginning of a round, or of a fight's first. */
  readonly begins?: 'round' | 'fight-began';
}

/** What may befall several at once, and is then said of them together. */
interface Shared {
  readonly name: string;
  readonly one: string;
  readonly several: string;
}

type Told = Sighting | Shared | undefined | false;
type Of<Type> = CampaignEvent & { type: Type };
type Someone = { readonly id: number };

const plain = (event: CampaignEvent): Sighting => ({ line: eventLine(event) });
const shared = ({ name }: { name: string }, one: string, several: string): Shared => ({ name, one, several });
const given = (event: Of<'condition'>) => shared(event, conditionWords(event), conditionWords(event, true));
const ended = (event: Of<'condition-ended'>) => shared(event, endedWords(event), endedWords(event, true));

class Witness {
  private readonly before: Table;
  private readonly after: Table;
  /** The attack, the landing or the turn that the events which follow belong to. */
  private cause: Of<'attack' | 'applied' | 'turn' | 'turning'> | undefined;

  constructor(before: Table, after: Table) {
    this.before = inSight(before);
    this.after = inSight(after);
  }

  private find(who: Someone | null | undefined, table = this.after): Combatant | undefined {
    return table.combatants.find(({ id }) => id === who?.id);
  }

  private isOurs(who: Someone | null | undefined): boolean {
    return this.find(who)?.enemy === false;
  }

  private attack(event: Of<'attack'>): Told {
    const { name, target, roll, hits } = event;
    if (!this.find(event) || !this.find(target)) return undefined;
    const rolled = roll !== null && this.isOurs(event) ? `, with a roll of ${roll}` : '';
    if (event.stoppedBy && this.isOurs(target)) {
      const { counted: _, reminders: __, ...rest } = event;
      return plain({ ...rest, roll: null });
    }
    return { line: `${name} ${hits ? 'hits' : 'misses'} ${target.name}${rolled}.` };
  }

  private landing(event: Of<'applied'>): Told {
    const { type, id, name, spell, rolled } = event;
    const targets = event.targets.filter((each) => (this.isOurs(event) ? this.find(each) : this.isOurs(each)));
    if (targets.length === 0) return undefined;
    if (this.isOurs(event)) return plain({ type, id, name, spell, targets, rolled });
    const whose = this.find(event) ? `${name}'s ` : '';
    return { line: `${whose}${spell} lands on ${namesWords(targets.map((each) => each.name))}.` };
  }

  private ofParty(event: CampaignEvent & Someone & { name: string }): Told {
    const { id, name } = event;
    switch (event.type) {
      case 'declared':
        return { ...plain(event), declares: id };
      case 'cancelled':
      case 'failed-save':
      case 'incapacitated':
      case 'recovered':
      case 'revived':
      case 'passed-over':
      case 'dismissed':
        return plain(event);
      case 'real-dice':
        return { ...plain(event), isAside: true };
      case 'memorized':
      case 'book':
      case 'scroll':
      case 'slots':
      case 'barred':
      case 'unlocked':
      case 'restored':
      case 'counter-set':
        return { ...plain(event), only: id };
      case 'turn':
        return { ...plain(event), turn: { id, name, result: event.result } };
      case 'hit':
      case 'healed':
        return plain({ type: event.type, id, name, amount: event.amount, hp: event.hp, dead: event.dead });
      case 'save': {
        const { counted: _, reminders: __, ...save } = event;
        return plain(save);
      }
      case 'condition': {
        const { rounds: _, ...open } = event;
        return given(this.isOurs(this.cause) ? event : open);
      }
      case 'condition-ended':
        return ended(event);
      case 'turning':
        return plain({ ...event, roll: null });
      case 'milder':
        return { line: `A correction: ${name} is ${event.to}, not ${event.from}.` };
      default:
        return undefined;
    }
  }

  private ofFoe(event: CampaignEvent & Someone & { name: string }): Told {
    const cause = this.isOurs(this.cause) ? this.cause : undefined;
    const isOurSpell = cause?.type === 'applied';
    switch (event.type) {
      case 'hit':
        return cause?.type === 'attack' && cause.target.id === event.id
          ? { line: `${event.name} takes ${event.amount} damage.` }
          : shared(event, 'is hit', 'are hit');
      case 'save':
        if (!isOurSpell || !event.saved) return undefined;
        return cause.rolled.length > cause.targets.length
          ? { line: `${event.name} saves against a missile.` }
          : shared(event, 'saves', 'save');
      case 'passed-over':
        return (isOurSpell || cause?.type === 'turning') && shared(event, 'is untouched', 'are untouched');
      case 'condition':
        if (event.condition === 'fled') return shared(event, 'flees', 'flee');
        return isOurSpell && event.source === cause.spell && given(event);
      case 'condition-ended': {
        const had = this.find(event, this.before)?.conditions.filter(({ name }) => name === event.condition);
        return had?.some((each) => isPartysDoing(each, this.before)) && ended(event);
      }
      default:
        return undefined;
    }
  }

  tell(event: CampaignEvent): Told | Told[] {
    const { cause } = this;
    // A touch spell's attack roll is part of its landing.
    const isTouch = event.type === 'attack' && cause?.type === 'applied' && event.with === cause.spell;
    if (event.type === 'applied' || event.type === 'turn' || event.type === 'turning') this.cause = event;
    else if (event.type === 'attack' && !isTouch) this.cause = event;
    else if (event.type === 'round') this.cause = undefined;
    switch (event.type) {
      case 'round':
      case 'fight-began':
        return { ...plain(event), begins: event.type, movesOn: event.type === 'fight-began' && !cause };
      case 'fight-ended':
      case 'rested':
      case 'waited':
      case 'initiative':
        // A roll that this very step called for has yet to be seen.
        return { ...plain(event), movesOn: !cause };
      case 'rules':
      case 'surprise':
        return plain(event);
      case 'attack':
        return this.attack(event);
      case 'applied':
        return this.landing(event);
      case 'slain':
        return this.find(event) && this.find(event.target) && plain(event);
      case 'engaged':
        return (
          this.find(event) &&
          this.find(event.target) &&
          shared(event, `takes on ${event.target?.name}`, `take on ${event.target?.name}`)
        );
      case 'spell-began':
        return cause?.type === 'turn' && this.isOurs(cause) && cause.result.spellName === event.spell && plain(event);
      case 'spell-ended':
        return this.isOurs(event.caster) && plain(event);
      case 'revised':
        return event.now.map((now) => {
          const told = now.type === 'turn' && this.isOurs(now) && (this.ofParty(now) as Sighting);
          return told && { ...told, line: `Now, instead: ${told.line}` };
        });
      default:
        if (!('id' in event) || !this.find(event)) return undefined;
        return this.isOurs(event) ? this.ofParty(event) : this.ofFoe(event);
    }
  }

  /** Whether one was added, entered or revealed, the players see only that it is there. */
  arrivals(): Told[] {
    return this.after.combatants.map(
      (each) =>
        !this.find(each, this.before) &&
        (each.enemy ? shared(each, 'appears', 'appear') : shared(each, 'joins', 'join')),
    );
  }

  /** The number that was put right may be a foe's, so only what comes of it for the party is told. */
  corrections(): Told[] {
    return this.after.combatants.map((now) => {
      const { hp = now.hp } = this.find(now, this.before) ?? {};
      return !now.enemy && hp !== now.hp && { line: `A correction: ${now.name} has ${now.hp} hp, not ${hp}.` };
    });
  }

  /** What has become of those who were in sight. */
  changes(): Told[] {
    return this.before.combatants.flatMap((was): Told | Told[] => {
      const now = this.find(was);
      if (!now) return shared(was, 'is gone', 'are gone');
      if (!now.enemy || now === was) return undefined;
      const [wasGone, isGone] = [standing(was, this.before).gone, standing(now, this.after).gone];
      return [
        !was.casting && now.casting !== null && shared(now, 'begins a spell', 'begin spells'),
        !isGone && was.casting !== null && !now.casting && shared(now, 'is no longer casting', 'are no longer casting'),
        !wasGone && isGone !== null && isGone !== 'fled' && shared(now, 'is out', 'are out'),
        !isGone && wasGone !== null && shared(now, 'is back', 'are back'),
      ];
    });
  }
}

/** Between two other lines, all to whom the same thing happens share a sentence. */
function gathered(all: readonly Told[]): Sighting[] {
  const lines: (Sighting | (Shared & { names: Set<string> }))[] = [];
  const open = new Map<string, Set<string>>();
  for (const told of all) {
    if (!told) continue;
    if ('line' in told) {
      open.clear();
      lines.push(told);
    } else if (!open.get(told.one)?.add(told.name)) {
      const names = new Set([told.name]);
      open.set(told.one, names);
      lines.push({ ...told, names });
    }
  }
  return lines.map((each) =>
    'line' in each
      ? each
      : { line: `${namesWords([...each.names])} ${each.names.size > 1 ? each.several : each.one}.` },
  );
}

export function sightings({ events, revised }: Step, before: Table, after: Table): Sighting[] {
  const witness = new Witness(before, after);
  return gathered([
    ...witness.arrivals(),
    ...events.flatMap((event) => witness.tell(event)),
    ...(revised ? witness.corrections() : []),
    ...witness.changes(),
  ]);
}
