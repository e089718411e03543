import { fail, RolltocastError, refuse } from '../base/errors.ts';
import { readName } from '../base/names.ts';
import { counted, listed, quote, signed } from '../base/text.ts';
import { type OneOrMore, readList } from '../base/values.ts';
import { applyCommand, type Command } from '../campaign/apply-command.ts';
import { asCaster, targetsNamed } from '../campaign/names.ts';
import type { ActOptions } from '../campaign/play-commands.ts';
import { spellKey } from '../campaign/resources.ts';
import type { Campaign, Combatant, Table } from '../campaign/state.ts';
import { USUAL_USE } from '../combat/reach.ts';
import { standing } from '../combat/standing.ts';
import { stateWords } from '../conditions/words.ts';
import { storedRules } from '../rules/rule-set.ts';
import type { Ask } from '../turn/asking/questions.ts';
import { fromWords } from '../wording/campaign.ts';
import { namesWords } from '../wording/names.ts';
import { type PlayerCommand, readPlayerCommand } from './command-schema.ts';
import { offersTo } from './offers.ts';
import type { Offer, Seat } from './shape.ts';
import { charactersOf, inSight, oneOf } from './sight.ts';

export interface Allowed {
  /** As the engine takes it, with each target named, so that a group's name takes in nobody who is out of sight. */
  readonly command: Command;
  /** What the referee must accept first, if anything, in words. */
  readonly toAccept?: string | undefined;
}

type Sent<Type> = PlayerCommand & { type: Type };

const NOT_NOW: Readonly<Record<Offer['what'], string>> = {
  declare: 'cannot declare a spell now',
  cast: 'cannot cast at leisure now',
  cancel: 'has no spell that can still be cancelled',
  turn: 'has no turn to take yet',
  apply: 'has no spell to aim now',
  attack: 'has no attack to make now',
  'turn-undead': 'cannot turn undead now',
  memorize: 'can choose spells only straight after a rest',
};

/** Each of those in sight whom these names stand for. A name that is given twice is there twice. */
const inSightNamed = (table: Table, names: OneOrMore<string>): string[] =>
  targetsNamed(table, names).map(({ name }) => name);

const among = (name: string, offered: readonly string[]) => readName(name, offered, 'target', { field: 'target' });

function spellCommand(sent: Sent<'declare' | 'cast'>, own: Combatant, table: Table, late: boolean): Allowed {
  const rules = storedRules(table.rules).of(asCaster(own).class);
  const { name, spell, source = 'memory', bonus, ownBlood } = sent;
  const choices = rules.own.choices.map((each) => each.name);
  for (const key of Object.keys(sent.set ?? {}))
    if (!choices.includes(key)) fail('bad-value', `${quote(key)} is not for a player to set.`, { field: 'set' });
  const isHeld = own.scrolls.some(
    (each) => spellKey(each.name, rules) === spellKey(spell, rules) && each.damaged === (source === 'damaged-scroll'),
  );
  const extras = [
    ...readList(sent.with, 'with').map((each) => each.replaceAll('-', ' ')),
    ...(bonus ? [`a bonus of ${signed(bonus)}`] : []),
    ...(ownBlood ? [`${ownBlood} hp of own blood`] : []),
  ];
  const isUnrecorded = source.endsWith('scroll') && !isHeld;
  if (!late && !isUnrecorded && source !== 'book' && extras.length === 0) return { command: sent };
  const toAccept = [
    `${name} would cast ${fromWords(spell, source)}`,
    isUnrecorded ? ' that is not recorded' : '',
    extras.length > 0 ? `, with ${listed(extras, 'and')}` : '',
    late ? ', though the round is under way' : '',
  ];
  // The referee is not troubled with what the rules would refuse.
  applyCommand({ table, history: [], undone: [] }, { ...sent, type: 'declare' }, { ask: anyScore, dice: () => 1 });
  return { command: sent, toAccept: `${toAccept.join('')}.` };
}

const anyScore: Ask = (question) => (question.kind === 'score' ? question.max : undefined);

function applyCommandOf(
  sent: Sent<'apply'>,
  { spell, missiles, uses }: Offer & { what: 'apply' },
  table: Table,
): Allowed {
  const target = inSightNamed(table, sent.target);
  if (target.length === 0) fail('missing-value', `Say whom ${spell} is cast on.`, { field: 'target' });
  if (missiles && target.length > missiles)
    fail('bad-value', `${spell} has only ${counted(missiles, 'missile')}.`, { field: 'target' });
  const use = sent.use && readName(sent.use, [USUAL_USE, ...uses], `use of ${spell}`, { field: 'use' });
  return {
    command: { ...sent, spell, target },
    toAccept: `${sent.name} aims ${spell}${use ? ` (${use})` : ''} at ${namesWords(target)}.`,
  };
}

function attackCommand(sent: Sent<'attack'>, offer: Offer & { what: 'attack' }): Allowed {
  const target = among(sent.target, offer.targets);
  if (sent.slay && !offer.slayable.includes(target)) refuse('not-asleep', `${target} is not asleep.`);
  if (sent.with !== undefined && !offer.weapons[sent.with - 1])
    fail('bad-value', `${sent.name} has no such attack.`, { field: 'with' });
  const toAccept = sent.bonus ? `${sent.name} would attack ${target} at ${signed(sent.bonus)}.` : undefined;
  return { command: { ...sent, target }, toAccept };
}

function offerFor(sent: PlayerCommand, own: Combatant, campaign: Campaign): Offer {
  const what = sent.type === 'skip' ? sent.what : sent.type;
  const offers = offersTo(own, campaign).filter((offer) => offer.what === what);
  const [first] = offers;
  if (!first) {
    const { gone, cannotAttack, cannotCast } = standing(own, campaign.table);
    const why = what === 'attack' ? cannotAttack : what === 'declare' || what === 'cast' ? cannotCast : gone;
    refuse('not-on-offer', `${own.name} ${why ? `is ${stateWords(why)}` : NOT_NOW[what]}.`);
  }
  if (first.what !== 'apply' || !('spell' in sent) || sent.spell === undefined) return first;
  const spells = offers.flatMap((offer) => (offer.what === 'apply' ? offer.spell : []));
  return offers[spells.indexOf(readName(sent.spell, spells, 'spell', { field: 'spell' }))] as Offer;
}

/** Checks what a seat sent against the list, its characters and the round. What it throws is safe to pass on. */
export function checkPlayerCommand(campaign: Campaign, seat: Seat, message: unknown): Allowed {
  const read = readPlayerCommand(message);
  const table = inSight(campaign.table);
  const characters = charactersOf(campaign.table, seat);
  if (characters.length === 0) refuse('not-on-offer', 'This seat has no character, and only watches.');
  const own = oneOf(characters, read.name, 'character at this seat', 'name');
  const sent = { ...read, name: own.name };
  const offer = offerFor(sent, own, campaign);
  if (sent.type === 'declare' || sent.type === 'cast')
    return spellCommand(sent, own, table, offer.what === 'declare' && offer.late);
  if (sent.type === 'apply' && offer.what === 'apply') return applyCommandOf(sent, offer, table);
  if (sent.type === 'attack' && offer.what === 'attack') return attackCommand(sent, offer);
  if (sent.type === 'turn-undead' && offer.what === 'turn-undead') {
    const named = sent.target === undefined ? offer.targets : inSightNamed(table, sent.target);
    return { command: { ...sent, target: named.map((name) => among(name, offer.targets)) } };
  }
  if (sent.type === 'memorize' && offer.what === 'memorize') {
    const known = offer.levels.flatMap(({ spells }) => spells);
    const spells = sent.spells.map((spell) => ({
      name: readName(spell, known, 'spell', { field: 'spells' }),
      copies: 1,
    }));
    // What has no slots, as a cantrip has none, stays.
    const kept = own.memorized.filter(({ level }) => !offer.levels[level - 1]);
    const levelOf = (name: string) => offer.levels.find((each) => each.spells.includes(name))?.level ?? 1;
    return {
      command: { ...sent, spells: [...kept, ...spells.map((each) => ({ ...each, level: levelOf(each.name) }))] },
    };
  }
  if (sent.type === 'skip' && offer.what === 'apply') return { command: { ...sent, spell: offer.spell } };
  if (sent.type === 'skip' && offer.what === 'declare' && offer.passed)
    refuse('not-on-offer', `${own.name} has passed already.`);
  return { command: sent };
}

/** A refusal whose cause is among the referee's secrets. `cause` is for the referee alone. */
function veiled(cause: RolltocastError): RolltocastError {
  const error = new RolltocastError(
    'refused',
    'That did not go through. Ask the referee.',
    {},
    { reason: 'not-on-offer' },
  );
  return Object.assign(error, { cause });
}

/** Whether the table calls for a cleric's 2d6 tells the undead's Hit Dice, so a player always rolls them. */
function withTurningRoll(command: Command & { type: 'turn-undead' }, own: Combatant, ask: Ask): [Command, Ask] {
  const { id, name } = own;
  const dice = { notation: '2d6', sides: [6, 6] };
  const said = ask({
    id: `${id}-turning#0`,
    whose: { id, name },
    caster: name,
    kind: 'roll',
    purpose: 'turning',
    dice,
  });
  return [
    typeof said === 'object' ? command : { ...command, roll: said },
    (question, rollForThem) =>
      question.kind === 'roll' && question.purpose === 'turning' ? rollForThem?.() : ask(question, rollForThem),
  ];
}

/**
 * As `act`, for what a seat sent, once the referee has accepted whatever needs that. It checks the command again,
 * since the table may have changed. What it throws is safe to pass on.
 */
export function actAsPlayer(campaign: Campaign, seat: Seat, message: unknown, options: ActOptions = {}): Campaign {
  const { command } = checkPlayerCommand(campaign, seat, message);
  const [whole, ask] =
    command.type === 'turn-undead' && options.ask
      ? withTurningRoll(command, oneOf(campaign.table.combatants, command.name, 'character', 'name'), options.ask)
      : [command, options.ask];
  try {
    return applyCommand(campaign, whole, { ...options, ask });
  } catch (error) {
    const meetsFoes = ['apply', 'attack', 'turn-undead'].includes(command.type);
    throw error instanceof RolltocastError && meetsFoes && error.code !== 'bad-roll' ? veiled(error) : error;
  }
}
