import { isDown } from '../base/down.ts';
import { sum } from '../base/range.ts';
import type { CombatEvent } from '../combat/event-schema.ts';
import type { Field } from '../combat/field.ts';
import type { Creature, Moment } from '../combat/standing.ts';
import type { Chance } from '../dice/amounts.ts';
import { either } from '../dice/amounts.ts';
import type { Procedure } from '../turn/asking/requests.ts';
import type { Branch } from './explore.ts';
import { Explorer } from './explore.ts';
import { NEVER } from './tally.ts';

/** A few creatures, on whom a procedure of the fight is played for its odds. */
export class Sandbox implements Field {
  readonly clock: number;
  readonly rules: Moment['rules'];
  readonly events: CombatEvent[] = [];
  private readonly changed = new Map<number, Creature>();

  constructor({ clock, rules }: Moment) {
    this.clock = clock;
    this.rules = rules;
  }

  current(earlier: Creature): Creature {
    return this.changed.get(earlier.id) ?? earlier;
  }

  put(creature: Creature, fields: Partial<Creature>): Creature {
    const now = { ...this.current(creature), ...fields };
    this.changed.set(now.id, now);
    return now;
  }

  log(event: CombatEvent): void {
    this.events.push(event);
  }

  corrected(_: Creature, amount: number): number {
    return amount;
  }

  milder(): undefined {}

  disturb(): void {}

  damageTo({ id }: Creature): number {
    return sum(this.events.map((event) => (event.type === 'hit' && event.id === id ? event.amount : 0)));
  }
}

/** Every way that a procedure can go, each with the sandbox as it leaves it. */
export const everyWay = (
  moment: Moment,
  procedure: (field: Field) => Procedure<unknown>,
  explorer = new Explorer(),
): Branch<Sandbox>[] =>
  explorer.explore(
    function* () {
      const sandbox = new Sandbox(moment);
      yield* procedure(sandbox);
      return sandbox;
    },
    { anyDuration: true },
  );

/** The same for creatures that differ only in who they are, and in their hit points unless those matter. */
export function likenessOf({ id: _, name: __, hp, maxHp: ___, ...rest }: Creature, hpMatters: boolean): string {
  return JSON.stringify([rest, hpMatters ? hp : isDown(hp)]);
}

/** Branches with one key become one. */
export function merged<Result>(
  branches: Iterable<Branch<Result>>,
  keyOf: (result: Result) => unknown,
): Branch<Result>[] {
  const all = new Map<unknown, Branch<Result>>();
  for (const { result, chance } of branches) {
    const key = keyOf(result);
    const twin = all.get(key);
    all.set(key, { result: twin?.result ?? result, chance: twin ? either(twin.chance, chance) : chance });
  }
  return [...all.values()];
}

export const chanceThat = <Result>(branches: readonly Branch<Result>[], holds: (result: Result) => unknown): Chance =>
  branches.reduce((all, { result, chance }) => (holds(result) ? either(all, chance) : all), NEVER);
