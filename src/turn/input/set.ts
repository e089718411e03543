import { fail } from '../../base/errors.ts';
import { findName, unknownName } from '../../base/names.ts';
import { fold, quote } from '../../base/text.ts';
import { NUMBERS, type OneOrMore, readList, readNumber, type Whole } from '../../base/values.ts';
import type { Scope } from '../../dice/evaluate.ts';
import { namesIn } from '../../dice/expression.ts';
import { KNOWING_VALUES, SAVE_VALUES } from '../../rules/checks/values.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import type { Counter, OwnChoice, OwnScore } from '../../rules/compile/own-values.ts';
import { factsInUse } from '../../rules/in-use.ts';

/** A rule file's own scores, choices and counters: by name, or as "power=2". */
export type SetInput = OneOrMore<string> | Readonly<Record<string, Whole | null | undefined>>;

/** One value that was given. A null clears it. */
export type Setting = { readonly name: string; readonly value: number | null } & (
  | { readonly kind: 'score' | 'choice' }
  /** `of` is the spell or the spell level, in "tries@2=1". */
  | { readonly kind: 'counter'; readonly counter: Counter; readonly of: string | undefined }
);

const where = { field: 'set' };

export function pairsIn(input: SetInput): [string, unknown][] {
  if (typeof input === 'object' && input !== null && !Array.isArray(input))
    return Object.entries(input).filter(([, value]) => value !== undefined);
  return readList<unknown>(input, 'set').map((pair) => {
    const [, name, value] = (typeof pair === 'string' && pair.match(/^([^=]+)=([^=]*)$/)) || [];
    return name ? [name, value] : fail('bad-value', `Write ${quote(pair)} as NAME=N, such as power=2.`, where);
  });
}

const partsOf = (written: string) => written.split(/@(.*)/s).map((part) => part.trim());

/** The score, choice or counter that is meant, by its name or else its label. */
export function findOwn(written: string, { own }: ClassRules): OwnScore | Counter | OwnChoice | undefined {
  const [called = ''] = partsOf(written);
  const all = [...own.scores, ...own.counters, ...own.choices];
  return all.find(({ name }) => findName(called, [name])) ?? all.find(({ label }) => fold(label) === fold(called));
}

export function readSettings(input: SetInput | undefined, rules: ClassRules): Setting[] {
  const { own } = rules;
  const pairs = pairsIn(input ?? []);
  if (pairs.length > 0 && own.names.length === 0)
    fail(
      'bad-value',
      `These rules have no score, choice or counter of their own, so ${quote(pairs[0]?.[0])} cannot be set.`,
      where,
    );
  const seen = new Set<string>();
  return pairs.map(([written, typed]): Setting => {
    const [called = '', of] = partsOf(written);
    const name = findOwn(written, rules)?.name ?? unknownName(called, own.names, 'score, choice or counter', where);
    if (seen.has(`${name} ${of}`)) fail('bad-value', `${quote(written)} is set twice. Give it once.`, where);
    seen.add(`${name} ${of}`);
    const [score, counter] = [
      own.scores.find((each) => each.name === name),
      own.counters.find((each) => each.name === name),
    ];
    if (of !== undefined && (counter?.per ?? 'caster') === 'caster')
      fail('bad-value', `${quote(name)} is not kept for each spell or level, so leave out ${quote(`@${of}`)}.`, where);
    const value =
      typed === null || String(typed).toLowerCase() === 'none'
        ? null
        : readNumber(typed, score ?? { ...NUMBERS.counter, label: name });
    return counter ? { kind: 'counter', name, value, counter, of } : { kind: score ? 'score' : 'choice', name, value };
  });
}

/** What is set for each of several spells: "tries@Sleep=2" or "tries@1=2" is for that spell or level alone. */
export function settingsBySpell(
  input: SetInput | undefined,
  spells: readonly { readonly name: string; readonly level: number }[],
  rules: ClassRules,
): Record<string, number | null>[] {
  const { facts, rest } = factsApart(input, rules);
  const settings = readSettings(rest, rules);
  const all = spells.map(
    (): Record<string, number | null> => ({
      ...facts,
      ...Object.fromEntries(
        settings.filter((each) => !('of' in each && each.of)).map(({ name, value }) => [name, value]),
      ),
    }),
  );
  for (const setting of settings) {
    if (setting.kind !== 'counter' || !setting.of) continue;
    const { of, counter, name, value } = setting;
    const meant = fold(rules.catalogue.find(of)?.name ?? of);
    const fitting = all.filter(
      (_, i) => fold(String(spells[i]?.[counter.per === 'spell' ? 'name' : 'level'])) === meant,
    );
    if (fitting.length === 0) fail('bad-value', `${quote(`${name}@${of}`)} fits none of these spells.`, where);
    for (const values of fitting) values[name] = value;
  }
  return all;
}

/** With no sheet to read, a spell is known, and is memorized or in a book only if nothing else could be cast. */
export function usualFacts(rules: ClassRules): Record<string, number> {
  const required = rules.requires ? namesIn(rules.requires) : [];
  const asked = KNOWING_VALUES.filter((name) => factsInUse(rules).includes(name));
  return Object.fromEntries(asked.map((name) => [name, +(name === 'known' || required.includes(name))]));
}

/** What `set` gives of the caster's facts, such as "memorized=1", and the rest of it. */
export function factsApart(
  input: SetInput | undefined,
  rules: ClassRules,
): { facts: Record<string, number>; rest: SetInput | undefined } {
  const facts: Record<string, number> = {};
  if (input === undefined || factsInUse(rules).length === 0) return { facts, rest: input };
  const rest = pairsIn(input).flatMap(([typed, value]) => {
    const label = findName(typed, factsInUse(rules));
    if (!label) return `${typed}=${value ?? 'none'}`;
    facts[label] = readNumber(value, { ...(SAVE_VALUES.has(label) ? NUMBERS.save : { min: 0, max: 1 }), label });
    return [];
  });
  return { facts, rest };
}

/** For one casting, whose counters are those of its own spell and level. */
export function ownValuesFor(
  input: SetInput | undefined,
  rules: ClassRules,
): Record<'own' | 'wanted' | 'facts', Scope> {
  const own = Object.fromEntries(rules.own.scores.map(({ name, usual }) => [name, usual]));
  const wanted: Record<string, number> = {};
  const { facts, rest } = factsApart(input, rules);
  for (const setting of readSettings(rest, rules)) {
    if (setting.kind === 'counter' && setting.of !== undefined)
      fail(
        'bad-value',
        `For one casting, write ${quote(setting.name)} with no "@": it is the counter of that spell.`,
        where,
      );
    if (setting.value !== null) (setting.kind === 'choice' ? wanted : own)[setting.name] = setting.value;
  }
  return { own, wanted, facts: { ...usualFacts(rules), ...facts } };
}
