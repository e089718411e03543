import { ifKnown } from '../../base/errors.ts';
import { quote, signed } from '../../base/text.ts';
import { LONGEST_NOTES } from '../../campaign/sheet.ts';
import { type Routine, USUAL_THAC0 } from '../../combat/attack-schema.ts';
import { readHitDice } from '../../combat/hit-dice.ts';
import type { Reminder } from '../../conditions/schema.ts';
import { rollsTouchedBy } from '../../readers/reminders.ts';
import { saysUndead, withRidersOf } from '../../readers/stat-line/specials.ts';
import { morale } from '../../readers/stat-line/values.ts';
import { type ActorReader, descriptionOf, field, itemsOf, nameOf, wordsIn } from './document.ts';
import { weaponsOf } from './weapons.ts';

const SAVE_FIELDS = { death: 'death', wands: 'wand', paralysis: 'paralysis', breath: 'breath', spells: 'spell' };
const MOST_ABILITIES = 100;

/** A world with ascending armour class edits the attack bonus, which older versions do not copy to THAC0. */
function thac0Of(reader: ActorReader): number | undefined {
  const [value, bonus] = [reader.number('thac0.value'), reader.number('thac0.bba')];
  if (!bonus || value === USUAL_THAC0 - bonus) return value;
  if (value === undefined || value === USUAL_THAC0) return USUAL_THAC0 - bonus;
  reader.notes.push(`THAC0 ${value} is taken, and the attack bonus of ${signed(bonus)} is passed over.`);
  return value;
}

/** Only a monster's: a character's field holds the die of its class. */
function hitDiceOf({ actor, notes }: ActorReader): string | undefined {
  const written = wordsIn(field(actor, 'hp.hd')).slice(0, 60);
  // The field is a roll, so a bare number is that many hit points.
  const dice = /^\d+$/.test(written) ? `${written} hp` : written;
  if (ifKnown(() => readHitDice(dice))) return dice;
  if (written) notes.push(`the Hit Dice ${quote(written)} cannot be read, so they are passed over.`);
  return undefined;
}

/** A monster's abilities are its notes, and are read as a stat line's are. A reminder needs only the name of one. */
function abilitiesOf(reader: ActorReader, armed: readonly Routine[]) {
  const abilities = itemsOf(reader.actor, 'ability')
    .slice(0, MOST_ABILITIES)
    .map((item) => ({ name: nameOf(item), text: [nameOf(item), descriptionOf(item)].filter(Boolean).join(': ') }));
  const texts = abilities.map(({ text }) => text);
  const read: string[] = [];
  const { routines, used } = withRidersOf(texts, armed, { read, passedOver: [] });
  reader.notes.push(...read.map((words) => `${words}.`));
  const reminders = abilities.flatMap(({ name, text }) => {
    const on = used.has(text)
      ? undefined
      : (rollsTouchedBy(name) ?? (/immun/i.test(text) ? rollsTouchedBy(text) : undefined));
    return on ? [{ text: name, on }] : [];
  });
  const notes = texts.join('\n');
  if (notes.length > LONGEST_NOTES) reader.notes.push('its abilities are too long for its notes, so the last are cut.');
  const undead = saysUndead(abilities.map(({ name }) => name)) || undefined;
  return { routines, reminders, undead, notes: notes.slice(0, LONGEST_NOTES) || undefined };
}

function moraleOf({ actor, notes }: ActorReader): string | undefined {
  const written = wordsIn(field(actor, 'details.morale'));
  const found = morale(written);
  if (found ? found.rest : !/^0?$/.test(written))
    notes.push(`the morale ${quote(written)} is ${found ? `read as ${found.value}` : 'passed over'}.`);
  return found && String(found.value);
}

/** A save of 0 is one that is not set. */
export function fightingOf(reader: ActorReader, isMonster: boolean) {
  const thac0 = thac0Of(reader);
  const weapons = weaponsOf(reader, isMonster, thac0 ?? USUAL_THAC0);
  const { routines, reminders, ...more } = isMonster
    ? abilitiesOf(reader, weapons.routines)
    : { ...weapons, reminders: [] };
  const all = [...weapons.powers.map((text): Reminder => ({ text, on: ['attacking'] })), ...reminders];
  const saves = Object.entries(SAVE_FIELDS).map(([name, key]) => [name, reader.number(`saves.${key}.value`)] as const);
  return {
    ...(isMonster && { ...more, morale: moraleOf(reader) }),
    hitDice: isMonster ? hitDiceOf(reader) : undefined,
    attacks: routines.length > 0 ? routines : undefined,
    reminders: all.length > 0 ? all : undefined,
    thac0,
    saves: Object.fromEntries(saves.filter(([, save]) => save)),
    magicBonus: reader.number('details.magic.bonus') || undefined,
  };
}
