import { copiesWords, listed } from '../../base/text.ts';
import {
  beforeConditions,
  type Campaign,
  type CampaignEvent,
  type CasterStatus,
  type CombatantStatus,
  conditionLine,
  conditionsOf,
  eventLine,
  formatRoutines,
  initiativeWords,
  namesWords,
  notCountedLine,
  type Owed,
  owedLine,
  type RunningStatus,
  runningWords,
  type Status,
  sheetLine,
  status,
  stepLine,
  timeWords,
  wordRounds,
} from '../../index.ts';
import { bold, columns, dim, type Line, type Styled, styled } from '../terminal.ts';
import { showTurn } from './account.ts';

export function showEvents(events: readonly CampaignEvent[]): Line[] {
  const leaving = events.filter((event) => event.type === 'removed');
  return events.flatMap((event, index): Line[] => {
    if (event.type === 'turn') return [...(index > 0 ? [''] : []), ...showTurn(event.result, event.name), ''];
    if (event.type === 'revised') {
      const was = event.was.map((fact) => dim(`No longer: ${eventLine(fact)}`));
      return [
        bold(`Step ${event.step} changes.`),
        ...was,
        ...(event.now.length > 0 ? ['Now:'] : []),
        ...showEvents(event.now),
      ];
    }
    if (event.type === 'removed') return event === leaving[0] ? [stepLine({ events: leaving })] : [];
    return [event.type === 'spell-ended' ? styled('wait', eventLine(event)) : eventLine(event)];
  });
}

/** Plain turns after the first share a line. */
export function showOwed(owed: readonly Owed[]): Line[] {
  const [first, ...later] = owed.filter(({ what }) => what === 'turn');
  const names = later.map(({ name }) => name);
  const then = names.length > 0 ? ` Then ${listed(names, 'and')}.` : '';
  return owed.flatMap((each) => {
    if (each.what !== 'turn') return styled('wait', `Owed: ${owedLine(each)}`);
    return each === first ? `Owed: ${owedLine(each)}${then}` : [];
  });
}

function spellsLine({ spells, resource, locked }: CasterStatus): Styled[] {
  const memorized = spells.map(({ name, left, locked: isLocked }) => {
    if (isLocked) return dim(`${name} (locked)`);
    return resource !== 'memorized' ? name : left > 0 ? copiesWords(name, left) : dim(`${name} (spent)`);
  });
  const unlisted = locked
    .filter((name) => !spells.some((spell) => spell.name === name))
    .map((name) => dim(`${name} (locked)`));
  return [...memorized, ...unlisted].flatMap((spell, i) => [i > 0 ? ', ' : '    ', spell]);
}

function belongingsLines({ scrolls, book }: CasterStatus): Line[] {
  const held = scrolls.map(({ spell, damaged }) => (damaged ? `${spell} (damaged)` : spell));
  return [
    ...(held.length > 0 ? [`    scrolls: ${held.join(', ')}`] : []),
    ...(book.length > 0 ? [dim(`    book: ${book.join(', ')}`)] : []),
  ];
}

const hitPoints = ({ hp, maxHp, down }: CombatantStatus): Styled =>
  hp === null ? '' : styled(down ? 'bad' : 'plain', `${hp}/${maxHp} hp`);

function stateOf(each: CombatantStatus, caster?: CasterStatus, conditions = each.conditions): string {
  const { spell, state, roundsLeft } = caster?.casting ?? {};
  const { gone } = each.now;
  const marks = caster ? conditionsOf({ ...caster, down: false, incapacitated: false }) : [];
  return [
    spell && `casting ${spell} (${roundsLeft ? `${wordRounds(roundsLeft)} to go` : state})`,
    gone && !each.conditions.some(({ name }) => name === gone) && gone,
    ...conditions.map(conditionLine),
    ...marks,
    each.target && `${each.attacked ? 'attacked' : 'on'} ${each.target}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** With armour class as it stands. */
function headOf(each: CombatantStatus): string {
  const { routines, now, morale, undead, hidden } = each;
  const [usual = []] = routines;
  const attacks = usual.map((attack) => ({ ...attack, thac0: attack.thac0 ?? each.thac0 }));
  const facts = [
    sheetLine({ ...each, ac: now.ac, attacks }),
    now.missileAc !== now.ac && `AC ${now.missileAc} against missiles`,
    morale !== null && `morale ${morale}`,
    undead && 'undead',
    hidden && 'hidden',
  ];
  return facts.filter(Boolean).join(', ') + beforeConditions([each]);
}

function sheetNotes({ routines, reminders, notes }: CombatantStatus): string[] {
  return [
    ...routines.slice(1).map((routine, i) => `or, --with ${i + 2}: ${formatRoutines([routine])}`),
    notCountedLine(reminders.map(({ text }) => text)),
    ...(notes?.split('\n') ?? []),
  ].filter(Boolean);
}

/** The members of a group who are alike share a heading. */
export function showCombatants(combatants: readonly CombatantStatus[], casters: readonly CasterStatus[]): Line[] {
  const magic = new Map(casters.map((caster) => [caster.name, caster]));
  const blocks = new Map<string, [CombatantStatus, ...CombatantStatus[]]>();
  for (const each of combatants.toSorted((a, b) => Number(a.enemy) - Number(b.enemy))) {
    const key =
      each.group === null || magic.has(each.name)
        ? `one ${each.name}`
        : `group ${each.group} ${headOf(each)} ${sheetNotes(each)}`;
    const block = blocks.get(key);
    if (block) block.push(each);
    else blocks.set(key, [each]);
  }
  const heads = columns(
    [...blocks.values()].map(([first, ...more]) => [
      bold(namesWords([first, ...more].map(({ name }) => name))),
      more.length > 0 ? '' : hitPoints(first),
      dim(headOf(first)),
    ]),
  );
  return [...blocks.values()].flatMap((members, index): Line[] => {
    const head = [heads[index] ?? '', ...sheetNotes(members[0]).map((note) => dim(`    ${note}`))];
    if (members.length > 1)
      return [
        ...head,
        ...columns(
          members.map((each) => [each.name, hitPoints(each), styled('wait', stateOf(each))]),
          Infinity,
          '    ',
        ),
      ];
    const caster = magic.get(members[0].name);
    const now = stateOf(members[0], caster, []);
    const spells = caster ? spellsLine(caster) : [];
    return [
      ...head,
      ...[now || [], members[0].conditions.map(conditionLine)].flat().map((words) => styled('wait', `    ${words}`)),
      ...(spells.length > 0 ? [spells] : []),
      ...(caster ? belongingsLines(caster) : []),
    ];
  });
}

/** Newcomers as they now stand, which shows what the dice and the tables filled in. */
export function showNewcomers(events: readonly CampaignEvent[], after: Campaign): Line[] {
  const { combatants, casters } = status(after);
  const joined = new Map<string | undefined, string[]>();
  for (const event of events)
    if (event.type === 'added') joined.set(event.encounter, [...(joined.get(event.encounter) ?? []), event.name]);
  const here = new Set(joined.get(undefined));
  return [
    ...showEvents(events.filter(({ type }) => type !== 'added')),
    ...[...joined].flatMap(([room, names]) => (room ? `Waiting in ${room}: ${namesWords(names)}.` : [])),
    ...showCombatants(
      combatants.filter(({ name }) => here.has(name)),
      casters,
    ),
  ];
}

const FEW = 5;

export const firstFew = (names: readonly string[]): string =>
  names.slice(0, FEW).join(', ') + (names.length > FEW ? ` and ${names.length - FEW} more` : '');

export function showStatus(now: Status): Line[] {
  const { rules, clock, initiative, running, combatants, casters, encounters, owed } = now;
  const isTwin = (one: RunningStatus) => running.some((each) => each !== one && each.spell === one.spell);
  const rooms = encounters.filter(({ entered }) => !entered);
  return [
    [bold(timeWords(now)), dim(`  (${rules}${clock > 0 ? `; ${wordRounds(clock)} on the clock` : ''})`)],
    ...(initiative ? [`Initiative: ${initiativeWords(initiative)}.`] : []),
    '',
    ...showCombatants(combatants, casters),
    '',
    ...(running.length > 0
      ? [
          bold('Running'),
          ...running.map((each) => [`    ${runningWords(each)}`, dim(isTwin(each) ? `  (--id ${each.id})` : '')]),
          '',
        ]
      : []),
    ...(rooms.length > 0 ? [`Rooms that wait: ${firstFew(rooms.map(({ name }) => name))}.`] : []),
    ...(owed.length > 0 ? showOwed(owed) : ['Nothing is owed.']),
  ];
}
