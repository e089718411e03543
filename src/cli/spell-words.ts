import type { ClassRules } from '../rules/class-rules.ts';

const LONGEST_SPELL = 6;

/** Spells typed as arguments, with or without quotation marks: `magic missile sleep x2`, or with commas between. */
export function spellsIn(args: readonly string[], { catalogue }: ClassRules): string[] {
  if (args.some((arg) => arg.endsWith(',')))
    return args
      .join(' ')
      .split(',')
      .filter((part) => part.trim());
  const spells: string[] = [];
  for (let at = 0; at < args.length; ) {
    let length = Math.min(LONGEST_SPELL, args.length - at);
    const isOneName = (words: readonly string[]) =>
      !words.some((word) => word.includes(' ')) && catalogue.find(words.join(' '));
    while (length > 1 && !isOneName(args.slice(at, at + length))) length--;
    if (/^[x×]\d+$/i.test(args[at + length] ?? '')) length++;
    spells.push(args.slice(at, at + length).join(' '));
    at += length;
  }
  return spells;
}
