import { isDown } from '../base/down.ts';
import type { CampaignEvent, Step } from '../campaign/state.ts';
import { explain } from './account.ts';
import { eventLine, stepLine } from './campaign.ts';
import { namesWords } from './names.ts';
import { marked, type OutcomeWords } from './outcomes.ts';

export interface Headline {
  readonly verdict?: Pick<OutcomeWords, 'label' | 'mark' | 'tone'>;
  readonly text: string;
}

type Events = readonly CampaignEvent[];

const MOST_LINES = 6;
const linesOf = (events: Events) => events.slice(0, MOST_LINES).map(eventLine);
const joined = (lines: readonly (string | false)[]) => lines.filter(Boolean).join(' ');

/** Each victim once, with all that they took. */
function harmIn(events: Events) {
  const harm = new Map<number, CampaignEvent & { type: 'hit' | 'healed' }>();
  for (const event of events)
    if (event.type === 'hit') {
      const earlier = harm.get(event.id);
      // What counted on one blow is not true of their sum.
      harm.set(event.id, earlier ? { ...event, amount: earlier.amount + event.amount, counted: undefined } : event);
    }
  return [...harm.values()];
}

/** As in "12 to Mira and Bruno; 6 to Anselm". */
const damageWords = (harm: readonly { name: string; amount: number }[]): string =>
  [...new Set(harm.map(({ amount }) => amount))]
    .map((amount) => `${amount} to ${namesWords(harm.flatMap((each) => (each.amount === amount ? each.name : [])))}`)
    .join('; ');

/** Those whom a step has felled, by wounds or outright. */
function fallenLines(events: Events, harm: ReturnType<typeof harmIn>): string[] {
  const wounded = harm.filter(({ hp }) => isDown(hp));
  const slain = events.flatMap((event) => (event.type === 'condition' && event.condition === 'dead' ? event : []));
  const line = (how: string, who: readonly { id: number; name: string }[]) =>
    who.length > 0
      ? [`${how}: ${namesWords([...new Set(who.toSorted((a, b) => a.id - b.id).map(({ name }) => name))])}.`]
      : [];
  const [killed, down] = [wounded.filter(({ dead }) => dead), wounded.filter(({ dead }) => !dead)];
  return [...line('Dead', [...killed, ...slain]), ...line('Down', down)];
}

/** Missiles call for a save each. */
function savedWords(saves: readonly Extract<CampaignEvent, { type: 'save' }>[]): string {
  const names = [...new Set(saves.flatMap(({ name, saved }) => (saved ? name : [])))];
  return namesWords(
    names.map((name) => {
      const own = saves.filter((each) => each.name === name);
      return own.length > 1 ? `${name} (${own.filter(({ saved }) => saved).length} of ${own.length})` : name;
    }),
  );
}

/** A step for where there is room for only its start: the verdict, then what is now different, then the dice. */
export function headlineOf({ events }: Pick<Step, 'events'>): Headline {
  const only = (...types: CampaignEvent['type'][]) => events.filter(({ type }) => types.includes(type));
  const but = (...types: CampaignEvent['type'][]) => events.filter(({ type }) => !types.includes(type));
  const harm = harmIn(events);
  const states = stepLine({ events: only('condition', 'condition-ended') });
  const aside = ['hit', 'condition', 'condition-ended', 'attack', 'fight-began'] as const;

  const turn = events.findLast((event) => event.type === 'turn');
  if (turn) {
    const verdict = explain(turn.result);
    const { effect, followUps = [], counters = [], also } = turn.result;
    // A mishap or the dice spent must not be cut off behind a range and an area, which are in any book.
    const facts = effect && (also || followUps.length + counters.length > 0) ? `${effect.text}.` : '';
    const follows = verdict.consequences.filter((line) => line !== facts);
    const rest = linesOf([
      ...harm,
      ...but(...aside, 'declared', 'spell-began', 'applied', 'save').filter((each) => each !== turn),
    ]);
    return {
      verdict,
      text: joined([`${turn.name}: ${verdict.headline}`, ...follows, verdict.fate, states, ...rest, facts]),
    };
  }
  const attacks = events.filter((event) => event.type === 'attack');
  if (attacks.length > 0) {
    const hits = attacks.filter((each) => each.hits).length;
    const label = attacks.length > 1 ? `${hits} of ${attacks.length} hit` : hits ? 'Hit' : 'Miss';
    return {
      verdict: marked('', { label, tone: hits ? 'good' : 'plain', says: '', verb: '' }),
      text: joined([states, ...linesOf([...harm, ...but(...aside), ...attacks])]),
    };
  }
  const [deed] = only('applied', 'turning');
  const saves = events.filter((event) => event.type === 'save');
  if (!deed && saves.length < 2) return { text: stepLine({ events }) };
  return {
    text: joined([
      ...linesOf(deed ? [deed] : []),
      states,
      saves.length > 1 && `Saved: ${savedWords(saves) || 'nobody'}.`,
      !deed && harm.length > 2 && `Damage: ${damageWords(harm)}.`,
      ...(harm.length > 2 ? fallenLines(events, harm) : linesOf(harm)),
      ...linesOf(but(...aside, 'applied', 'turning', ...(saves.length > 1 ? (['save'] as const) : []))),
    ]),
  };
}
