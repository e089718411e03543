import { ifKnown } from '../../base/errors.ts';
import { oncePerText } from '../../base/memo.ts';
import { isPacked } from '../../formats/rule-link.ts';
import type { RuleSet } from '../../index.ts';
import { RULE_SET_NAMES } from '../../index.ts';
import { storedRules } from '../../rules/rule-set.ts';
import { playAlike } from '../../rules/shipped/true-name.ts';
import type { Choices } from '../parts/form.tsx';
import { rules as inForce } from '../state/campaign.ts';
import { ownSets } from '../state/own-files.ts';
import { referenceTo, rulesAt } from '../state/rule-sets.ts';

// A form names the rules in force and one's own files by what they are, so that it follows changes to them.
// Any other choice is a reference, as a link holds it.

export const IN_FORCE = 'in-force';

const ownChoices = () => ownSets().map((own) => ({ ...own, choice: `own:${own.id}` }));

const isOurs = (choice: string) => choice === IN_FORCE || choice.startsWith('own:');

/** A file of one's own that is gone, or has a fault for now, gives way to the rules in force. */
export const usable = (choice: string): string =>
  choice.startsWith('own:') && !ownChoices().some((own) => own.choice === choice) ? IN_FORCE : choice;

/** Reading a rule file is too slow to do at every tap. */
const read = oncePerText(rulesAt);

export function rulesChosen(choice: string): RuleSet {
  if (isOurs(choice)) return ownChoices().find((own) => own.choice === choice)?.rules ?? inForce.value;
  return read(choice);
}

export const referenceFor = (choice: string): string => (isOurs(choice) ? referenceTo(rulesChosen(choice)) : choice);

export function choiceFor(reference: string): string {
  const ours = [IN_FORCE, ...(isPacked(reference) ? ownChoices().map(({ choice }) => choice) : [])];
  return ours.find((choice) => referenceFor(choice) === reference) ?? reference;
}

/** What there is to choose besides the shipped sets. `others` must be among it, such as those that came with a link. */
export function ruleChoices(others: readonly string[]): { first: Choices; own: Choices } {
  const linked = [...new Set(others)].filter((choice) => choice && !isOurs(choice) && !RULE_SET_NAMES.includes(choice));
  return {
    first: [
      [IN_FORCE, `${inForce.value.name} (in force)`],
      ...linked.map(
        (choice) => [choice, `${ifKnown(() => rulesChosen(choice).name) ?? 'unknown'} (from a link)`] as const,
      ),
    ],
    own: ownChoices().map(({ choice, label }) => [choice, `${label} (yours)`]),
  };
}

/** The set to show beside `rules`: none if it plays the same, and never one of the same name. */
export function besideOf(rules: RuleSet, versus: RuleSet | undefined): RuleSet | undefined {
  if (!versus || playAlike(rules, versus)) return undefined;
  return versus.name === rules.name ? storedRules({ ...versus.data, name: `the other ${versus.name}` }) : versus;
}
