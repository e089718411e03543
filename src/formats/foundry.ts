import { fail } from '../base/errors.ts';
import { type CasterClass, findClass } from '../base/game.ts';
import { countUp } from '../base/range.ts';
import { fold, listed, quote } from '../base/text.ts';
import { NUMBERS, parseWhole } from '../base/values.ts';
import type { Party, Recruit } from '../campaign/party.ts';
import { limitCasters } from '../campaign/sheet.ts';
import type { RuleSet } from '../rules/rule-set.ts';

// Actors of Foundry VTT's Old-School Essentials system.

const dig = (value: unknown, path: string): unknown =>
  path
    .split('.')
    .reduce((inner, key) => (typeof inner === 'object' && inner !== null ? Reflect.get(inner, key) : undefined), value);

/** Fields live under `system` from Foundry 10, and under `data` before. */
const field = (document: unknown, path: string) => dig(dig(document, 'system') ?? dig(document, 'data'), path);

function numberAt(document: unknown, path: string): number | undefined {
  const value = field(document, path);
  if (value === undefined || value === null || value === '') return undefined;
  const whole = typeof value === 'object' ? undefined : parseWhole(String(value));
  return (
    whole ??
    fail('bad-import', `In ${quote(dig(document, 'name'))}, ${path} should be a whole number, not ${quote(value)}.`)
  );
}

const wordsIn = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

const kindOf = (value: unknown) => fold(wordsIn(value));

function itemsOf(actor: unknown, type: string): unknown[] {
  const items = dig(actor, 'items');
  return Array.isArray(items) ? items.filter((item) => kindOf(dig(item, 'type')) === type) : [];
}

/** Free text such as "High Elf" or "Magic-User (Necromancer)". */
function classIn(text: string): CasterClass | undefined {
  const words = text
    .slice(0, 100)
    .replace(/magic\W*user/i, 'mu')
    .split(/[^\p{L}-]+/u);
  return findClass(text) ?? words.map(findClass).findLast(Boolean);
}

const DEX_STEPS = [4, 6, 9, 13, 16, 18];

/** A character stores no armour class: the sheet derives it. */
function armourClass(actor: unknown, dex: number | undefined): number {
  const worn = itemsOf(actor, 'armor').filter((item) => field(item, 'equipped') === true);
  const rating = (isShield: boolean) =>
    numberAt(
      worn.find((item) => (kindOf(field(item, 'type')) === 'shield') === isShield),
      'ac.value',
    );
  const dexModifier = dex ? DEX_STEPS.filter((step) => dex >= step).length - 3 : 0;
  return (rating(false) ?? 9) - dexModifier - (rating(true) ?? 0) - (numberAt(actor, 'ac.mod') ?? 0);
}

function spellsOf(
  items: readonly unknown[],
  rules: RuleSet,
  note: (text: string) => void,
): Pick<Recruit, 'spells' | 'spent'> {
  const { catalogue } = rules.of('magic-user');
  const levels = new Map<string, number | undefined>();
  const prepared = items.flatMap((item) => {
    const copies = numberAt(item, 'memorized') ?? 0;
    if (copies <= 0) return [];
    const written = wordsIn(dig(item, 'name')).replace(/^[A-Z]{1,3} ?\d+\.\d+ +/, '');
    const known = catalogue.find(written) ?? catalogue.find(written.split('(')[0] as string);
    const name = known?.name ?? written;
    // One spell may be two items, and must have one level.
    const level = levels.get(name) ?? (numberAt(item, 'lvl') || undefined);
    levels.set(name, level);
    if (!known && level === undefined) {
      note(`${quote(name)} has no level and is not in the catalogue, so it is left out.`);
      return [];
    }
    const left = Math.min(copies, Math.max(0, numberAt(item, 'cast') ?? copies));
    return [{ name, level, copies, left }];
  });
  return {
    spells: prepared.map(({ name, copies }) => ({ name, level: levels.get(name), copies })),
    spent: prepared.map(({ name, copies, left }) => ({ name, level: levels.get(name), copies: copies - left })),
  };
}

function recruitOf(actor: unknown, rules: RuleSet, notes: string[]): Recruit {
  const [name, type] = [wordsIn(dig(actor, 'name')), kindOf(dig(actor, 'type'))];
  if (!type || !name || !(dig(actor, 'system') ?? dig(actor, 'data'))) {
    fail('bad-import', 'This JSON is not a Foundry actor. In Foundry, right-click the actor and choose Export Data.');
  }
  if (type !== 'character' && type !== 'monster') {
    fail(
      'bad-import',
      `${quote(name)} is a Foundry item of type ${quote(type)}, not an actor. Export the character or monster that has it.`,
    );
  }
  if (field(actor, 'hp') === undefined)
    fail('bad-import', `${quote(name)} is not an actor of the Old-School Essentials system.`);
  const note = (text: string) => void notes.push(`${name}: ${text}`);
  const isMonster = type === 'monster';
  const spellItems = itemsOf(actor, 'spell');
  const writtenClass = wordsIn(field(actor, 'details.class'));
  const casterClass = classIn(writtenClass);
  if (writtenClass && !casterClass && spellItems.length === 0) {
    fail('bad-import', `${quote(name)} has the class ${quote(writtenClass)} and no spells, so is not a caster.`);
  }

  if (casterClass && !findClass(writtenClass)) note(`the class ${quote(writtenClass)} is read as ${casterClass}.`);

  const score = (key: string) => numberAt(actor, `scores.${key}.value`) || undefined;
  const [hp, maxHp] = [numberAt(actor, 'hp.value'), numberAt(actor, 'hp.max') || undefined];
  const slots = countUp(1, 9).map((level) => numberAt(actor, `spells.${level}.max`) ?? 0);
  const stated = {
    // A monster has no level, though some packs leave a 1 in the field.
    level: (!isMonster && numberAt(actor, 'details.level')) || undefined,
    int: score('int'),
    con: score('con'),
    wis: score('wis'),
    hp: hp === undefined || (hp <= 0 && !maxHp) ? undefined : Math.max(0, hp),
    maxHp: maxHp && Math.max(maxHp, hp ?? 0),
    ac: isMonster ? numberAt(actor, 'ac.value') : armourClass(actor, score('dex')),
  };
  const lacking = (['int', 'con', 'wis', 'hp', 'ac'] as const).filter((key) => stated[key] === undefined);
  if (lacking.length > 0) note(`the file gives no ${listed(lacking.map((key) => NUMBERS[key].label))}.`);
  if (!isMonster && !score('dex')) note('the file gives no DEX, so the armour class has no DEX modifier.');
  if (spellItems.length === 0) note('the file has no spells.');

  const guessedClass = spellItems.map((item) => classIn(wordsIn(field(item, 'class')))).find(Boolean) ?? 'magic-user';
  const hitDice = Number(wordsIn(field(actor, 'hp.hd')).match(/^\d+/)?.[0]);
  const guessedLevel = isMonster && hitDice ? Math.min(hitDice, NUMBERS.level.max) : 1;

  return {
    sheet: { name, class: casterClass, ...stated, slots: slots.some(Boolean) ? slots : undefined },
    assumed: [
      isMonster && { sheet: { enemy: true }, note: 'a monster is taken to be an enemy.' },
      !casterClass && {
        sheet: { class: guessedClass },
        note: `the file gives no class that we know, so ${guessedClass} is assumed.`,
      },
      !stated.level && {
        sheet: { level: guessedLevel },
        note: `the file gives no level, so ${guessedLevel} is assumed${isMonster && hitDice ? ', from Hit Dice' : ''}.`,
      },
    ].filter((guess) => guess !== false),
    ...(spellItems.length > 0 && spellsOf(spellItems, rules, note)),
  };
}

/** One actor, or a list of them. */
export function readFoundry(exported: unknown, rules: RuleSet): Party {
  const actors: unknown[] = Array.isArray(exported) && exported.length > 0 ? exported : [exported];
  limitCasters(actors.length);
  const notes: string[] = [];
  return { recruits: actors.map((actor) => recruitOf(actor, rules, notes)), notes };
}
