import { clamp } from '../../base/range.ts';
import { counted, listed, signed } from '../../base/text.ts';
import { NUMBERS } from '../../base/values.ts';
import { aimAt, occasionOf, strike } from '../../combat/attack.ts';
import { type Attack, type Rider, USUAL_THAC0 } from '../../combat/attack-schema.ts';
import { added, attacksThisRound, modifiersOf, multiplied } from '../../combat/numbers.ts';
import { BLANK_SHEET, routinesOf, savesOf, thac0Of } from '../../combat/sheet-numbers.ts';
import { bars, type Standing, standing, wardOf, wouldAttack } from '../../combat/standing.ts';
import type { Condition, Modifier } from '../../conditions/schema.ts';
import { atLeastOne, isFixed } from '../../dice/damage.ts';
import { everyWay } from '../../odds/sandbox.ts';
import { formatRoutines } from '../../readers/attack/format.ts';
import { storedRules } from '../../rules/rule-set.ts';
import { damageThisRound, isUnderWay } from '../round.ts';
import type { Caster, Table } from '../state.ts';
import { roundsFor } from './caster-odds.ts';
import { Threat } from './threat.ts';

// A question of odds has no conditions: only one armour class, the tables' saves, and the same attacks in every round.
// So what conditions do is worked into each attack's numbers, and whatever will not go there is named.

/** Stands in for an armour class that nobody has given, where only a difference is wanted. */
const ANY_AC = 9;

function damageOf(attacker: Standing, attack: Attack): string | null {
  const { damage } = attack;
  const changes = modifiersOf(attacker, 'damage', occasionOf(attack));
  if (damage === null || damage === '0' || changes.length === 0) return damage;
  const [times, plus] = [multiplied(changes), added(changes)];
  const moreDice = changes.flatMap(({ dice }) => dice ?? []);
  const withPlus = (dice: readonly string[], more: number) => dice.join('+') + (more === 0 ? '' : signed(more));
  if (isFixed(damage)) {
    const fixed = Math.floor(Number(damage) * times) + plus;
    return moreDice.length > 0 ? withPlus(moreDice, fixed) : String(atLeastOne(fixed));
  }
  if (times === 1) return withPlus([damage, ...moreDice], plus);
  const scaled = `((${damage})${times > 1 ? `*${times}` : `/${1 / times}`})`;
  // Dice that follow a product would be read as another attack.
  return moreDice.length > 0 ? `${withPlus(moreDice, plus)}+${scaled}` : withPlus([scaled], plus);
}

/** With the modifier that makes the tables' save the target's own, and none for a target that it spares. */
function riderOn(target: Standing, attacker: Standing, rider: Rider, table: Table): Rider | undefined {
  const { base } = storedRules(table.rules).of(target.sheet.class ?? undefined);
  const usual = savesOf({ ...BLANK_SHEET, class: base, level: target.sheet.level }, target.edition);
  if (!usual || !savesOf(target.sheet, target.edition)) return rider;
  const conditions = target.sheet.conditions.filter(({ imagesLeft }) => !imagesLeft);
  const exposed = { ...target.sheet, ac: ANY_AC, conditions };
  const touch = { damage: null, thac0: USUAL_THAC0, rider };
  const [needed] = everyWay(table, (field) => strike(field, attacker.sheet, exposed, touch, { nth: 0 }))
    .flatMap(({ result }) => result.events)
    .flatMap((event) => (event.type === 'save' ? (event.needed ?? []) : []));
  return needed === undefined ? undefined : { ...rider, spares: undefined, modifier: usual[rider.against] - needed };
}

/** `ac` is the one that the question has. */
function attacksOf(attacker: Standing, target: Standing, ac: number | null, table: Table): Attack[] {
  const [routine = []] = routinesOf(attacker.sheet);
  const made = attacksThisRound(attacker, routine);
  return (made.length > 0 ? made : routine)
    .filter(({ missile }) => !missile || !wardOf(target, 'missiles'))
    .map((attack) => {
      const aim = aimAt(attacker, target, attack, target.sheet.ac ?? ANY_AC);
      const own = attack.thac0 ?? thac0Of(attacker.sheet, attacker.edition) ?? USUAL_THAC0;
      const isSure = target.helpless && !attack.missile;
      const thac0 = (ac ?? ANY_AC) + (isSure ? 2 : own - aim.toHit - aim.ac);
      return {
        ...attack,
        thac0: clamp(NUMBERS.thac0, thac0),
        damage: damageOf(attacker, attack),
        rider: attack.rider && riderOn(target, attacker, attack.rider, table),
      };
    });
}

const alters = ({ changes = [] }: Condition, numbers: readonly Modifier['of'][]) =>
  changes.some(({ of }) => numbers.includes(of));

/** The end of a condition that is counted, if a question can have that many rounds. */
function endOf({ ends }: Condition, clock: number): string | undefined {
  if (typeof ends !== 'number' || ends - clock >= NUMBERS.rounds.max) return undefined;
  return `its end, after ${counted(ends - clock, 'round')}`;
}

const EACH_ROUND = 'what it does each round';
const NO_ATTACK = 'the rounds with no attack';
const NOT_GIVEN = 'not given';

function leftOutOfAttacker(condition: Condition, attacker: Standing, target: Standing): string | undefined {
  const isSlowed = alters(condition, ['attacks']) && multiplied(modifiersOf(attacker, 'attacks')) < 1;
  const isFriendly = condition.side && !wouldAttack(attacker, target);
  if (condition.eachRound) return EACH_ROUND;
  if (bars(condition, 'attacking') || isSlowed || isFriendly) return NO_ATTACK;
  const isCounted = condition.ignores || alters(condition, ['toHit', 'damage', 'attacks']);
  return isCounted ? endOf(condition, attacker.clock) : undefined;
}

function leftOutOfTarget(condition: Condition, target: Standing, isAttacked: boolean): string | undefined {
  if (condition.eachRound) return EACH_ROUND;
  if (condition.imagesLeft) return counted(condition.imagesLeft, 'image');
  if (condition.helpless) return 'that melee needs no roll to hit';
  if (condition.side) return 'the change of side';
  const guards = condition.wards?.includes('missiles') || alters(condition, ['ac', 'toBeHit', 'saves']);
  if (target.sheet.ac === null && alters(condition, ['ac'])) return 'no armour class is given for it to change';
  const isOnlyArmour = !condition.wards && condition.changes?.every(({ of, only }) => of === 'ac' && !only);
  if (guards && !isAttacked && !isOnlyArmour) return 'all but the armour class in melee';
  return guards || bars(condition, 'casting') ? endOf(condition, target.clock) : undefined;
}

function leftOut({ caster, attackers }: Threat, table: Table): string[] {
  const target = standing(caster, table);
  const all: { what: string; part: string; names: Set<string> }[] = [];
  function note(what: string, { name }: Pick<Standing, 'name'>, part: string | undefined) {
    const same = all.find((each) => each.what === what && each.part === part);
    if (same) same.names.add(name);
    else if (part) all.push({ what, part, names: new Set([name]) });
  }
  for (const each of target.conditions)
    note(`${each.name} on`, caster, leftOutOfTarget(each, target, attackers.length > 0));
  for (const foe of attackers) {
    const attacker = standing(foe, table);
    const [routine = []] = routinesOf(foe);
    for (const each of attacker.conditions) note(`${each.name} on`, foe, leftOutOfAttacker(each, attacker, target));
    if (foe.casting) note('the casting of', foe, NO_ATTACK);
    if (routine.length === 0) note('the attacks of', foe, NOT_GIVEN);
    if (routine.some(({ thac0 }) => (thac0 ?? thac0Of(foe, target.edition)) === null))
      note('the THAC0 of', foe, NOT_GIVEN);
    if (routine.some(({ rider }) => rider) && !savesOf(caster, target.edition)) note('the saves of', caster, NOT_GIVEN);
  }
  if (caster.casting?.delayed || caster.casting?.readyAt) note('the casting of', caster, 'how far it has come');
  const isUpset = damageThisRound(caster) > 0 || caster.failedSave;
  const hasBegun = isUpset || (attackers.length > 0 && (table.initiative || isUnderWay(table)));
  return [
    ...all.map(({ what, part, names }) => `${what} ${listed([...names], 'and')} (${part})`),
    ...(hasBegun ? ['this round so far'] : []),
  ];
}

/** The attacks that a caster faces, in the words of a question of odds that gives them this armour class. */
export function attacksOn(caster: Caster, ac: number | null, table: Table) {
  const threat = new Threat(table, caster, roundsFor(caster, table));
  const target = standing(threat.caster, table);
  const routine = threat.attackers.flatMap((foe) => attacksOf(standing(foe, table), target, ac, table));
  return {
    attackers: threat.attackers.map(({ name }) => name),
    attacks: formatRoutines(routine.length > 0 ? [routine] : []),
    /** What bears on the odds at the table, and is not in these inputs. */
    notCounted: [...leftOut(threat, table), ...threat.notCounted],
  };
}
