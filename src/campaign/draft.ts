import { fail } from '../base/errors.ts';
import { suggestion } from '../base/names.ts';
import { quote } from '../base/text.ts';
import { readLabel } from '../base/values.ts';
import type { Dice } from '../dice/sources.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { type RuleSet, storedRules } from '../rules/rule-set.ts';
import type { Ask } from './questions.ts';
import type { CampaignEvent, Caster, Sheet, Table } from './state.ts';

/** Casters' names match whatever the case, but punctuation tells them apart. */
export const keyOf = ({ name }: { readonly name: string }): string => name.toLowerCase();

export const nameKey = (typed: unknown): string => keyOf({ name: readLabel(typed, 'name') });

export function casterNamed(casters: readonly Caster[], name: unknown): Caster {
  const key = nameKey(name);
  const found = casters.find((caster) => keyOf(caster) === key);
  if (found) return found;
  const hint =
    casters.length > 0
      ? suggestion(
          key,
          casters.map((caster) => caster.name),
        )
      : ' Add one first.';
  return fail('unknown-name', `There is no caster named ${quote(name)}.${hint}`, { field: 'name' });
}

/** The table while one command works on it. If the command is refused, the draft is thrown away. */
export class Draft {
  rules: RuleSet;
  round: number;
  readonly events: CampaignEvent[] = [];
  readonly dice: Dice;
  readonly ask: Ask | undefined;
  readonly force: boolean;
  private readonly byId: Map<number, Caster>;

  constructor(table: Table, dice: Dice, force: boolean, ask: Ask | undefined) {
    this.rules = storedRules(table.rules);
    this.round = table.round;
    this.byId = new Map(table.casters.map((caster) => [caster.id, caster]));
    this.dice = dice;
    this.force = force;
    this.ask = ask;
  }

  get casters(): Caster[] {
    return [...this.byId.values()];
  }

  get table(): Table {
    return { rules: this.rules.data, round: this.round, casters: this.casters };
  }

  named(name: unknown): Caster {
    return casterNamed(this.casters, name);
  }

  numbered(id: number): Caster {
    return this.byId.get(id) as Caster;
  }

  rulesOf(caster: Pick<Sheet, 'class'>): ClassRules {
    return this.rules.of(caster.class);
  }

  put(caster: Caster, fields: Partial<Caster> = {}): Caster {
    const changed = { ...caster, ...fields };
    this.byId.set(caster.id, changed);
    return changed;
  }

  drop(caster: Caster): void {
    this.byId.delete(caster.id);
  }

  log(event: CampaignEvent): void {
    this.events.push(event);
  }

  /** Stops the command, unless the referee overrides it: then the log says so. */
  refuse(reason: string, remedy: string): void {
    if (!this.force) fail('refused', `${reason} ${remedy}`, { field: 'force' });
    this.log({ type: 'override', text: reason });
  }
}
