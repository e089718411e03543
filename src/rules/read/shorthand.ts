import { findName } from '../../base/names.ts';
import { rangeEnds } from '../../base/range.ts';
import { fold, plainDashes } from '../../base/text.ts';
import { type Path, splitAtClass } from './data.ts';

// What people write in place of the format's own words: read where it has one meaning, and explained where it has not.

const SYNONYMS = new Map([
  ['referee', 'never'],
  ['free', 'keep'],
  ['kept', 'keep'],
  ['spent', 'spend'],
  ['level', 'spell-level'],
  ['spelllevel', 'level'],
  ['allmagic', 'all'],
]);

export const synonymOf = (word: string): string | undefined => SYNONYMS.get(fold(word));

/** The long form of `strain: 1`, `strain: 0-10`, `power: 1-4`, `also: curse` or a spell's result in words. */
export function longhandFor(value: unknown, path: Path): object | undefined {
  if ((typeof value !== 'string' && typeof value !== 'number') || ['', 'none'].includes(fold(String(value))))
    return undefined;
  const [, [section, ...rest]] = splitAtClass(path);
  const inOutcome = section === 'outcomes' ? rest.slice(1) : section === 'always' ? rest : [];
  if (inOutcome[0] === 'also' && inOutcome.length === 1) return [value];
  if (inOutcome[0] === 'also' && inOutcome.length === 2) return { outcome: value };
  if (section === 'spells' && rest.length > 2 && rest.at(-2) === 'results')
    return { amount: String(value).replace(/\.$/, '') };
  if (rest.length !== 1) return undefined;
  const [min, max] = rangeEnds(plainDashes(String(value)).replace(/^([01])-(?=[a-z])/i, '$1 to '));
  const isRange = min && max && min !== max;
  if (section === 'counters')
    return isRange && !(Number(min) > Number(max)) ? { start: min, min, max } : { start: value };
  return (section === 'choices' || section === 'scores') && isRange ? { min, max } : undefined;
}

export const COMMA = ' Inside { }, put quotation marks around text that has a comma.';
export const CONDITION = ' For what happens only sometimes, write "also: [{ if: CONDITION, outcome: NAME }]".';

/** Advice on a value that could not be read, or nothing. */
export function hintFor(value: unknown, path: Path): string {
  const [, [section, ...rest]] = splitAtClass(path);
  const key = rest.at(-1);
  if (key === 'cost' || section === 'costs') {
    if (findName(value, ['slot', 'slots', 'copy', 'point', 'points']))
      return ' "spend" spends whatever the "resource" is: memorized, slots or points. "points: 2" sets another price.';
    return /\d|hp/i.test(String(value))
      ? ' For an amount, write "hp: 1d4", "points: 2" or "change: { NAME: -1 }".'
      : '';
  }
  if (
    section === 'lists' &&
    typeof value === 'object' &&
    Object.keys(value ?? {}).some((each) => findName(each, ['text', 'hp', 'lock', 'change', 'outcome']))
  )
    return ' An entry is only words. For entries that cost something, make the list a check, with an outcome for each row.';
  if (section === 'choices' && rest.length === 1) return ' Or give its range, such as 1-4, or 0-1 for no or yes.';
  if (key === 'roll' && Array.isArray(value))
    return ' To roll on a second list, give it to another outcome, and name that under "also".';
  return !value && (section === 'lists' || String(key).endsWith(')')) ? COMMA : '';
}

/** What other games call a number that we know. Spelling alone would suggest some other name. */
const OUR_NAMES = [
  [/unknown name "(tier|circle|order|sl|spell|spelltier|spellrank|spellcircle)"/i, 'spellLevel'],
  [/unknown name "(cl|lvl|casterlevel|characterlevel|classlevel)"/i, 'level'],
] as const;

/** A fault in a formula, with where to put a name that the file has yet to give. */
export function withAdvice(message: string, path: Path): string {
  const [, [section]] = splitAtClass(path);
  if (section === 'spells') return message;
  const ours = OUR_NAMES.find(([theirs]) => theirs.test(message))?.[1];
  if (ours) return message.replace(/(unknown name "\w+"\.).*/s, `$1 Did you mean "${ours}"?`);
  if (message.includes('Did you mean')) return message;
  if (/unknown name "(doubles|triples)"/i.test(message)) return `${message} For doubles, write "alike >= 2".`;
  if (/unknown name "(odd|even)"/i.test(message)) return `${message} For an even roll, write "if: natural mod 2 = 0".`;
  if (/or table "if"/i.test(message)) return `${message} A condition counts as 1 or 0, as in "1 + 2 * (level > 3)".`;
  if (message.includes(': unknown function or table')) return `${message} A table of your own goes under "tables".`;
  return message.includes(': unknown name')
    ? `${message} A number of your own goes under "scores", "counters" or "choices".`
    : message;
}
