import { SAVE_NAMES } from '../base/game.ts';
import { capitalized, signed, spaced, titled } from '../base/text.ts';
import type { Combatant, Table } from '../campaign/state.ts';
import { occasionOf } from '../combat/attack.ts';
import { acNow, added, modifiersOf } from '../combat/numbers.ts';
import { countedOn, isAlwaysMagic } from '../combat/save.ts';
import { routinesOf, savesOf, thac0Of } from '../combat/sheet-numbers.ts';
import { type Standing, standing } from '../combat/standing.ts';
import { type Counted, ELEMENTS, type Occasion } from '../conditions/schema.ts';
import { THREATS } from '../conditions/words.ts';
import { whatCounted } from '../wording/combat.ts';
import { routineWords } from '../wording/sheet.ts';
import type { OwnCharacter } from './shape.ts';
import { isPartysDoing } from './sight.ts';

// A player who rolls real dice reads these numbers, so each is worked out as play works it out.

/** One with no value is left out. */
type Row = readonly [label: string, value: string | number | null];
type Reach = 'melee' | 'missile';

/** The second row is there only if missiles make a difference. */
function byReach(label: string, forMissiles: string, of: (reach: Reach) => Row[1]): Row[] {
  const [melee, missile] = [of('melee'), of('missile')];
  return [
    [label, melee],
    [`${label} ${forMissiles}`, missile === melee ? null : (missile ?? 'no change')],
  ];
}

const thac0Now = (who: Standing, thac0: number | null, reach: Reach): number | null =>
  thac0 === null ? null : thac0 - added(modifiersOf(who, 'toHit', reach));

/** Its choices of attack. Damage is as written, since real dice are typed as they fell. */
export const weaponsOf = (who: Standing): string[] =>
  routinesOf(who.sheet).map((routine) =>
    routineWords(routine.map((each) => ({ ...each, thac0: thac0Now(who, each.thac0, occasionOf(each)) }))),
  );

function fighting(who: Standing): Row[] {
  const { sheet, edition } = who;
  const changes = (number: Counted['of']) => (reach?: Reach) => whatCounted(modifiersOf(who, number, reach)) || null;
  return [
    ...byReach('AC', 'against missiles', (reach) => acNow(who, reach)),
    ...byReach("Foes' rolls to hit", 'with missiles', changes('toBeHit')),
    ...byReach('THAC0', 'with missiles', (reach) => thac0Now(who, thac0Of(sheet, edition), reach)),
    ['Attacks', weaponsOf(who).join(' or ') || null],
    ['Number of attacks', changes('attacks')()],
    ...byReach('Added to the damage you roll', 'with missiles', changes('damage')),
  ];
}

function saving(who: Standing): Row[] {
  const saves = savesOf(who.sheet, who.edition);
  if (!saves) return [];
  const byElement = (element?: Occasion) => added(modifiersOf(who, 'saves', element));
  return [
    ...SAVE_NAMES.map((against): Row => {
      const needed = (isMagic: boolean) => saves[against] - added(countedOn(who, { against, isMagic }));
      const [usual, magic] = [needed(isAlwaysMagic(against)), needed(true)];
      return [`Save: ${against}`, magic === usual ? usual : `${usual}, or ${magic} against magic`];
    }),
    ...ELEMENTS.map((element): Row => {
      const more = byElement(element) - byElement();
      return [`Saves against ${THREATS[element]}`, more ? `${signed(more)} to the roll` : null];
    }),
  ];
}

/** So that the player adds nothing a second time, and knows what to ask the referee about. */
function caveats(who: Standing, table: Table): Row[] {
  const counted = [
    ...modifiersOf(who, 'toHit', 'melee'),
    ...modifiersOf(who, 'toHit', 'missile'),
    ...countedOn(who, { against: 'spells', isMagic: true }),
  ];
  // The words of a foe's spell may tell its caster's level.
  const reminders = who.conditions.flatMap((each) =>
    each.reminder?.on.length ? `${each.name}${isPartysDoing(each, table) ? ` (${each.reminder.text})` : ''}` : [],
  );
  return [
    ['Counted in THAC0 and saves', [...new Set(counted.map(({ from }) => from))].join(', ') || null],
    ['Not counted', [...new Set(reminders)].join('; ') || null],
  ];
}

/** The notes and reminders on the sheet itself are the referee's. */
export function ownSheet(own: Combatant, table: Table): OwnCharacter['sheet'] {
  const who = standing(own, table);
  const rows: Row[] = [
    ['Class', own.class && capitalized(own.class)],
    ['Level', own.level],
    ['INT', own.int],
    ['WIS', own.wis],
    ['CON', own.con],
    ['Arcana', own.arcana],
    ['Rank', own.rank && titled(own.rank)],
    ...Object.entries(own.scores).map(([name, value]): Row => [capitalized(spaced(name)), value]),
    ...fighting(who),
    ...saving(who),
    ...caveats(who, table),
  ];
  return rows.flatMap(([label, value]) => (value === null ? [] : [[label, String(value)] as const]));
}
