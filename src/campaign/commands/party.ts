import { fail, failAll, ifKnown, orError, RolltocastError } from '../../base/errors.ts';
import { keyOf } from '../../base/names.ts';
import { counted, quote } from '../../base/text.ts';
import { readFlag, readLabel } from '../../base/values.ts';
import type { Sheet } from '../../combat/sheet-schema.ts';
import { isNone } from '../../readers/spell-list/parts.ts';
import type { Draft } from '../draft.ts';
import { findEncounter } from '../encounters.ts';
import { hasMagic } from '../magic.ts';
import { nameKey } from '../names.ts';
import { hasRanks } from '../scores.ts';
import { readSheet, type SheetInput } from '../sheet.ts';
import type { Combatant } from '../state.ts';
import { enlist, limitCombatants, revise, withHitPointsRolled } from './combatants.ts';
import { addingTo } from './encounters.ts';
import { type Belongings, importBelongings, importCounters } from './party-belongings.ts';
import { byEncounter, withFoesApart } from './party-foes.ts';
import { importMemory, type Memory } from './party-memory.ts';

/** A spot in a file: a row and a column of a roster, or an actor. */
export interface Place {
  readonly line?: number;
  readonly column?: string;
  readonly actor?: string;
}

export interface Problem extends Place {
  readonly message: string;
}

/** A stand-in for what the file lacks, used for a newcomer only, with any note that says so. */
export interface Assumption {
  readonly sheet: Partial<SheetInput>;
  readonly note?: string;
}

/** Someone as a file describes them. What the file does not give is undefined, and stays as it was. */
export interface Recruit extends Memory, Belongings {
  /** `hp` is given only where the file says what they have now. A maximum alone heals nobody. */
  readonly sheet: SheetInput;
  readonly group?: string;
  /** Where they wait. */
  readonly encounter?: string;
  readonly assumed?: readonly Assumption[];
  readonly place?: Place;
  /** Where each field stands, if that is more exact. */
  readonly places?: Readonly<Record<string, Place | undefined>>;
}

export interface Party {
  readonly recruits: readonly Recruit[];
  /** In place of recruits: a page of stat lines, as `prepare` takes it. */
  readonly page?: string;
  /** What could not be read. The import refuses these together with its own. */
  readonly problems?: readonly Problem[];
  /** What was passed over, missing or read in a way that may surprise. */
  readonly notes: readonly string[];
}

/** A refusal lists no more than these. */
export const MOST_PROBLEMS = 100;

const placeWords = ({ line, column, actor }: Place): string =>
  line ? `Row ${line}${column ? `, column ${quote(column)}` : ''}` : quote(actor);

function refuseAll(problems: readonly Problem[]): void {
  const faults = problems
    .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
    .slice(0, MOST_PROBLEMS)
    .flatMap(({ message, actor, ...where }) =>
      message
        .split('\n')
        .map((line) => new RolltocastError('bad-import', `${placeWords({ actor, ...where })}: ${line}`, where)),
    );
  const count = `${problems.length > MOST_PROBLEMS ? 'over ' : ''}${counted(faults.length, 'problem')}`;
  const lead = faults.length > 1 ? [new RolltocastError('bad-import', `There are ${count}:`, faults[0]?.where)] : [];
  failAll([...lead, ...faults]);
}

type Report = (error: RolltocastError, field?: string) => void;

/** Reads the sheet again without each field that is at fault, so that all of them are found. */
function sheetOf(draft: Draft, input: SheetInput, old: Combatant | undefined, report: Report): Sheet | undefined {
  const sheet = orError(() => readSheet(input, draft.rules, old));
  if (!(sheet instanceof RolltocastError)) return sheet;
  report(sheet);
  const field = (sheet.where.field ?? 'name') as keyof SheetInput;
  const standIn = { name: 'nobody', level: 1 }[field as string];
  return input[field] === standIn ? undefined : sheetOf(draft, { ...input, [field]: standIn }, old, report);
}

function join(draft: Draft, sheet: Sheet, { group, sheet: { hp } }: Recruit, note: (text: string) => void): Combatant {
  const rolled = hp === undefined ? withHitPointsRolled(draft, sheet) : sheet;
  if (rolled !== sheet) note('the file gives no hit points, so they are rolled from Hit Dice.');
  return enlist(draft, rolled, group === undefined ? null : readLabel(group, 'group'));
}

function bringIn(
  draft: Draft,
  recruit: Recruit,
  old: Combatant | undefined,
  report: Report,
  say: (text: string) => void,
) {
  const assumed = old ? [] : (recruit.assumed ?? []);
  const input = Object.assign({}, ...assumed.map(({ sheet }) => sheet));
  for (const [field, value] of Object.entries(recruit.sheet)) if (value !== undefined) input[field] = value;
  // Under rules with no ranks at all, one stays on the sheet for other rules, as it does when the rules change.
  const { rank } = recruit.sheet;
  const isIdle = typeof rank === 'string' && !hasRanks(draft.rules) && !isNone(rank);
  const read = sheetOf(draft, isIdle ? { ...input, rank: undefined } : input, old, report);
  if (!read) return;
  const sheet =
    isIdle && read.casts ? { ...read, rank: readLabel(rank, 'rank').toLowerCase().replaceAll(' ', '-') } : read;
  if (isIdle) say('These rules have no ranks, so a rank counts for nothing under them.');
  const note = (text: string) => say(`${sheet.name}: ${text}`);
  const noteForGroup = (text: string) => say(`${recruit.group ?? sheet.name}: ${text}`);
  const combatant = orError(() => (old ? revise(draft, old, sheet) : join(draft, sheet, recruit, noteForGroup)));
  for (const each of assumed) if (each.note) noteForGroup(each.note);
  if (old && (sheet.hp ?? 0) > (old.hp ?? Infinity)) note(`the file heals from ${old.hp} to ${sheet.hp} hit points.`);
  if (combatant instanceof RolltocastError) return report(combatant, old && 'class');
  if (old && recruit.group !== undefined && recruit.group !== old.group)
    note(`already here, so stays ${old.group ? `a member of ${old.group}` : 'outside any group'}.`);
  if (!hasMagic(combatant)) return;
  importBelongings(draft, combatant, recruit, { isNew: !old, note });
  importMemory(draft, draft.current(combatant), recruit, { note, report });
  if (recruit.sheet.set) importCounters(draft, draft.current(combatant), recruit.sheet.set, note);
}

interface Importing {
  readonly update: boolean;
  readonly problems: Map<string, Problem>;
  readonly say: (text: string) => void;
  readonly reportFor: (recruit: Recruit) => Report;
}

const fault = (message: string) => new RolltocastError('bad-import', message);

/** Brings these in among those who are on the draft's table. */
function importAll(draft: Draft, listed: readonly Recruit[], { update, problems, say, reportFor }: Importing): void {
  const recruits = update ? listed : withFoesApart(draft.combatants, listed, say);
  const present = new Map(draft.combatants.map((each) => [keyOf(each), each]));
  const seen = new Map<string, Place | undefined>();
  const groups = new Set([...draft.combatants, ...recruits].flatMap(({ group }) => group?.toLowerCase() ?? []));
  for (const recruit of recruits) {
    if (problems.size > MOST_PROBLEMS) break;
    const report = reportFor(recruit);
    const { name } = recruit.sheet;
    const key = ifKnown(() => nameKey(name));
    const old = key === undefined ? undefined : present.get(key);
    if (key !== undefined) {
      const line = seen.get(key)?.line;
      if (seen.has(key))
        report(fault(`${quote(name)} is also in ${line ? `row ${line}` : 'another actor'}. Rename one.`), 'name');
      seen.set(key, recruit.place);
      const shared = groups.has(key) && !old ? name : present.get(recruit.group?.toLowerCase() ?? '')?.name;
      if (shared && (!old || old.group !== recruit.group))
        report(fault(`${quote(shared)} would name both a group and one combatant. Rename one.`), 'name');
    }
    if (old?.enemy && !update)
      report(
        fault(`${quote(name)} is a foe who is here already. Choose to update foes, or give this one a side of enemy.`),
        'name',
      );
    else bringIn(draft, recruit, old, report, say);
  }
  limitCombatants(draft.combatants.length);
}

export interface ImportInput {
  readonly party: Party;
  /** Foes who are here already are updated by name, as the party is. Otherwise every foe in the file is new. */
  readonly update?: boolean | undefined;
}

/** Adds those who are new and updates the rest, all or nothing. */
export function importParty(draft: Draft, { party, update }: ImportInput): void {
  if (!party?.recruits) fail('bad-value', 'Give a party that parseParty made.', { field: 'party' });
  // The members of a group share their row, and so its faults.
  const problems = new Map<string, Problem>();
  const keep = (problem: Problem) => problems.set(JSON.stringify(problem), problem);
  party.problems?.forEach(keep);
  const said = new Set<string>();
  const importing: Importing = {
    update: readFlag(update, 'update'),
    problems,
    say(text) {
      if (!said.has(text)) draft.log({ type: 'note', on: 'file', text });
      said.add(text);
    },
    reportFor:
      (recruit) =>
      ({ message, where }, field = where.field ?? '') => {
        const place = recruit.places?.[field] ?? recruit.place ?? { actor: recruit.sheet.name };
        // A cell that could not be read is not missing as well.
        const isNamed = party.problems?.some(
          ({ column, line }) => column && column === place.column && line === place.line,
        );
        if (!isNamed) keep({ ...place, message });
      },
  };
  for (const [room, recruits] of byEncounter(party.recruits)) {
    if (room === undefined) importAll(draft, recruits, importing);
    else {
      if (!update && findEncounter(draft.encounters, room))
        importing.say(`${room} is prepared already, so these are added to it.`);
      addingTo(draft, room, () => importAll(draft, recruits, importing));
    }
  }
  refuseAll([...problems.values()]);
}
