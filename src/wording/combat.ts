import { isDown } from '../base/down.ts';
import { capitalized, counted, listed, signed } from '../base/text.ts';
import { wordRounds } from '../base/time.ts';
import type { Worth } from '../campaign/queries/worth.ts';
import type { CombatEvent } from '../combat/event-schema.ts';
import { unfitLine } from '../combat/unfit.ts';
import type { Counted } from '../conditions/schema.ts';
import { isState, stateWords } from '../conditions/words.ts';
import { probability } from '../dice/fraction.ts';
import { percent } from './chances.ts';
import { namesWords } from './names.ts';

type Told<Type> = CombatEvent & { type: Type };

/** Spells and torches are reckoned in dungeon turns, not hours. */
export const lengthWords = (rounds: number): string => wordRounds(rounds, ['day', 'turn', 'round']);

function countedWords({ of, by, dice, is, times, from }: Counted): string {
  if (is !== undefined) return `AC ${is} from ${from}`;
  if (of === 'ac') return `AC ${Math.abs(by ?? 0)} ${(by ?? 0) > 0 ? 'better' : 'worse'} from ${from}`;
  return `${times ? `×${times}` : dice ? `+${dice}` : signed(by ?? 0)}${of === 'damageDie' ? ' a die' : ''} from ${from}`;
}

/** As in "AC 4 from Shield, +1 from Bless". */
export const whatCounted = (counted: readonly Counted[] = []): string => counted.map(countedWords).join(', ');

export const notCountedLine = (reminders: readonly string[] = []): string =>
  reminders.length > 0 ? `Not counted: ${reminders.join('; ')}.` : '';

const sentence = (start: string, { counted, reminders }: Pick<Told<'save'>, 'counted' | 'reminders'>) =>
  `${start}${counted ? ` (${whatCounted(counted)})` : ''}. ${notCountedLine(reminders)}`.trimEnd();

function attackLine(event: Told<'attack'>): string {
  const { name, target, roll, needed, hits, stoppedBy, imagesLeft } = event;
  const rolled = roll === null ? '' : `: ${roll}, needing ${needed}`;
  if (imagesLeft !== undefined)
    return sentence(`${name} takes one of ${target.name}'s images, leaving ${imagesLeft || 'none'}${rolled}`, event);
  if (stoppedBy) return sentence(`${name}'s missile is turned from ${target.name} by ${stoppedBy}`, event);
  return sentence(
    `${name} ${hits ? 'hits' : 'misses'} ${target.name}${event.with ? ` (${event.with})` : ''}${rolled || ', who is helpless'}`,
    event,
  );
}

/** What follows the names. */
export function conditionWords({ condition, source, rounds, images }: Told<'condition'>, several = false): string {
  const [is, has] = several ? ['are', 'have'] : ['is', 'has'];
  if (images) return `${has} ${counted(images, 'image')}`;
  const state = { fled: several ? 'flee' : 'flees', stone: `${is} turned to stone`, dead: several ? 'die' : 'dies' }[
    condition
  ];
  const what = state ?? `${is} ${stateWords(condition)}`;
  return `${what}${rounds ? ` for ${lengthWords(rounds)}` : ''}${source && source !== condition ? ` (${source})` : ''}`;
}

export function endedWords({ condition }: Told<'condition-ended'>, several = false): string {
  const is = several ? 'are' : 'is';
  if (condition === 'fled') return `${is} back`;
  return isState(condition) ? `${is} no longer ${condition}` : `${is} free of ${condition}`;
}

export function combatLine(event: CombatEvent): string {
  switch (event.type) {
    case 'hit':
      return `${event.name} takes ${event.amount} damage${event.counted ? ` (${whatCounted(event.counted)})` : ''}${event.hp === null ? '' : isDown(event.hp) ? ` and is ${event.dead ? 'dead' : 'down'}` : `, leaving ${event.hp} hp`}.`;
    case 'healed':
      return `${event.name} is healed for ${event.amount}${event.hp === null ? '' : `, to ${event.hp} hp`}.`;
    case 'attack':
      return attackLine(event);
    case 'save': {
      const against = event.against && event.against !== 'spells' ? ` against ${event.against}` : '';
      return sentence(
        `${event.name} ${event.saved ? 'saves' : 'fails to save'}${against}${event.roll === null ? '' : `: ${event.roll}, needing ${event.needed}`}`,
        event,
      );
    }
    case 'condition':
      return `${event.name} ${conditionWords(event)}.`;
    case 'condition-ended':
      return `${event.name} ${endedWords(event)}.`;
    case 'applied': {
      const rolled = event.rolled.length > 0 ? `, for ${listed(event.rolled.map(String), 'and')}` : '';
      return sentence(
        `${event.name}'s ${event.spell} lands on ${namesWords(event.targets.map(({ name }) => name))}${rolled}`,
        event,
      );
    }
    case 'passed-over':
      return unfitLine(event);
    case 'counted-as-one':
      return `${event.name}'s Hit Dice are not known, and count as 1.`;
    case 'reach':
      return `${capitalized(event.from)} takes up to ${event.of === 'creatures' ? counted(event.total, 'creature') : `${event.total} Hit Dice`}.`;
    case 'dispel':
      return `${event.name}'s ${event.spell} ${event.ended ? 'is dispelled' : 'holds'}: ${event.roll}, needing ${event.failsOn + 1}.`;
    case 'revived':
      return `${event.name} lives again${event.hp === null ? '' : `, with ${event.hp} hp`}.`;
    case 'morale':
      return sentence(
        `${event.group}: morale ${event.holds ? 'holds' : 'breaks'}, ${event.roll === null ? 'with a score of' : `${event.roll} against`} ${event.score}`,
        event,
      );
    case 'turning':
      return `${event.name} ${event.turns ? 'turns' : 'fails to turn'} the undead${event.roll === null ? '' : `: ${event.roll}`}.`;
  }
}

/** What the chances and worths of a caster's spells leave out. What is not true of all says which spells it is for. */
export function leftOutOfSpells(
  ofAll: readonly string[],
  spells: readonly { readonly spell?: string; readonly worth?: Worth | undefined }[],
): string[] {
  const tolls = spells.flatMap(({ spell = '', worth }) => (worth && 'targets' in worth ? { spell, ...worth } : []));
  const [shared, own] = [new Set(ofAll), new Set<string>()];
  for (const text of tolls.flatMap(({ notCounted }) => notCounted)) {
    const those = tolls.filter(({ notCounted }) => notCounted.includes(text)).map(({ spell }) => spell);
    if (spells.length === 1 || (those.length > 1 && those.length === tolls.length)) shared.add(text);
    else if (!shared.has(text)) own.add(`for ${listed([...new Set(those)], 'and')}, ${text}`);
  }
  return [...shared, ...own];
}

const VERBS: Readonly<Record<string, (whom: string) => string>> = {
  down: (whom) => `fells ${whom}`,
  dead: (whom) => `kills ${whom}`,
  asleep: (whom) => `puts ${whom} to sleep`,
  paralysed: (whom) => `holds ${whom}`,
  stuck: (whom) => `traps ${whom}`,
  charmed: (whom) => `charms ${whom}`,
  blind: (whom) => `blinds ${whom}`,
  fled: (whom) => `drives off ${whom}`,
  stone: (whom) => `turns ${whom} to stone`,
  turned: (whom) => `turns ${whom}`,
  destroyed: (whom) => `destroys ${whom}`,
};

/** As in "puts 5.1 of 8 to sleep (Hobgoblin 1-8)" or "danger 85% to 40%". With `named` off, it does not say who they are. */
export function worthWords(worth: Worth, named = true): string {
  if ('downWithin' in worth) return `danger ${percent(worth.without)} to ${percent(worth.downWithin)}`;
  const { targets, by, mean } = worth;
  const verb = (Object.hasOwn(VERBS, by) && VERBS[by]) || ((whom: string) => `stops ${whom}`);
  if (targets.length === 1) return `${verb(named ? namesWords(targets) : 'one')}: ${percent(mean)}`;
  const figure = mean.includes('/')
    ? Math.min(targets.length - 0.1, Math.max(0.1, probability(mean))).toFixed(1)
    : mean;
  return `${verb(`${figure} of ${targets.length}`)}${named ? ` (${namesWords(targets)})` : ''}`;
}
