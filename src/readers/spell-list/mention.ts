// The grammar of one spell in a typed list. What its name means is settled in list.ts.

/** Looks a name up among the spells that the writer may mean. */
export type FindSpell = (
  name: string,
) => { readonly name: string; readonly level: number; readonly reverseOf?: string } | undefined;

/** One spell as it was written. */
export interface Mention {
  readonly text: string;
  name: string;
  level?: string;
  copies?: string;
  /** The bare number in "Sleep (2)", which may be either of those. */
  figure?: string;
  /** How many copies are marked as cast. Empty means all. */
  spent?: string;
  /** As `spent`, for scrolls that are marked as damaged. */
  damaged?: string;
  /** The level that it is listed under. */
  heading?: number;
  /** Other words in brackets, after a name that we know. */
  remark?: string;
}

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];
export const LEVEL = `(?:(?:spell )?(?:level|lvl|lv|l)\\.? ?(\\d+)|level (${COUNTS.join('|')})|(\\d+(?=st|nd|rd|th)|${ORDINALS.join('|')})(?:st|nd|rd|th)?(?:[ -](?:level|lvl))?)`;
const TIMES = '(?:[x×*] ?(\\d+)|(\\d+) ?(?:[x×]|copies|times)|(twice))';

const pattern = (source: string) => new RegExp(source, 'i');
/** Old Foundry packs number their spells: "C1.1r Cause Light Wounds". */
const PACK_NUMBER = /^[A-Z]{1,3} ?(\d)\.\d+ ?r? /;
const QUOTED = /^(?:"((?:[^"]|"")+)"|“([^”]+)”|\[([^\]]+)\])$/;

type Detail = 'level' | 'copies' | 'figure' | 'spent' | 'damaged';

const IN_BRACKETS: readonly [Detail, RegExp][] = [
  ['level', pattern(`^${LEVEL}$`)],
  ['copies', pattern(`^${TIMES}$`)],
  ['figure', /^(\d+)$/],
  ['spent', /^(?:(\d+) )?(?:cast|used|spent)$/i],
  ['damaged', /^(?:(\d+) )?damaged$/i],
];

const BESIDE: readonly [Detail, RegExp][] = [
  ['level', pattern(`(?: -)? (?=\\d|l)${LEVEL}$`)],
  ['copies', pattern(`(?: -)?(?: |(?=[×*]))${TIMES}$`)],
  ['copies', pattern(`^(?:(\\d+) ?(?:x |[×*] ?)|x(\\d+) |(\\d{1,2}) )`)],
];

/** These could be part of a homebrew name, so they count only beside a name that we know. */
const BESIDE_KNOWN: readonly [Detail, RegExp][] = [
  ['copies', pattern(`x(\\d+)$|^(\\d+)x|^(${COUNTS.join('|')}) `)],
  ['level', pattern(`^${LEVEL} `)],
  ['figure', / (\d+)$/],
];

export function numberIn(found: RegExpMatchArray): string {
  const word = found.slice(1).find(Boolean)?.toLowerCase() ?? '';
  return word === 'twice' ? '2' : String(COUNTS.indexOf(word) + 1 || ORDINALS.indexOf(word) + 1 || word);
}

const unquoted = (text: string) => text.match(QUOTED)?.slice(1).find(Boolean)?.replaceAll('""', '"');

export const withoutPackNumber = (name: string): string => name.replace(PACK_NUMBER, '');

/** Takes one detail off either end of the name, and says whether there was one. */
function peel(mention: Mention, remarks: string[], find: FindSpell): boolean {
  const { name } = mention;
  const [brackets, inside = ''] = name.match(/ ?[([]([^()[\]]{1,60})[)\]]$/) ?? [];
  if (brackets && brackets !== name) {
    const details = inside.split(/ ?[,;] ?/).map((part) => {
      const [detail, form] = IN_BRACKETS.find(([, each]) => each.test(part.trim())) ?? [];
      return detail && form && !(detail in mention) ? [detail, numberIn(part.trim().match(form) ?? [''])] : [];
    });
    if (details.every(({ length }) => length > 0)) Object.assign(mention, Object.fromEntries(details));
    else remarks.unshift(brackets);
    mention.name = name.slice(0, -brackets.length);
    return true;
  }
  const isCounted = 'copies' in mention || 'figure' in mention;
  const sure = BESIDE_KNOWN.filter(([, form]) => form.test(name) && find(name.replace(form, '')));
  for (const [detail, form] of [...BESIDE, ...sure]) {
    const found = name.match(form);
    if (!found || (detail === 'level' ? 'level' in mention : isCounted)) continue;
    Object.assign(mention, { [detail]: numberIn(found), name: name.replace(form, '') });
    return true;
  }
  return false;
}

/** Parts a spell's name from its count, level and remarks, which may come in any order. */
export function takeApart(text: string, find: FindSpell): Mention {
  const struck = text.match(/^~~(.+)~~$/)?.[1];
  const mention: Mention = { text, name: struck ?? unquoted(text) ?? text, ...(struck && { spent: '' }) };
  const packLevel = mention.name.match(PACK_NUMBER)?.[1];
  if (packLevel) Object.assign(mention, { heading: Number(packLevel), name: withoutPackNumber(mention.name) });
  const remarks: string[] = [];
  // A name in square brackets is taken as it stands.
  const isWhole = () => find(mention.name) || QUOTED.test(mention.name) || text === `[${mention.name}]`;
  while (remarks.length < 3 && !isWhole() && peel(mention, remarks, find));
  mention.name = unquoted(mention.name) ?? mention.name;
  if (remarks.length === 0) return mention;
  const whole = mention.name + remarks.join('');
  return find(mention.name) && !find(whole) ? { ...mention, remark: remarks.join('') } : { ...mention, name: whole };
}
