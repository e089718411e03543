import { listed } from '../base/text.ts';
import { wordRounds } from '../base/time.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { partsInUse } from '../rules/in-use.ts';
import { findOffer, offersFor } from '../turn/asking/choosing.ts';

// What a question of odds takes for granted under a rule file.

/** `choose` is what the player was said to take. */
export function offersTaken(rules: ClassRules, choose: readonly string[] = []): string[] {
  return [...partsInUse(rules).outcomes, rules.always]
    .filter((rule) => rule.choose.length > 0)
    .map((rule) => {
      const offers = offersFor(rule.choose, rules);
      const said = choose.map((typed) => findOffer(typed, offers)).find(Boolean);
      const { label } = offers.find(({ name }) => name === (said ?? rule.choose[0])) ?? {};
      const all = listed(offers.map((offer) => offer.label));
      return `Offered ${all}, the player ${said ? `takes ${label}` : `is assumed to take the first, ${label}`}.`;
    });
}

/** `rounds` is how many are asked about, under attack. */
export function castingTimeNotes(takes: number, rounds?: number): string[] {
  if (takes <= 1) return [];
  if (rounds === undefined) return ["These are the odds of a long casting's last round, if nothing stops it before."];
  const time = `The casting takes ${wordRounds(takes)}`;
  return [
    takes > rounds
      ? `${time}, which is longer than the ${wordRounds(rounds)} asked about.`
      : `${time}, and a hit in any of them counts.`,
  ];
}

export const givenConditionNotes = (rules: ClassRules): string[] =>
  [...partsInUse(rules).outcomes, rules.always].some(({ gives }) => gives)
    ? ['A failure that gives the caster a condition ends the attempts. What such a condition does is not counted.']
    : [];
