import { fail } from '../../base/errors.ts';
import { readList } from '../../base/values.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import { finderFor, type SpellCopies } from './list.ts';
import { wordsApart } from './parts.ts';

const COUNT_AFTER = /^([x×]\d+|\(.*\))$/i;
const COUNT_BEFORE = /^\d+[x×]?$/i;
const PUNCTUATED = /[,;:/]$|^(and|[&+])$/i;

/** Bare words, which only the catalogue can part: `magic missile sleep x2`. */
function unquoted(words: readonly string[], rules: ClassRules, own: readonly SpellCopies[]): string[] {
  if (words.some((word) => PUNCTUATED.test(word))) return [words.join(' ')];
  const find = finderFor(rules, own);
  const mentions = wordsApart(words, find);
  const isStray = (place: number) => {
    const mention = mentions[place];
    return mention !== undefined && !find(mention.name) && !/[,;/\d]/.test(mention.text);
  };
  const strays = mentions.filter((_, place) => isStray(place) && (isStray(place - 1) || isStray(place + 1)));
  if (strays.length > 0) {
    const names = strays.map(({ text }) => text);
    const advice = `Write "${names.join(' ')}" in quotation marks, or put commas between all the spells.`;
    fail('bad-value', `${names.join(' ')} is not in the catalogue, and may be one spell or several. ${advice}`);
  }
  return mentions.map(({ text }) => text);
}

/** Arguments as listings for `readSpellList`. The shell has taken the quotation marks, but a space shows where they were. */
export function spellsIn(args: readonly string[], rules: ClassRules, own: readonly SpellCopies[] = []): string[] {
  const runs: string[][] = [];
  for (const arg of readList(args, 'spells')) {
    const run = runs.at(-1);
    if (run && !arg.includes(' ') && !run[0]?.includes(' ')) run.push(arg);
    else runs.push([arg]);
  }
  const listings: string[] = [];
  for (const listing of runs.flatMap((run) => (run.length > 1 ? unquoted(run, rules, own) : run))) {
    const last = listings.at(-1);
    if (last && (COUNT_AFTER.test(listing) || COUNT_BEFORE.test(last) || last.endsWith(':')))
      listings.push(`${listings.pop()} ${listing}`);
    else listings.push(listing);
  }
  return listings;
}

export const refuseOneLevel = (): never =>
  fail('bad-value', 'One spell level cannot serve several spells. Leave it out, or write "Web (level 3)".', {
    field: 'spellLevel',
  });
