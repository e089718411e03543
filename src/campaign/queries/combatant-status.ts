import type { Saves } from '../../base/game.ts';
import type { Attack, Routine } from '../../combat/attack-schema.ts';
import { acNow } from '../../combat/numbers.ts';
import { BLANK_SHEET, isUndead, savesOf, thac0Of } from '../../combat/sheet-numbers.ts';
import type { Sheet } from '../../combat/sheet-schema.ts';
import type { Standing } from '../../combat/standing.ts';
import { bars, isIncapacitated, standing } from '../../combat/standing.ts';
import type { Condition, Out, Parts } from '../../conditions/schema.ts';
import { damageThisRound, targetOf } from '../round.ts';
import type { Combatant, Table } from '../state.ts';

export interface ConditionStatus {
  readonly name: string;
  /** The spell, the rider or the event that gave it. Null is the referee's word. */
  readonly source: string | null;
  /** This one included. Null if it is open-ended. */
  readonly roundsLeft: number | null;
  readonly images?: number;
  /** What it does. */
  readonly parts: Parts;
}

/** `ac`, `save`, `saves` and `attacks` are the sheet's, with the published tables' figures where nobody gave any. */
export interface CombatantStatus extends Omit<Sheet, 'saves' | 'undead' | 'attacks' | 'otherAttacks'> {
  readonly id: number;
  readonly group: string | null;
  readonly encounter: string | null;
  readonly saves: Saves | null;
  readonly undead: boolean;
  /** The usual routine. */
  readonly attacks: readonly Pick<Attack, 'damage' | 'thac0'>[];
  /** Each choice of attack in full, the usual one first. */
  readonly routines: readonly Routine[];
  /** The name of whoever it attacks. */
  readonly target: string | null;
  readonly damageThisRound: number;
  readonly attacked: boolean;
  readonly conditions: readonly ConditionStatus[];
  readonly out: Out | null;
  readonly down: boolean;
  /** It cannot cast, for a reason other than its wounds. */
  readonly incapacitated: boolean;
  /** The running spells that incapacitate it. */
  readonly heldBy: readonly string[];
  /** As it stands, with its conditions counted. */
  readonly now: Pick<Standing, 'side' | 'fightsFor' | 'gone' | 'helpless' | 'cannotAttack' | 'cannotCast'> & {
    readonly ac: number | null;
    readonly missileAc: number | null;
    readonly slayable: boolean;
  };
}

function conditionStatus(
  { source, spell: _, side: __, imagesLeft, began: ___, ends, ...parts }: Condition,
  clock: number,
): ConditionStatus {
  return {
    name: parts.name,
    source: source ?? null,
    roundsLeft: typeof ends === 'number' ? ends - clock : null,
    ...(imagesLeft && { images: imagesLeft }),
    parts,
  };
}

export const sheetOf = (combatant: Sheet): Sheet =>
  Object.fromEntries(Object.keys(BLANK_SHEET).map((key) => [key, combatant[key as keyof Sheet]])) as unknown as Sheet;

export function combatantStatus(combatant: Combatant, table: Table): CombatantStatus {
  const { id, group, attacked, attacks } = combatant;
  const now = standing(combatant, table);
  const { side, fightsFor, gone, helpless, cannotAttack, cannotCast, conditions, edition } = now;
  const [thac0, saves] = [thac0Of(combatant, edition), savesOf(combatant, edition)];
  const { otherAttacks, ...sheet } = sheetOf(combatant);
  return {
    ...sheet,
    id,
    group,
    encounter: table.encounters.find((each) => each.id === combatant.encounter)?.name ?? null,
    thac0,
    save: saves?.spells ?? null,
    saves,
    undead: isUndead(combatant),
    attacks: attacks.map((each) => ({ damage: each.damage, thac0: each.thac0 ?? thac0 })),
    routines: attacks.length > 0 ? [attacks, ...otherAttacks] : [],
    target: gone ? null : (targetOf(combatant, table)?.name ?? null),
    damageThisRound: damageThisRound(combatant),
    attacked,
    conditions: conditions.map((each) => conditionStatus(each, table.clock)),
    out: now.out,
    down: now.down,
    incapacitated: isIncapacitated(now),
    heldBy: conditions.flatMap((each) => (each.spell && each.source && bars(each, 'casting') ? each.source : [])),
    now: {
      side,
      fightsFor,
      gone,
      helpless,
      cannotAttack,
      cannotCast,
      ac: acNow(now, 'melee'),
      missileAc: acNow(now, 'missile'),
      slayable: conditions.some(({ slayable }) => slayable),
    },
  };
}
