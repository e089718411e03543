import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { orError } from '../../base/errors.ts';
import { clamp } from '../../base/range.ts';
import { listed } from '../../base/text.ts';
import { parseWhole } from '../../base/values.ts';
import {
  type Ask,
  type CastInput,
  cast,
  explain,
  type InterruptResult,
  interrupt,
  odds,
  oddsAndRisks,
  RolltocastError,
  type TurnResult,
} from '../../index.ts';
import { ClassField, DamageField, rulesFor, ScoreFields, SpellFields } from '../parts/casting-fields.tsx';
import { type CastingForm, Extras, readForm } from '../parts/casting-form.tsx';
import { DiceSwitch } from '../parts/dice-switch.tsx';
import { type Choices, useValues, type Values } from '../parts/form.tsx';
import { OwnFields } from '../parts/own-fields.tsx';
import { Stepper } from '../parts/stepper.tsx';
import { Switch } from '../parts/switch.tsx';
import { Result } from '../parts/verdict.tsx';
import { withReferee } from '../state/actions.tsx';
import { announcement } from '../state/announcement.ts';
import { attempt } from '../state/attempt.ts';
import { rules } from '../state/campaign.ts';
import { preference } from '../state/preferences.ts';

const remembered = preference('quick', 'mode=casting&level=5&int=16&con=14&rank=incantation&spell=Fireball&damage=10');

const MODES: Choices = [
  ['casting', 'Casting roll'],
  ['hit', 'When hit'],
  ['both', 'Both'],
];

/** Rules with only one of the two rolls leave nothing to choose. */
function partsFor(values: Values) {
  const own = rulesFor(rules.value, values);
  const hasBoth = Boolean(own.casting && own.whenHit);
  const mode = hasBoth ? values.mode : own.whenHit ? 'both' : 'casting';
  return { hasBoth, casting: mode !== 'hit', whenHit: mode !== 'casting' };
}

const read = (values: Values) => readForm(values, rules.value, partsFor(values));

/** The counters as a roll left them, and each choice brought within what is left. */
function carriedOn(values: Values, counters: NonNullable<TurnResult['counters']>): Values {
  const fieldFor = (counter: string) => read(values).own.find(({ sets }) => sets === counter)?.name;
  const next: Values = { ...values, ...Object.fromEntries(counters.map(({ name, to }) => [fieldFor(name), `${to}`])) };
  const limited = read(next).own.flatMap(({ name, limits }) => {
    const value = parseWhole(next[name] ?? '');
    return value === undefined || limits.min > limits.max ? [] : [[name, `${clamp(limits, value)}`]];
  });
  return { ...next, ...Object.fromEntries(limited) };
}

const countersSet = (values: Values, { rules: { own } }: CastingForm) =>
  Object.keys(values).filter(
    (key) => values[key] && own.counters.some(({ name }) => key.split('@')[0] === `set.${name}`),
  );

export function Screen() {
  const form = useValues(Object.fromEntries(new URLSearchParams(remembered.value)));
  const { values } = form;
  useLayoutEffect(() => remembered.set(String(new URLSearchParams(values))), [values]);
  const { hasBoth, casting } = partsFor(values);
  const asked = read(values);
  const input: CastInput = { rules: rules.value, ...asked.casting, ...asked.round };
  // The check alone is what a delayed spell faces.
  const chances = orError(() => odds(casting ? input : { ...input, delayed: true }));

  // A result belongs to the answers that it was rolled with, and goes when they change.
  const [result, setResult] = useState<TurnResult | InterruptResult>();
  const key = JSON.stringify([casting, asked.casting, asked.round]);
  useLayoutEffect(() => setResult(undefined), [key, rules.value]);
  const shown = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => result && shown.current?.scrollIntoView({ block: 'nearest' }), [result]);
  const counters = result && 'counters' in result ? result.counters : undefined;
  const toReset = countersSet(values, asked);

  // A score is typed into its field, where it stays in sight, and is not asked for in a dialog.
  const roll = (ask: Ask) =>
    (casting ? cast : interrupt)(input, { ask: (question) => (question.kind === 'score' ? undefined : ask(question)) });

  const submit = (event: Event) => {
    event.preventDefault();
    const fields = (event.currentTarget as HTMLFormElement).elements;
    const fault = chances instanceof RolltocastError && chances.code === 'missing-value' && chances.where.field;
    const blank = fault && (fields.namedItem(fault) ?? fields.namedItem(`set.${fault}`));
    if (blank instanceof HTMLElement) return blank.focus();
    attempt(async () => {
      const rolled = await withReferee(roll);
      const { label, headline, fate } = explain(rolled);
      announcement.value = `${label}. ${headline} ${fate}`;
      setResult(rolled);
    });
  };
  return (
    <form class="screen snug" onSubmit={submit}>
      <div class="toolbar">
        <h2>Quick roll</h2>
        <DiceSwitch />
      </div>
      <div class="split">
        <section class="panel">
          {hasBoth && (
            <Switch
              label="Which rule"
              value={values.mode ?? ''}
              onChoose={(mode) => form.set({ mode })}
              choices={MODES}
            />
          )}
          <div class="fields">
            <SpellFields form={form} rules={asked.rules} />
            <ClassField form={form} set={rules.value} />
            <ScoreFields form={form} rules={asked.rules} counts={asked.counts} />
            <OwnFields form={form} fields={asked.own} />
            {asked.counts.has('hp') && <Stepper form={form} name="hp" from={10} />}
            {asked.counts.has('damage') && <DamageField form={form} />}
            {toReset.length > 0 && (
              <button type="button" onClick={() => form.set(Object.fromEntries(toReset.map((name) => [name, ''])))}>
                Reset counters
              </button>
            )}
          </div>
          <Extras form={form} of={asked} />
        </section>
        <div ref={shown} class="outcome">
          {result ? (
            <Result result={result} />
          ) : (
            <p class="fine">
              This caster is remembered, but no roll is logged. The <a href="#rules">{rules.value.name} rules</a> are in
              force.
            </p>
          )}
        </div>
      </div>
      <div class="dock">
        <p class="owed" aria-live="polite">
          {chances instanceof RolltocastError
            ? chances.message
            : oddsAndRisks(chances, asked.rules).replace(/^Goes off/, casting ? '$&' : 'Passes the check')}
        </p>
        <div class="buttons">
          {counters && (
            <button type="button" class="carry" onClick={() => form.set(carriedOn(values, counters))}>
              Carry on with{' '}
              {listed(
                counters.map(({ label, to }) => `${label} at ${to}`),
                'and',
              )}
            </button>
          )}
          <button type="submit" class="primary">
            Roll
          </button>
        </div>
      </div>
    </form>
  );
}
