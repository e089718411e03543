import { counted } from '../base/text.ts';
import type { AmendPreview } from '../campaign/amend/amend.ts';
import type { History } from '../campaign/amend/as-they-stand.ts';
import type { Campaign, CampaignEvent, Step } from '../campaign/state.ts';
import { isWound } from '../campaign/wounds.ts';
import { explain } from './account.ts';
import { eventLine, stepLine, turnLine } from './campaign.ts';
import { namesWords } from './names.ts';
import { questionTitle } from './question.ts';

export interface LogEntry {
  readonly line: string;
  readonly details: readonly string[];
  /** From 1. */
  readonly step: number;
  readonly event: CampaignEvent;
  /** Damage or healing, in a step that can be taken again. */
  readonly wound: boolean;
}

/** An entry that is words alone. */
export type LogLine = Pick<LogEntry, 'line' | 'details'>;

export interface LogSection<Entry extends LogLine = LogEntry> {
  readonly title: string;
  readonly entries: Entry[];
}

function entryFor(event: CampaignEvent): LogLine {
  if (event.type !== 'turn') {
    const details = event.type === 'revised' ? event.now.flatMap((now) => entryFor(now).details) : [];
    return { line: eventLine(event), details };
  }
  const account = explain(event.result);
  const workings = account.workings.map(({ title, sums }) => [title, ...sums].join('; '));
  return { line: turnLine(event.name, account), details: [...account.consequences, ...workings] };
}

/** Given each step in turn, it tells the fight that it belongs to, from 1, or 0 if it was taken while exploring. */
function fightCounter(): (step: Step) => number {
  let fights = 0;
  let underWay = false;
  return ({ mode, events }) => {
    if (mode === 'fighting' && !underWay) [fights, underWay] = [fights + 1, true];
    if (events.some(({ type }) => type === 'fight-ended' || type === 'rested')) underWay = false;
    return mode === 'fighting' ? fights : 0;
  };
}

export const fightNumbers = (history: readonly Step[]): number[] => history.map(fightCounter());

export const sectionTitle = (fight: number | undefined, { round }: Pick<Step, 'round'>): string =>
  fight ? `Fight ${fight}, round ${round}` : 'Exploring';

/** The history as an account, an entry at a time. Steps before `from` count only towards the titles. */
export function* logEntries(history: History, from = 0): Generator<LogEntry & { readonly title: string }> {
  const fightOf = fightCounter();
  for (let step = 1; step <= history.length; step++) {
    const taken = history.at(step - 1) as Step;
    const title = sectionTitle(fightOf(taken), taken);
    for (const event of step > from ? taken.events : []) {
      if (event.type === 'round' || event.type === 'skipped') continue;
      const wound = taken.command !== null && isWound(event);
      const { line, details } = entryFor(event);
      yield { title, line, details, step, event, wound };
    }
  }
}

/** The same, with a section for each round. */
export function logSections(history: readonly Step[], from = 0): LogSection[] {
  const sections: LogSection[] = [];
  for (const { title, ...entry } of logEntries(history, from)) {
    if (sections.at(-1)?.title !== title) sections.push({ title, entries: [] });
    sections.at(-1)?.entries.push(entry);
  }
  return sections;
}

const MOST_PREVIEWED = 12;

/** Those whose hit points go from and to the same figures share a sentence. */
function hpWouldLine(hp: AmendPreview['hp']): string {
  const names = new Map<string, string[]>();
  for (const { name, from, to } of hp) {
    const words = `would have ${to} hp, not ${from}.`;
    names.set(words, [...(names.get(words) ?? []), name]);
  }
  return [...names].map(([words, all]) => `${namesWords(all)} ${words}`).join(' ');
}

/** What a correction would do. */
export function previewLines({ events, blocked, due, hp }: AmendPreview): string[] {
  return [
    ...events.slice(0, MOST_PREVIEWED).map(eventLine),
    ...(events.length > MOST_PREVIEWED ? [`And ${counted(events.length - MOST_PREVIEWED, 'more step')}.`] : []),
    ...(blocked
      ? [`Step ${blocked.step} could no longer happen: ${stepLine(blocked)}`, `Why not: ${blocked.why}`]
      : []),
    ...(due
      ? [
          `Step ${due.step} would change from: ${stepLine(due)}`,
          `Newly due in it, and all that follows hangs on it: ${questionTitle(due.question)}`,
        ]
      : []),
    ...(events.length === 1 && !blocked && !due ? ['No outcome changes.'] : []),
    ...(hp.length > 0 ? [hpWouldLine(hp)] : []),
  ];
}

/** The hit points that a correction changed. */
export const hpNowLines = (before: Campaign, after: Campaign): string[] =>
  after.table.combatants
    .filter(({ id, hp }) => hp !== null && hp !== before.table.combatants.find((old) => old.id === id)?.hp)
    .map(({ name, hp }) => `${name} now has ${hp} hp.`);
