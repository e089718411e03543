import { ifKnown } from '../../base/errors.ts';
import { SOURCES } from '../../base/game.ts';
import { findName } from '../../base/names.ts';
import { capitalized } from '../../base/text.ts';
import { NUMBERS } from '../../base/values.ts';
import type { RuleSet } from '../../index.ts';
import { SAVE_VALUES } from '../../rules/checks/values.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import { factsInUse } from '../../rules/in-use.ts';
import { type Casting, type CastingInput, readCasting } from '../../turn/casting.ts';
import { counterRange } from '../../turn/input/own-ranges.ts';
import type { RoundInput } from '../../turn/input/round.ts';
import { usualFacts } from '../../turn/input/set.ts';
import { SOURCE_WORDS } from '../../wording/campaign.ts';
import { valueWords } from '../../wording/formula.ts';
import '../styles/casting-form.css';
import { type Counts, type WhatCounts, whatCounts } from '../../turn/input/what-counts.ts';
import {
  answered,
  BonusFields,
  bonusLabel,
  casterInput,
  roundInput,
  rulesFor,
  spellInput,
  spellLevelIn,
  UPSETS,
  UpsetFields,
} from './casting-fields.tsx';
import { type Bound, Tick, type Values } from './form.tsx';
import { choiceFields, counterField, type OwnField, setInput } from './own-fields.tsx';

const scoreFields = ({ own }: ClassRules): OwnField[] =>
  own.scores.map(({ name, label, usual, ...limits }) => ({
    name: `set.${name}`,
    sets: name,
    label,
    plainLabel: label,
    limits,
    usual,
  }));

/** What the rules would read from a sheet, and these forms have none. */
const factFields = (rules: ClassRules): OwnField[] =>
  factsInUse(rules).map((name) => {
    const plainLabel = capitalized(valueWords(name));
    const field = { name: `set.${name}`, sets: name, plainLabel };
    return SAVE_VALUES.has(name)
      ? { ...field, fact: 'save', label: plainLabel, limits: NUMBERS.save, usual: undefined, hint: 'by level' }
      : {
          ...field,
          fact: 'knowing',
          label: `${plainLabel} (1 is yes)`,
          limits: { min: 0, max: 1 },
          usual: usualFacts(rules)[name],
        };
  });

/** A counter that is kept for each spell or level has a field for each, so a change of spell shows its own. */
function counterFields(rules: ClassRules, values: Values, casting: Casting | undefined): OwnField[] {
  // A spell and its reversed form share a counter.
  const spell = casting?.spell?.reverseOf ?? casting?.spellName ?? values.spell?.trim();
  const level = spellLevelIn(values, rules);
  return rules.own.counters.map((counter) => {
    const { name, label, per, start } = counter;
    const of = per === 'spell' ? spell : per === 'spell-level' ? level?.toString() : undefined;
    return {
      name: counterField(name, of),
      sets: name,
      label: of ? `${label}, ${per === 'spell' ? '' : 'level '}${of}` : label,
      plainLabel: label,
      per,
      ...counterRange(counter, casting),
      hint: start.written,
    };
  });
}

/** A form about one casting, with no campaign behind it, as one rule set reads it. */
export interface CastingForm {
  readonly rules: ClassRules;
  readonly counts: Counts;
  /** Only the answers that count. */
  readonly values: Values;
  readonly own: readonly OwnField[];
  readonly casting: Omit<CastingInput, 'rules'>;
  readonly round: RoundInput;
}

/** `also` names fields that count for the screen's own reasons. */
export function readForm(all: Values, set: RuleSet, parts?: WhatCounts, also: readonly string[] = []): CastingForm {
  const rules = rulesFor(set, all);
  const counts = new Set([...whatCounts(rules, parts), ...also]);
  const values = answered(all, [...counts]) as Values;
  const input = { ...casterInput(values, rules), ...spellInput(values, rules) };
  // Each kind of a rule file's own values can read those before it.
  const own = [...scoreFields(rules).filter(({ name }) => counts.has(name)), ...factFields(rules)];
  const soFar = () => ifKnown(() => readCasting({ ...input, rules: set, set: setInput(all, own) }));
  if (rules.own.counters.length > 0) own.push(...counterFields(rules, values, soFar()));
  if (rules.own.choices.length > 0) own.push(...choiceFields(rules, soFar()));
  const ownNames = own.map(({ name }) => name);
  return {
    rules,
    counts,
    values: { ...values, ...(answered(all, ownNames) as Values) },
    own,
    casting: { ...input, ...(own.length > 0 && { set: setInput(all, own) }) },
    round: roundInput(values),
  };
}

export const DELAYED = "Last round's delayed spell";

/** Each of the rarer answers that counts, with its words. */
export function extrasOf({ values, rules }: CastingForm): [name: string, words: string][] {
  const { source = 'memory', bonus = '', ownBlood } = values;
  const from = findName(source, SOURCES);
  const extras: [string, string | false][] = [
    ['source', from !== 'memory' && `From ${from ? SOURCE_WORDS[from] : source}`],
    ...[...rules.bonuses.keys()].map((name): [string, string] => [`with.${name}`, bonusLabel(name, rules)]),
    ['bonus', `Bonus ${/^\d/.test(bonus) ? '+' : ''}${bonus}`],
    ['ownBlood', `${ownBlood} hp of own blood`],
    ['uncertain', 'Uncertain'],
    ...Object.entries(UPSETS),
    ['delayed', DELAYED],
  ];
  return extras.flatMap(([name, words]) => (words && values[name] && values[name] !== '0' ? [[name, words]] : []));
}

/** The rarer fields, folded away. Those that count stay in sight, and a tap takes one off. */
export function Extras({ form, of }: { form: Bound; of: CastingForm }) {
  const { rules, counts } = of;
  return (
    <div class="extras">
      <details>
        <summary>{counts.has('bonus') ? 'Scrolls, bonuses and the rest' : 'Scrolls and the rest'}</summary>
        <div class="fields">
          <BonusFields form={form} rules={rules} counts={counts} />
          <div class="ticks">
            <UpsetFields form={form} counts={counts} />
            {counts.has('delayed') && <Tick form={form} name="delayed" label={DELAYED} />}
          </div>
        </div>
      </details>
      <div class="picks">
        {extrasOf(of)
          .filter(([name]) => counts.has(name))
          .map(([name, words]) => (
            <button key={name} type="button" aria-label={`Take off: ${words}`} onClick={() => form.set({ [name]: '' })}>
              {capitalized(words)} <span aria-hidden="true">×</span>
            </button>
          ))}
      </div>
    </div>
  );
}
