import { firstSide } from '../base/game.ts';
import { counted, listed } from '../base/text.ts';
import type { RunningStatus, Status } from '../campaign/queries/status.ts';
import type { CampaignEvent } from '../campaign/state.ts';
import type { CombatEvent } from '../combat/event-schema.ts';
import { allowsSave } from '../combat/reach.ts';
import { ANY_WEAPON } from '../combat/sheet-numbers.ts';
import { isNamedCondition } from '../conditions/named.ts';
import type { Parts } from '../conditions/schema.ts';
import { isState, partsWords, revivesWords, stateWords } from '../conditions/words.ts';
import type { Effect, Use } from '../turn/effect-schema.ts';
import { unusedLine } from './account.ts';
import { combatLine, lengthWords } from './combat.ts';
import { namesWords } from './names.ts';

// biome-ignore format: a list
type FightEvent = CombatEvent | (CampaignEvent & { type: 'initiative' | 'surprise' | 'engaged' | 'slain' | 'any-weapon' | 'attacks-again' | 'slowed' | 'standing-by' | 'left-out' | 'no-save' | 'dismissed' | 'skipped' | 'spell-began' | 'spell-ended' | 'book' | 'scroll' | 'slots' | 'unused' });

export function initiativeWords(rolls: NonNullable<Status['initiative']>): string {
  const first = firstSide(rolls);
  return `party ${rolls.party}, enemy ${rolls.enemy}. ${first ? `The ${first} acts first` : 'A tie: every spell is resolved before any damage lands'}`;
}

const ENDINGS = {
  time: 'runs out',
  referee: 'is ended',
  concentration: 'ends, as concentration is broken',
  check: 'ends',
  empty: 'ends, as it holds nobody',
};

export function fightLine(event: FightEvent): string {
  switch (event.type) {
    case 'initiative':
      return `Initiative: ${initiativeWords(event)}.`;
    case 'engaged':
      return event.target ? `${event.name} takes on ${event.target.name}.` : `${event.name} breaks off.`;
    case 'surprise': {
      const [side, other] = event.surprised;
      const what = other
        ? 'Both are surprised, so neither gains'
        : side
          ? `The ${side} is surprised, and does nothing this round`
          : 'Nobody is surprised';
      return `Surprise: party ${event.party}, enemy ${event.enemy}. ${what}.`;
    }
    case 'slain':
      return `${event.name} slays ${event.target.name}.`;
    case 'any-weapon':
      return `${event.name} has no attacks recorded, so does ${ANY_WEAPON}, as any weapon does.`;
    case 'attacks-again':
      return `${event.name} has already attacked this round.`;
    case 'slowed':
      return `${event.name} is slowed, and has no attack in this round.`;
    case 'standing-by': {
      const names = listed(
        event.attackers.map(({ name }) => name),
        'and',
      );
      return `${names} ${event.attackers.length > 1 ? 'have' : 'has'} yet to attack, since ${event.target.name} is ${stateWords(event.why)}.`;
    }
    case 'left-out':
      return `${event.name} takes no part, being ${stateWords(event.why)}.`;
    case 'no-save':
      return `${event.spell} allows no save here, so what was said of saves is unused.`;
    case 'dismissed':
      return `${event.name}'s ${event.spell} is left unapplied.`;
    case 'skipped':
      return `Skipped: ${event.what === 'declare' ? 'a spell' : event.what}${event.who.length > 0 ? ` for ${namesWords(event.who.map(({ name }) => name))}` : ''}.`;
    case 'spell-began': {
      const length =
        event.rounds === null ? (event.concentration ? '' : ' until it is ended') : ` for ${lengthWords(event.rounds)}`;
      return `${event.spell} runs${length}${event.concentration ? ' while its caster concentrates' : ''}.`;
    }
    case 'spell-ended':
      return `${event.caster ? `${event.caster.name}'s ` : ''}${event.spell} ${ENDINGS[event.why]}.`;
    case 'book':
      return `${event.name}'s spell book ${event.gained ? 'gains' : 'loses'} ${listed(event.spells, 'and')}.`;
    case 'scroll': {
      const scrolls = `${event.spells.length === 1 ? 'a ' : ''}${event.damaged ? 'damaged ' : ''}scroll${event.spells.length === 1 ? '' : 's'}`;
      return `${event.name} ${event.gained ? 'gains' : 'gives up'} ${scrolls} of ${listed(event.spells, 'and')}.`;
    }
    case 'slots': {
      const each = event.gained.flatMap((slots, i) =>
        slots > 0 ? `${counted(slots, 'slot')} for spells of level ${i + 1}` : [],
      );
      return `${event.name} gains ${listed(each, 'and')}.`;
    }
    case 'unused':
      return event.unused.map((each) => unusedLine(each)).join(' ');
    default:
      return combatLine(event);
  }
}

export function runningWords({ spell, caster, targets, roundsLeft, concentration }: RunningStatus): string {
  const left = roundsLeft === null ? [] : [`${lengthWords(roundsLeft)} left`];
  const length = [...left, ...(concentration ? ['while concentrating'] : [])].join(', ') || 'until it is ended';
  return `${spell}${caster ? ` (${caster})` : ''}${targets.length > 0 ? ` on ${namesWords(targets)}` : ''}: ${length}`;
}

export const timeWords = ({ mode, round }: Pick<Status, 'mode' | 'round'>): string =>
  mode === 'fighting' ? `Round ${round}` : 'Exploring';

/** What applying a spell will do, as in "5d6 damage, save for half". */
export function landingWords(use: Use & Pick<Effect, 'missiles'>): string {
  const { missiles, damage, healing, healsAllBut, revives, ends = [], dispels, gives, ifSaved, save, sureDamage } = use;
  const briefWords = (parts: Parts) => (isNamedCondition(parts.name) ? parts.name : partsWords(parts));
  const saveDoes = ifSaved
    ? `or on a save ${briefWords(ifSaved)}`
    : sureDamage
      ? 'a save negates all but the damage'
      : save === 'half'
        ? 'save for half'
        : 'a save negates it';
  return [
    damage && (missiles === undefined ? `${damage} damage` : `${counted(missiles, 'missile')} of ${damage}`),
    revives && revivesWords(revives),
    healing && `heals ${healing}`,
    healsAllBut && `heals all ${healsAllBut === '0' ? '' : `but ${healsAllBut} `}damage`,
    ends.length > 0 && `ends ${listed(ends.map((name) => (isState(name) ? `being ${name}` : name)))}`,
    dispels && 'ends spells',
    gives && briefWords(gives),
    allowsSave(use) && saveDoes,
  ]
    .filter(Boolean)
    .join(', ');
}
