import { ifKnown, refuse } from '../../base/errors.ts';
import type { OneOrMore } from '../../base/values.ts';
import { allowsSave, askedUse, fitTargets, USUAL_USE, usesOnOffer } from '../../combat/reach.ts';
import { routinesOf } from '../../combat/sheet-numbers.ts';
import { standing } from '../../combat/standing.ts';
import { unfitLine } from '../../combat/unfit.ts';
import type { Question } from '../../turn/asking/questions.ts';
import { allNamed, combatantNamed, targetsNamed } from '../names.ts';
import { applyPlayCommand, type PlayCommand } from '../play-commands.ts';
import { fallenFoes, goingBackToRooms, isUnderWay } from '../round.ts';
import { foesOf } from '../sides.ts';
import type { Campaign, Combatant, GoneOff } from '../state.ts';

// What there is to choose among, once an offer is taken up.

type Scene = Pick<Campaign, 'table'>;

/** The spells of one caster that `apply` takes: those not yet applied, and those that run on and may catch more. */
export const spellsInHand = ({ table }: Scene, name: string): GoneOff[] =>
  combatantNamed(table.combatants, name).goneOff.filter(({ id, state, effect }) =>
    effect.duration ? !effect.self && table.running.some((each) => each.id === id) : state !== 'applied',
  );

export const goneOffOf = ({ name, goneOff }: Combatant, id: number): GoneOff =>
  goneOff.find((each) => each.id === id) ?? refuse('nothing-to-apply', `${name} has no such spell to apply.`);

export function applyChoices(
  { table }: Scene,
  input: {
    readonly name: string;
    readonly id: number;
    readonly use?: string | undefined;
    /** Those who are chosen so far. */
    readonly target?: OneOrMore<string> | undefined;
  },
) {
  const goneOff = goneOffOf(combatantNamed(table.combatants, input.name), input.id);
  const { otherUses = [] } = goneOff.effect;
  const aiming = { ...goneOff, use: input.use };
  // One at a time, since it is for `apply` to refuse a list that is too long.
  const chosen = [input.target ?? []].flat().flatMap((name) => targetsNamed(table, name));
  const together = fitTargets(table, aiming, [...new Set(chosen)]);
  const uses = together.fit.length > 0 ? new Set(together.fit.map(({ use }) => use)) : [askedUse(aiming)];
  const met = [...uses].map((use) => ({
    ...use,
    by: together.fit.flatMap((each) => (each.use === use ? each.target.name : [])),
  }));
  return {
    ...goneOff,
    /** For `use`. Empty if it has only one. */
    uses: otherUses.length > 0 ? [USUAL_USE, ...otherUses.map(({ name }) => name)] : [],
    /** The uses that the chosen would meet, each with those whom it is met `by`. With none, the one that is asked for. */
    met,
    allowsSave: met.some(allowsSave),
    /** Whoever is chosen. */
    mayAllowSave: usesOnOffer(aiming).some(allowsSave),
    /** Each with why it would be passed over, alone or among the chosen. One who is gone is here only if the spell can take them. */
    targets: table.combatants.flatMap((each) => {
      const unfit = together.unfit.find(({ id }) => id === each.id) ?? fitTargets(table, aiming, [each]).unfit[0];
      return unfit && standing(each, table).gone ? [] : { name: each.name, unfit: unfit && unfitLine(unfit) };
    }),
  };
}

/** For attackers who go together. The first one's side and choices of attack stand for them all. */
export function attackChoices({ table }: Scene, attackers: readonly string[]) {
  const first = combatantNamed(table.combatants, attackers[0]);
  const foes = foesOf(first, table);
  const isOther = ({ name }: { name: string }) => !attackers.includes(name);
  const others = table.combatants.filter(
    (each) => isOther(each) && !foes.includes(each) && !standing(each, table).gone,
  );
  const sleepers = foes.filter((each) => standing(each, table).conditions.some(({ slayable }) => slayable));
  const names = (all: readonly { name: string }[]) => all.filter(isOther).map(({ name }) => name);
  return { routines: routinesOf(first), foes: names(foes), friends: names(others), sleepers: names(sleepers) };
}

/** Of a group, those who can attack. One who is named alone may always try, since a refusal can be overridden. */
export const attackersIn = ({ table }: Scene, name: string): string[] =>
  allNamed(table.combatants, name).flatMap((each) =>
    each.name === name || !standing(each, table).cannotAttack ? each.name : [],
  );

/** The rooms that wait, while a fight has yet to begin or nothing has happened in it. */
export function roomsOnOffer({ table }: Scene): { rooms: string[]; hasFoes: boolean } {
  const isOpen = table.mode === 'exploring' || (table.round === 1 && !table.initiative && !isUnderWay(table));
  return {
    rooms: isOpen ? table.encounters.flatMap(({ name, waiting }) => (waiting.length > 0 ? name : [])) : [],
    hasFoes: table.combatants.map((each) => standing(each, table)).some(({ side, gone }) => side === 'enemy' && !gone),
  };
}

export interface Leavings {
  readonly fallen: readonly string[];
  readonly survivors: readonly string[];
  /** Where the survivors came from. */
  readonly rooms: readonly string[];
}

/** Whom `end-fight` would take off the table, with `clear` and `leave`. Undefined if nobody. */
export function leavings({ table }: Scene): Leavings | undefined {
  const fallen = fallenFoes(table);
  const survivors = goingBackToRooms(table);
  const rooms = table.encounters.filter(({ id }) => survivors.some(({ encounter }) => encounter === id));
  const names = (all: readonly { name: string }[]) => all.map(({ name }) => name);
  return fallen.length + survivors.length > 0
    ? { fallen: names(fallen), survivors: names(survivors), rooms: names(rooms) }
    : undefined;
}

/** What a command would ask first. Nothing is kept of the trial. */
export function firstQuestion({ table }: Scene, command: PlayCommand): Question | undefined {
  let first: Question | undefined;
  function ask(question: Question): never {
    first = question;
    return refuse('not-on-offer', 'It is only a trial.');
  }
  ifKnown(() => applyPlayCommand({ table, history: [], undone: [] }, command, { ask }));
  return first;
}
