import { formatArmour } from '../../base/armour.ts';
import { fail } from '../../base/errors.ts';
import { keyOf } from '../../base/names.ts';
import { countUp } from '../../base/range.ts';
import { fold, listed, quote } from '../../base/text.ts';
import { NUMBERS } from '../../base/values.ts';
import { limitCombatants } from '../../campaign/commands/combatants.ts';
import type { Party, Problem, Recruit } from '../../campaign/commands/party.ts';
import { classIn } from '../../readers/classes.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { chooseClass, levelAssumed, type Present } from '../class-choice.ts';
import { armourClass } from './armour.ts';
import { ActorReader, dig, field, fieldsOf, itemsOf, kindOf, nameOf, wordsIn } from './document.ts';
import { fightingOf } from './fighting.ts';
import { scrollItemsOf, spellItemsOf, spellsOf } from './spells.ts';

/** Why this is nothing that we can bring in, if it is not. */
function objection(actor: unknown): string | undefined {
  const [name, type] = [nameOf(actor), kindOf(dig(actor, 'type'))];
  if (!type || !fieldsOf(actor))
    return 'This JSON is not a Foundry actor. In Foundry, right-click the actor and choose Export Data.';
  if (!name) return 'This actor has no name. Give it one in Foundry, and export it again.';
  if (type !== 'character' && type !== 'monster')
    return `${quote(name)} is a Foundry item of type ${quote(type)}, not an actor. Export the character or monster that has it.`;
  return field(actor, 'hp') === undefined
    ? `${quote(name)} is not an actor of the Old-School Essentials system.`
    : undefined;
}

/** The packs give some monsters an ability called "Spells", and leave the choice to the referee. */
const seemsToCast = (actor: unknown) =>
  field(actor, 'spells.enabled') === true ||
  itemsOf(actor, 'ability').some((item) =>
    /^((arcane|divine|cleric|magicuser)(magic|spells)|spells)$/.test(fold(nameOf(item))),
  );

const ABILITIES = ['strength', 'dexterity', 'charisma'];

/** The scores that only a rule file has a use for. */
function ownScoresOf(reader: ActorReader, { own }: ClassRules): Record<string, number | undefined> {
  return Object.fromEntries(
    own.scores.flatMap(({ name, label }) => {
      const names = [fold(name), fold(label)];
      const ability = ABILITIES.find((each) => names.includes(each) || names.includes(each.slice(0, 3)));
      return ability ? [[name, reader.score(ability.slice(0, 3))]] : [];
    }),
  );
}

function recruitOf(reader: ActorReader, present: Present, rules: RuleSet): Recruit {
  const { actor, notes } = reader;
  const name = nameOf(actor);
  const isMonster = kindOf(dig(actor, 'type')) === 'monster';
  const spellItems = spellItemsOf(actor);
  const slots = countUp(1, 9).map((level) => reader.number(`spells.${level}.max`) ?? 0);
  const choice = chooseClass(rules, {
    written: wordsIn(field(actor, 'details.class')),
    old: present.get(keyOf({ name })),
    spells: spellItems.map(nameOf),
    hasSpells: spellItems.length > 0,
    seemsToCast: seemsToCast(actor) || slots.some(Boolean),
    likeliest: spellItems.map((item) => classIn(wordsIn(field(item, 'class')), rules.classes)?.class).find(Boolean),
  });
  const { magic } = choice;
  notes.push(...choice.notes);
  if (choice.problem) reader.problems.push(choice.problem);

  const [hp, maxHp] = [reader.number('hp.value'), reader.number('hp.max') || undefined];
  // A monster has no level, though some packs leave a 1 in the field.
  const level = isMonster ? undefined : wordsIn(field(actor, 'details.level')).replace(/^0$/, '') || choice.level;
  const ac = armourClass(reader, isMonster);
  const stated = {
    level: level && choice.levelIn(level),
    int: reader.score('int'),
    con: reader.score('con'),
    wis: reader.score('wis'),
    hp: hp === undefined || (hp <= 0 && !maxHp) ? undefined : Math.max(0, hp),
    maxHp: maxHp && Math.max(maxHp, hp ?? 0),
    ac: ac === undefined ? undefined : formatArmour(ac),
    ...fightingOf(reader, isMonster),
  };
  const needed = magic ? (['int', 'con', 'wis', 'hp', 'ac'] as const) : (['hp', 'ac'] as const);
  const lacking = needed.filter((key) => stated[key] === undefined);
  if (lacking.length > 0) notes.push(`the file gives no ${listed(lacking.map((key) => NUMBERS[key].label))}.`);
  if (stated.maxHp !== maxHp) notes.push(`the maximum of ${maxHp} hit points is raised to the present ${hp}.`);
  if (!isMonster && !reader.score('dex')) notes.push('the file gives no DEX, so the armour class has no DEX modifier.');
  if (magic && spellItems.length === 0) notes.push('the file has no spells.');
  const unused = magic ? [] : [...spellItems, ...scrollItemsOf(actor)].map((item) => quote(nameOf(item)));
  if (unused.length > 0) notes.push(`passed over, for one with no magic: ${listed(unused, 'and')}.`);

  const isEnemy = isMonster && field(actor, 'retainer.enabled') !== true;
  return {
    sheet: {
      name,
      class: choice.stated,
      ...stated,
      slots: magic && slots.some(Boolean) ? slots : undefined,
      set: magic && ownScoresOf(reader, magic),
    },
    assumed: [
      ...(isEnemy ? [{ sheet: { enemy: true }, note: 'a monster is taken to be an enemy.' }] : []),
      ...choice.assumed,
      ...(magic && !stated.level ? [levelAssumed(stated.hitDice)] : []),
    ],
    ...(magic && spellsOf(reader, rules, magic.class)),
  };
}

/** One actor, or a list of them. */
export function readFoundry(exported: unknown, present: Present, rules: RuleSet): Party {
  const actors: unknown[] = Array.isArray(exported) && exported.length > 0 ? exported : [exported];
  limitCombatants(actors.length);
  const objections = [...new Set(actors.flatMap((actor) => objection(actor) ?? []))];
  const readers = actors.filter((actor) => !objection(actor)).map((actor) => new ActorReader(actor));
  if (readers.length === 0) fail('bad-import', objections.join('\n'));
  const recruits = readers.map((reader) => recruitOf(reader, present, rules));
  return {
    recruits,
    problems: readers.flatMap(({ actor, problems }) =>
      [...new Set(problems)].map((message): Problem => ({ actor: nameOf(actor), message })),
    ),
    notes: [
      ...objections.map((reason) => `Passed over: ${reason}`),
      ...readers.flatMap(({ actor, notes }) => notes.map((note) => `${nameOf(actor)}: ${note}`)),
    ],
  };
}
