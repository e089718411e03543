import { isOutOfAction } from '../combat/morale.ts';
import { isUndead } from '../combat/sheet-numbers.ts';
import type { Moment, Standing } from '../combat/standing.ts';
import { standing } from '../combat/standing.ts';
import { dataFor } from '../rules/compile/class.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { hasMagic } from './magic.ts';
import type { Combatant, Table } from './state.ts';

type Scene = Pick<Table, 'combatants' | 'fight'> & Moment;

/** After so many checks passed, a group checks no more in this fight. */
export const PASSES_NEEDED = 2;

/** By the group's name, or by their own for those in none. */
export function inGroups(all: readonly Combatant[]): Map<string, [Combatant, ...Combatant[]]> {
  const groups = new Map<string, [Combatant, ...Combatant[]]>();
  for (const each of all)
    if (!groups.get(each.group ?? each.name)?.push(each)) groups.set(each.group ?? each.name, [each]);
  return groups;
}

export const nerveOf = ({ fight }: Scene, group: string) => fight.morale.find((each) => each.group === group);

/** 1 for the enemy's first death in this fight, and 2 once half of them are out of action. */
export function howShaken(scene: Scene): number {
  const foes = scene.combatants
    .filter(({ enemy, id }) => enemy && !scene.fight.goneBefore.includes(id))
    .map((each) => standing(each, scene));
  const [out, dead] = [foes.filter(isOutOfAction).length, foes.some(({ down, out }) => down || out === 'dead')];
  return out > 0 && 2 * out >= foes.length ? 2 : Number(dead);
}

/** Those who still stand on the side that it fights against. */
export function foesOf(combatant: Combatant, scene: Pick<Table, 'combatants'> & Moment): Combatant[] {
  const { fightsFor } = standing(combatant, scene);
  return scene.combatants.filter((each) => {
    const other = standing(each, scene);
    return other.side !== fightsFor && !other.gone && each.id !== combatant.id;
  });
}

/** Whether the players know that it is there. They know where their own invisible friends are. */
export const isSeen = (combatant: Combatant, moment: Moment): boolean =>
  !combatant.hidden &&
  !(combatant.enemy && standing(combatant, moment).conditions.some(({ name }) => name === 'invisible'));

export const undeadFacing = (cleric: Combatant, scene: Scene): Combatant[] => foesOf(cleric, scene).filter(isUndead);

/** Every step asks this of every caster, so it compiles no rules. */
export const canTurn = (combatant: Combatant, rules: RuleSet): boolean =>
  combatant.class === 'cleric' || (hasMagic(combatant) && dataFor(rules.data, combatant.class).base === 'cleric');

/** Silence or blindness alone does not stop it. */
export const whyCannotTurn = ({ cannotAttack, cannotCast }: Standing): string | null => cannotCast && cannotAttack;
