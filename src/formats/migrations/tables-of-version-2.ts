import * as v from 'valibot';
import { ifKnown } from '../../base/errors.ts';
import type { Edition } from '../../base/game.ts';
import { oncePer } from '../../base/memo.ts';
import { count, flag, named, text } from '../../base/stored.ts';
import { NO_FIGHT } from '../../campaign/history.ts';
import { asStored } from '../../campaign/play-commands.ts';
import { RULES } from '../../campaign/schema/table.ts';
import type { Table } from '../../campaign/state.ts';
import { doesMore } from '../../combat/landing.ts';
import { BLANK_SHEET } from '../../combat/sheet-numbers.ts';
import { bars } from '../../combat/standing.ts';
import { withMeaning } from '../../conditions/named.ts';
import type { Condition, Parts } from '../../conditions/schema.ts';
import { storedRules } from '../../rules/rule-set.ts';
import { readCasting } from '../../turn/casting.ts';
import { effectOf } from '../../turn/effect.ts';
import { EFFECT, type Effect } from '../../turn/effect-schema.ts';
import { rulesOfVersion2 } from './rules-of-version-2.ts';

const RUNNING = v.array(
  v.looseObject({
    id: count,
    spell: text,
    spellLevel: v.optional(count),
    caster: v.nullable(v.looseObject({ id: count })),
    targets: v.array(count),
    ends: v.nullable(count),
    speechOnly: flag,
  }),
);
const LAST_SPELL = v.looseObject({
  spell: text,
  effect: named<Effect>(EFFECT),
  at: count,
  running: v.nullable(count),
  applied: flag,
});
const COMBATANT = v.looseObject({
  id: count,
  name: text,
  incapacitated: flag,
  heldBy: v.array(count),
  lastSpell: v.nullable(LAST_SPELL),
  casting: v.nullable(v.looseObject({ heldRoll: v.optional(v.unknown()) })),
});

interface OldTable {
  readonly nextId: number;
  readonly combatants: readonly { readonly id: number }[];
  readonly [field: string]: unknown;
}
type OldRunning = v.InferOutput<typeof RUNNING>[number];
type OldCombatant = v.InferOutput<typeof COMBATANT>;

/** A casting that runs, with the id that it now has and the time that it began. */
interface Known {
  readonly id: number;
  readonly began: number;
  readonly effect: Effect | undefined;
}

/** Its keys are there to give a fault its path. */
const TABLE_RULES = v.object({ table: v.object({ rules: RULES }) });
const NO_ENCOUNTERS: Table['encounters'] = [];

const rulesOf = oncePer(
  (stored: object): Table['rules'] => v.parse(TABLE_RULES, { table: { rules: rulesOfVersion2(stored) } }).table.rules,
);

/** What the catalogue now says that the spell does, at the strength that it was cast with. */
function effectNow(
  rules: Table['rules'],
  spell: string,
  caster: OldCombatant | undefined,
  old?: Effect,
): Effect | undefined {
  const fresh = ifKnown(() => {
    const set = storedRules(rules);
    const casting = readCasting({
      rules: set,
      class: set.findClass(caster?.class),
      level: Math.min(100, old?.casterLevel ?? Number(caster?.level ?? 1)),
      spell,
    });
    const gains = { doubled: old?.doubled ?? false, extraLevels: 0, extraMissiles: old?.extraMissiles ?? 0 };
    return casting.spell && effectOf({ ...casting, noSave: old?.noSave ?? false }, casting.spell, gains);
  });
  if (!old || !fresh) return fresh ?? old;
  // A rule file's spell may have gone by its casting roll, which only the old figures hold.
  const {
    casterLevel,
    extraLevels,
    boosted,
    text: words,
    damage = fresh.damage,
    healing = fresh.healing,
    missiles = fresh.missiles,
    duration,
  } = old;
  return asStored({ ...fresh, casterLevel, extraLevels, boosted, text: words, damage, healing, missiles, duration });
}

const castingOf = ({ heldRoll, ...casting }: NonNullable<OldCombatant['casting']>) =>
  heldRoll === undefined ? casting : { ...casting, earlierRoll: heldRoll };

/** What a running spell is to one combatant, if anything. */
function conditionOf(
  who: OldCombatant,
  running: OldRunning,
  { id, began, effect }: Known,
  edition: Edition,
): Condition | [] {
  const { spell, caster, targets, ends, speechOnly } = running;
  if (!targets.includes(who.id) && !(effect?.self && caster?.id === who.id)) return [];
  const { images, ...gives }: Parts = effect?.gives ?? { name: spell };
  const meaning = withMeaning(gives, edition);
  const isHeld = who.heldBy.includes(running.id);
  // The file cannot say that one was killed, or how many images are left.
  const parts =
    isHeld && !bars(meaning, 'casting')
      ? { name: speechOnly ? 'silenced' : 'incapacitated' }
      : meaning.out === 'dead'
        ? { name: spell }
        : gives;
  return {
    ...parts,
    ...(images && { reminder: { text: 'its images were not recorded', on: ['attacked'] } }),
    ...(meaning.changesSide && { side: who.enemy ? 'party' : 'enemy' }),
    source: spell,
    spell: { id, casterLevel: effect?.casterLevel ?? 1 },
    began,
    ends,
  };
}

/** In order of time. `told` has the events of the step between each table and the next, and `castings` the ids that each gave out. */
export function tablesOfVersion3(all: readonly OldTable[], told: readonly (readonly Record<string, unknown>[])[]) {
  const firstId = all.reduce((most, { nextId }) => Math.max(most, nextId), 1);
  let nextId = firstId;
  let runs = new Map<string, Known>();
  const lastSpells = new Map<number, Known>();
  const castings: [string, number][][] = [];
  const read = oncePer((each: object) => v.parse(v.object({ combatant: COMBATANT }), { combatant: each }).combatant);
  const readRunning = oncePer((list: object) => v.parse(v.object({ running: RUNNING }), { running: list }).running);
  const converted = new WeakMap<
    object,
    { readonly key: string; readonly running: unknown; readonly combatant: unknown }
  >();
  const keyOf = ({ id, spell, caster, ends }: OldRunning) => `${id} ${spell} ${caster?.id} ${ends}`;

  const tables = all.map((old, place) => {
    const [rules, clock] = [rulesOf(Object(old.rules)), Number(old.clock)];
    const [combatants, running] = [old.combatants.map(read), readRunning(Object(old.running))];
    const made: [string, number][] = [];
    for (const each of combatants) {
      const { id, lastSpell: last } = each;
      const wasCast = () =>
        told[place - 1]?.some(
          (event) =>
            event.type === 'revised' || (event.type === 'turn' && event.id === id && Object(event.result).effect),
        );
      if (!last) lastSpells.delete(id);
      else if (!lastSpells.has(id) || wasCast()) {
        const still = running.find((spell) => spell.id === last.running);
        const known = (still && runs.get(keyOf(still))) ?? {
          id: nextId++,
          began: clock,
          effect: effectNow(rules, last.spell, each, last.effect),
        };
        lastSpells.set(id, known);
        made.push([`spell of ${id}`, known.id]);
      }
    }
    runs = new Map(
      running.map((each) => {
        const caster = combatants.find(({ id }) => id === each.caster?.id);
        let known =
          runs.get(keyOf(each)) ?? (caster?.lastSpell?.running === each.id ? lastSpells.get(caster.id) : undefined);
        if (!known) {
          known = {
            id: nextId++,
            began: clock,
            effect: each.caster ? effectNow(rules, each.spell, caster) : undefined,
          };
          made.push([each.caster ? `spell of ${each.caster.id}` : 'timer', known.id]);
        }
        return [keyOf(each), known];
      }),
    );
    if (place > 0) castings.push(made);
    const knownOf = (each: OldRunning) => runs.get(keyOf(each)) as Known;

    function combatantOf(each: OldCombatant): unknown {
      const { incapacitated, heldBy: _, lastSpell: last, ...rest } = each;
      const key = `${last?.at === clock} ${lastSpells.get(each.id)?.id}`;
      const before = converted.get(each);
      if (before?.key === key && before.running === running) return before.combatant;
      const conditions = running.flatMap((spell) => conditionOf(each, spell, knownOf(spell), rules.options.edition));
      const { id = 0, effect } = lastSpells.get(each.id) ?? {};
      const isDue =
        effect &&
        last?.at === clock &&
        (last.running !== null || !effect.duration) &&
        (effect.gives || doesMore(effect));
      const state = last?.applied || effect?.self ? 'applied' : isDue ? 'offered' : 'idle';
      const combatant = {
        ...BLANK_SHEET,
        ...rest,
        casting: each.casting && castingOf(each.casting),
        conditions: incapacitated ? [...conditions, { name: 'incapacitated', began: 0, ends: null }] : conditions,
        goneOff: last ? [{ id, spell: last.spell, effect, state }] : [],
        encounter: null,
      };
      converted.set(each, { key, running, combatant });
      return combatant;
    }

    return {
      ...old,
      rules,
      fight: NO_FIGHT,
      skipped: [],
      running: running.map((each) => {
        const { targets, speechOnly: _, ...rest } = each;
        const { id, effect } = knownOf(each);
        return { ...rest, id, bound: !effect?.lingers && (targets.length > 0 || Boolean(effect?.self)) };
      }),
      encounters: NO_ENCOUNTERS,
      combatants: combatants.map(combatantOf),
    };
  });
  // Castings now have ids of their own, from the same count as combatants.
  return {
    tables: (nextId > firstId ? tables.map((table) => ({ ...table, nextId })) : tables) as unknown as Table[],
    castings,
  };
}
