import { listed } from '../base/text.ts';
import { OPTION_NAMES } from '../rules/options.ts';
import { type RuleSet, type Rules, readRules, storedRules } from '../rules/rule-set.ts';
import { byClass } from './by-class.ts';
import { optionMeaning, optionTitle } from './options.ts';
import { type Fact, factsOf } from './rule-facts.ts';

/** One way in which a rule set differs from another. */
export interface Difference {
  readonly topic: string;
  readonly says: string;
}

const MOST_CHARACTERS = 240;

function some(phrases: readonly string[]): string {
  const shown = phrases.filter((_, i) => phrases.slice(0, i).join().length < MOST_CHARACTERS);
  const rest = phrases.length - shown.length;
  return [...shown, ...(rest > 0 ? [`and ${rest} more`] : [])].join('; ');
}

function contrast(fresh: Fact | undefined, old: Fact | undefined): string | undefined {
  const [now = [], was = []] = [fresh?.phrases, old?.phrases];
  if (now.join('\n') === was.join('\n')) return undefined;
  if (now.length === 0) return 'Gone.';
  if (was.length === 0) return `New: ${some(now)}.`;
  const [added, dropped] = [now.filter((each) => !was.includes(each)), was.filter((each) => !now.includes(each))];
  const isReordered =
    now.filter((each) => was.includes(each)).join() !== was.filter((each) => now.includes(each)).join();
  const sentences = [
    added.length > 0 && `${dropped.length > 0 ? 'Now' : 'Added'}: ${some(added)}.`,
    dropped.length > 0 && `${added.length > 0 ? 'Was' : 'Dropped'}: ${some(dropped)}.`,
    fresh?.isOrdered && isReordered && `In a new order: ${some(now)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

function classDifferences(rules: RuleSet, parent: RuleSet, name: string): Difference[] {
  const like = parent.findClass(name) ?? parent.findClass(rules.of(name).base) ?? parent.of().class;
  const [fresh, old] = [factsOf(rules, name, rules.of(name)), factsOf(parent, like, rules.of(name))];
  return [...new Map([...fresh, ...old, ...fresh])].flatMap(([key, { topic }]) => {
    const says = contrast(fresh.get(key), old.get(key));
    return says ? { topic, says } : [];
  });
}

/** Every way in which these rules play otherwise than their parent. */
export function differences(set: Rules, from: Rules): Difference[] {
  const [rules, parent] = [readRules(set), readRules(from, 'from')];
  const switched = OPTION_NAMES.filter((name) => rules.options[name] !== parent.options[name]);
  // What follows from a switch is said once, by the switch.
  const alike = switched.length > 0 ? storedRules({ ...parent.data, options: rules.options }) : parent;
  const found = byClass([rules, parent], (name) => classDifferences(rules, alike, name));
  const whose = (classes: readonly string[]) => {
    const others = rules.classes.filter((name) => !classes.includes(name));
    if (others.length === 0) return '';
    return others.length < classes.length ? ` (not for the ${listed(others)})` : ` (${listed(classes, 'and')} only)`;
  };
  const cast = contrast({ topic: '', phrases: rules.classes }, { topic: '', phrases: parent.classes });
  return [
    ...switched.map((name) => ({ topic: optionTitle(name), says: optionMeaning(name, rules.options[name]) })),
    ...(cast ? [{ topic: 'Classes that cast', says: cast }] : []),
    ...found.map(({ said: { topic, says }, classes }) => ({ topic: topic + whose(classes), says })),
  ];
}

export const differenceLine = ({ topic, says }: Difference): string => `${topic}. ${says}`;
