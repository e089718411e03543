import { counted } from '../base/text.ts';
import type { CampaignEvent } from '../campaign/state.ts';
import type { InterruptResult } from '../turn/cast.ts';
import type { TurnResult } from '../turn/result.ts';
import { explain } from '../wording/account.ts';
import { eventLine } from '../wording/campaign.ts';
import { notAList, unmarked } from './markdown-text.ts';

type Shown = TurnResult | InterruptResult | { readonly events: readonly CampaignEvent[] };

/** Discord's limit. */
const LONGEST_MESSAGE = 2000;
const ROOM_FOR_LAST_LINE = 40;

/**
 * Chat services show "&amp;" as it is, so a backslash stands in for HTML's escapes. They also act on mentions, bare links
 * and :emoji: codes. An unseen space breaks each of them.
 */
const plain = (text: string) =>
  unmarked(text)
    .replace(/[<>]|&(?! )/g, '\\$&')
    .replace(/@|:(?=\S)|www(?=\.)/gi, '$&\u200b');

function turnLines(result: TurnResult | InterruptResult, caster?: string): string[] {
  const { mark, label, headline, fate, consequences, workings, unused } = explain(result);
  return [
    `**${plain(`${caster ? `${caster}: ` : ''}${mark} ${label}.`)}** ${plain(`${headline} ${fate}`.trim())}`,
    ...consequences.map(line),
    ...workings.map(({ title, sums }) => `> ${line([title, ...sums].join('; '))}`),
    ...unused.map(line),
  ];
}

const line = (text: string) => notAList(plain(text));

function linesOf(result: Shown, caster: string | undefined): string[] {
  if (!('events' in result)) return turnLines(result, caster);
  return result.events.flatMap((event) =>
    event.type === 'turn' ? turnLines(event.result, event.name) : line(eventLine(event)),
  );
}

/** Messages break between lines. A line that is too long for one breaks at a space if it can, and never within an escape. */
function packed(lines: readonly string[], longest: number): string[] {
  const piece = new RegExp(String.raw`.{1,${longest / 2 - 2}}(?: |$)|(?:\\.|.){1,${longest / 4}}`, 'gu');
  const messages: string[] = [];
  for (const text of lines.flatMap((each) =>
    each.length > longest ? (each.match(piece) ?? []).map(notAList) : each,
  )) {
    const last = messages.at(-1);
    if (last !== undefined && last.length + 1 + text.length <= longest) messages.push(`${messages.pop()}\n${text}`);
    else messages.push(text);
  }
  return messages;
}

/** A turn, a check, or the events of a command, as Markdown in as many chat messages as it takes. Users' text stays text. */
export const formatChatMessages = (result: Shown, caster?: string): string[] =>
  packed(linesOf(result, caster), LONGEST_MESSAGE);

/** The same as one message, whose last line says how much did not fit. */
export function formatChat(result: Shown, caster?: string): string {
  const lines = linesOf(result, caster);
  const whole = lines.join('\n');
  if (whole.length <= LONGEST_MESSAGE) return whole;
  const [first, ...rest] = packed(lines, LONGEST_MESSAGE - ROOM_FOR_LAST_LINE);
  return `${first}\n… and ${counted(rest.join('\n').split('\n').length, 'more line')}.`;
}
