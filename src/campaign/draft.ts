import { fail, orError, type Refusal, RolltocastError, refuse } from '../base/errors.ts';
import type { Mode } from '../base/game.ts';
import { type OneOrMore, readList } from '../base/values.ts';
import type { Field } from '../combat/field.ts';
import { idAndName, standingOn } from '../combat/field.ts';
import type { Creature, Standing } from '../combat/standing.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { type RuleSet, storedRules } from '../rules/rule-set.ts';
import type { Answerer } from '../turn/asking/answerer.ts';
import { Given } from '../turn/asking/given.ts';
import type { Procedure } from '../turn/asking/requests.ts';
import type { Answer } from '../turn/result.ts';
import { castersOf, hasMagic } from './magic.ts';
import { allNamed, allOrCasterNamed, asCaster, onlyOne, stillStanding } from './names.ts';
import type { CampaignEvent, Caster, Combatant, Encounter, Magic, Revision, Running, Step, Table } from './state.ts';
import { woundsIn } from './wounds.ts';

/** What a step that is taken again keeps from before. */
export type Retaken = Pick<Revision, 'named' | 'aims' | 'made' | 'corrections'>;

/** In a correction, all who saved against one lot of damage. No combatant has this id. */
export const ALL_WHO_SAVED = { id: 0 };

const unlessEmpty = <Entry>(key: string, entries: Iterable<Entry>) => {
  const all = [...entries];
  return all.length > 0 && { [key]: all };
};

/** The table while one command works on it. If the command is refused, the draft is thrown away. */
export class Draft implements Field {
  rules: RuleSet;
  mode: Mode;
  clock: number;
  round: number;
  initiative: Table['initiative'];
  fight: Table['fight'];
  skipped: Table['skipped'];
  running: readonly Running[];
  encounters: readonly Encounter[];
  readonly events: CampaignEvent[] = [];
  readonly answerer: Answerer;
  /** Real dice for the checks that a command sets off on running spells. */
  readonly otherDice = new Given();
  force = false;
  readonly retaken: Retaken | undefined;
  /** By id, those whose spells have yet to be looked to, and the hits that they took. */
  readonly disturbed = new Map<number, number[]>();
  /** By id, each attacker's target. */
  readonly aims: Map<number, number>;
  private readonly meant: Map<string, readonly number[]>;
  private readonly made: [string, number][] = [];
  private nextId: number;
  private readonly byId = new Map<number, Combatant>();

  constructor(table: Table, answerer: Answerer, retaken?: Retaken) {
    this.rules = storedRules(table.rules);
    this.mode = table.mode;
    this.clock = table.clock;
    this.round = table.round;
    this.initiative = table.initiative;
    this.fight = table.fight;
    this.skipped = table.skipped;
    this.running = table.running;
    this.encounters = table.encounters;
    for (const each of table.combatants) this.byId.set(each.id, each);
    this.nextId = table.nextId;
    this.answerer = answerer;
    this.retaken = retaken;
    this.meant = new Map(retaken?.named);
    this.aims = new Map(retaken?.aims);
  }

  get combatants(): Combatant[] {
    return [...this.byId.values()];
  }

  get casters(): Caster[] {
    return castersOf(this);
  }

  get table(): Table {
    const { rules, mode, clock, round, initiative, fight, skipped, running, nextId, encounters } = this;
    const combatants = this.combatants.sort((a, b) => a.id - b.id);
    return {
      rules: rules.data,
      mode,
      clock,
      round,
      initiative,
      fight,
      skipped,
      running,
      nextId,
      encounters,
      combatants,
    };
  }

  /** Whom the step was about. */
  get ids(): Pick<Step, 'named' | 'aims' | 'made'> {
    return {
      ...unlessEmpty('named', this.meant),
      ...unlessEmpty('aims', this.aims),
      ...unlessEmpty('made', this.made),
    };
  }

  withId(id: number | null | undefined): Combatant | undefined {
    return this.byId.get(id ?? 0);
  }

  /** All whom a name stands for, fallen or not. In a step that is taken again, it stands for whom it did before. */
  allNamed(name: unknown, find = allNamed): Combatant[] {
    const before = this.retaken && this.meant.get(String(name));
    if (!before) {
      const found = find(this.combatants, name);
      if (!this.meant.has(String(name)))
        this.meant.set(
          String(name),
          found.map(({ id }) => id),
        );
      return found;
    }
    const present = before.flatMap((id) => this.byId.get(id) ?? []);
    return present.length > 0 ? present : refuse('gone', `${name} is no longer on the table.`);
  }

  /** One combatant, or all of a group who still stand. */
  standingNamed(name: unknown): Combatant[] {
    return stillStanding(this.allNamed(name), name, this);
  }

  one(name: unknown): Combatant {
    return onlyOne(this.allNamed(name), name);
  }

  /** A caster. */
  named(name: unknown): Caster {
    return asCaster(onlyOne(this.allNamed(name, allOrCasterNamed), name));
  }

  /** Each once, with a group's name standing for all who still stand. */
  everyone(names: OneOrMore<string> | undefined, field = 'name'): Combatant[] {
    return [...new Set(readList(names, field).flatMap((name) => this.standingNamed(name)))];
  }

  /** The same combatant, with all that has befallen them since. */
  current<Who extends Creature>(earlier: Who): Who & Combatant {
    return (this.byId.get(earlier.id) ?? earlier) as Who & Combatant;
  }

  standing(combatant: Creature): Standing {
    return standingOn(this, combatant);
  }

  rulesOf(caster: Pick<Magic, 'class'>): ClassRules {
    return this.rules.of(caster.class);
  }

  put<Who extends Creature>(combatant: Who, fields: Partial<Combatant> = {}): Who & Combatant {
    const changed = { ...this.current(combatant), ...fields };
    this.byId.set(combatant.id, changed);
    return changed;
  }

  /** Ids are never used again, and a step that is taken again gives out those that it did before. */
  newId(purpose: string): number {
    const nth = this.retaken ? this.made.filter(([each]) => each === purpose).length : 0;
    const id = this.retaken?.made?.filter(([each]) => each === purpose)[nth]?.[1] ?? this.nextId++;
    this.made.push([purpose, id]);
    return id;
  }

  /** Runs a procedure for a combatant, writing on a sheet any score that the referee is asked for. */
  run<Result>(owner: Combatant, procedure: Procedure<Result>, given?: Given): Result {
    const { answers } = this.answerer;
    const watched = this.noting(procedure, answers);
    const result = orError(() => this.answerer.run(watched, owner, given));
    if (!(result instanceof RolltocastError)) return result;
    if (result.code !== 'missing-value' || result.where.caster) throw result;
    return fail(result.code, `${owner.name}: ${result.message}`, { ...result.where, caster: owner.name }, result);
  }

  /** A score is written down at once, so that the procedure does not ask for it twice. */
  private *noting<Result>(procedure: Procedure<Result>, answers: readonly Answer[]): Procedure<Result> {
    let next = procedure.next();
    while (!next.done) {
      const reply = yield next.value;
      const answer = next.value.kind === 'score' && reply !== undefined && answers.at(-1);
      if (answer && answer.kind === 'score') this.writeDown(answer);
      next = procedure.next(reply);
    }
    return next.value;
  }

  private writeDown({ id, field, value }: Answer & { kind: 'score' }): void {
    const owner = this.withId(id) as Combatant;
    const isOwn = hasMagic(owner) && this.rulesOf(owner).own.names.includes(field);
    const changes = isOwn ? { scores: { ...owner.scores, [field]: value } } : { [field]: value };
    this.put(owner, changes);
    this.log({ type: 'edited', ...idAndName(owner), changes });
  }

  corrected({ id }: Pick<Creature, 'id'>, amount: number): number {
    const own = this.retaken?.corrections.flatMap((each) => (each.id === id && 'nth' in each ? each : [])) ?? [];
    return own.findLast(({ nth }) => nth === woundsIn(this.events, id).length)?.amount ?? amount;
  }

  milder({ id }: Creature): string | undefined {
    return this.retaken?.corrections.flatMap((each) => (each.id === id && 'milder' in each ? each.milder : [])).at(-1);
  }

  /** Outside a fight, only a long casting is there to be disturbed. */
  disturb(victim: Creature, { hit, failedSave }: Parameters<Field['disturb']>[1]): void {
    this.disturbed.set(victim.id, [...(this.disturbed.get(victim.id) ?? []), ...(hit ? [hit] : [])]);
    if (this.mode !== 'fighting' && !this.current(victim).casting) return;
    if (hit) this.put(victim, { hits: [...this.current(victim).hits, hit] });
    if (failedSave) this.put(victim, { failedSave });
  }

  reportUnused(given: Given): void {
    const unused = given.unused();
    if (unused.length > 0) this.log({ type: 'unused', unused });
  }

  drop({ id }: Combatant): void {
    this.byId.delete(id);
  }

  log(event: CampaignEvent): void {
    this.events.push(event);
  }

  noteOnce(text: string): void {
    if (!this.events.some((event) => event.type === 'note' && event.text === text)) this.log({ type: 'note', text });
  }

  /** Stops the command, unless the referee overrides it: then the log says so. */
  refuse(reason: Refusal, text: string, remedy: string): void {
    if (!this.force) refuse(reason, `${text} ${remedy}`, { field: 'force' });
    this.log({ type: 'override', text });
  }
}
