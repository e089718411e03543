import { orError } from '../../base/errors.ts';
import { titled } from '../../base/text.ts';
import { NUMBERS, readNumber } from '../../base/values.ts';
import { type Fraction, outcomeWords, percent, probability, RolltocastError, type RuleSet } from '../../index.ts';
import {
  chancesOf,
  changedOutcomes,
  hasChanged,
  type OddsChanges,
  type Trial,
  type TrialOdds,
} from '../../odds/changes.ts';
import { sampleCaster } from '../../turn/input/sample.ts';
import { type Bound, Problem, Select, useValues } from '../parts/form.tsx';
import { Stepper } from '../parts/stepper.tsx';
import { attempt } from '../state/attempt.ts';
import { goTo } from '../state/route.ts';
import { referenceTo } from '../state/rule-sets.ts';
import { useOdds } from '../state/use-odds.ts';

interface Sets {
  readonly rules: RuleSet;
  readonly parent: RuleSet;
}

export interface Previewed {
  readonly form: Bound;
  readonly changes: OddsChanges | undefined;
  readonly error: string | undefined;
  readonly working: boolean;
  /** There are no odds to show yet, or those shown have been out of date for a while. */
  readonly isWaiting: boolean;
}

export function usePreview(sets: Sets | undefined): Previewed {
  const form = useValues({ level: '5', spellLevel: '3', int: '13', damage: '0' });
  const number = (name: 'level' | 'spellLevel' | 'int' | 'damage') => readNumber(form.values[name], NUMBERS[name]);
  const trial = orError(
    (): Trial | undefined =>
      sets && {
        class: sets.rules.of(sets.rules.findClass(form.values.class)).class,
        level: number('level'),
        spellLevel: number('spellLevel'),
        score: number('int'),
        damage: number('damage'),
      },
  );
  const isBad = trial instanceof RolltocastError;
  const { found, working, isSlow } = useOdds(
    sets && !isBad ? { rules: sets.parent.data, versus: sets.rules.data, changes: trial } : undefined,
  );
  return {
    form,
    working,
    isWaiting: isSlow || (working && !found.changes),
    changes: isBad ? undefined : found.changes?.value,
    error: isBad ? trial.message : found.changes?.error,
  };
}

const trialWords = ({ level, class: name, spellLevel, score, damage, rank, own }: Trial) =>
  `A level ${level} ${name} with abilities of ${score} casts a level ${spellLevel} spell${own ? ` with ${own.label} at ${own.value}` : ''}${damage > 0 ? `, hit for ${damage}${rank ? ` (${titled(rank)} rank)` : ''}` : ''}`;

const wordsOf = (name: string, each: TrialOdds) =>
  outcomeWords(name, name in chancesOf(each).now ? each.after : each.before);

function ChanceLine({
  label,
  tone,
  was = '0',
  now = '0',
}: {
  label: string;
  tone: string;
  was?: Fraction;
  now?: Fraction;
}) {
  return (
    <tr class={was === now ? tone : `${tone} moved`}>
      <th scope="row">{label}</th>
      <td class="gauge">
        <i style={{ width: `${100 * probability(now)}%` }} />
      </td>
      <td>{percent(was, 1)}</td>
      <td>{was === now ? 'same' : percent(now, 1)}</td>
    </tr>
  );
}

function BeforeAndAfter({ of }: { of: TrialOdds }) {
  const { trial, before, after } = of;
  const { was, now } = chancesOf(of);
  return (
    <table class="before-after">
      <caption>{trialWords(trial)}.</caption>
      <thead>
        <tr>
          <td colSpan={2} />
          <th scope="col">Was</th>
          <th scope="col">Now</th>
        </tr>
      </thead>
      <tbody>
        {Object.keys({ ...now, ...was }).map((name) => (
          <ChanceLine key={name} {...wordsOf(name, of)} was={was[name]} now={now[name]} />
        ))}
      </tbody>
      <tfoot>
        <ChanceLine label="Goes off" tone="good" was={before.goesOff} now={after.goesOff} />
        <ChanceLine label="Spell wasted" tone="bad" was={before.losesSpell} now={after.losesSpell} />
      </tfoot>
    </table>
  );
}

/** The castings to show: those that changed or, with none, the one asked about. */
function shownOf({ asked, others }: OddsChanges): [TrialOdds, ...TrialOdds[]] {
  const [first, ...rest] = others;
  return first && !hasChanged(asked) ? [first, ...rest, asked] : [asked, ...others];
}

const WAITING = 'Working out the odds…';

/** The greatest change, in one line. */
export function Glance({ previewed, onMore }: { previewed: Previewed; onMore: () => void }) {
  const { changes, error, isWaiting } = previewed;
  if (!changes || isWaiting) return <p class="glance">{isWaiting ? WAITING : error}</p>;
  const [first] = shownOf(changes);
  const { trial, before, after } = first;
  const { was, now } = chancesOf(first);
  const moves = changedOutcomes(first)
    .slice(0, 2)
    .map((name) => `${wordsOf(name, first).label} ${percent(was[name] ?? '0')} → ${percent(now[name] ?? '0')}`);
  const wasted =
    before.losesSpell !== after.losesSpell &&
    `Spell wasted ${percent(before.losesSpell)} → ${percent(after.losesSpell)}`;
  const goesOff = `Goes off ${before.goesOff === after.goesOff ? '' : `${percent(before.goesOff)} → `}${percent(after.goesOff)}`;
  return (
    <div class="glance">
      <div class="spread" aria-hidden="true">
        {Object.entries(after.odds).map(([name, chance = '0']) => (
          <i key={name} class={outcomeWords(name, after).tone} style={{ flexGrow: probability(chance) }} />
        ))}
      </div>
      <p>
        <b>{moves.join(', ') || wasted || goesOff}</b>{' '}
        <small>
          {trial.class} {trial.level}, spell level {trial.spellLevel}
          {trial.own && `, ${trial.own.label} ${trial.own.value}`}
          {trial.damage > 0 && `, hit for ${trial.damage}`}
        </small>
      </p>
      <button type="button" class="link" onClick={onMore}>
        See all
      </button>
    </div>
  );
}

export function Preview({
  rules,
  parent,
  previewed: { form, changes, error, isWaiting },
}: Sets & { previewed: Previewed }) {
  const shown = changes ? shownOf(changes) : [];
  function compare() {
    const { trial } = shown[0] as TrialOdds;
    const { set: _, ...caster } = sampleCaster(rules.of(trial.class), trial.level, trial.score);
    const question = {
      ...caster,
      ...(trial.own && { [`set.${trial.own.name}`]: trial.own.value }),
      spellLevel: trial.spellLevel,
      rules: referenceTo(parent),
      versus: referenceTo(rules),
      open: 'grid',
      // A change may show only in a caster who is hit.
      ...(trial.damage > 0 && { damage: trial.damage, hp: Number(caster.hp) + trial.damage, rank: trial.rank }),
    };
    goTo(`#odds?${new URLSearchParams(Object.entries(question).map(([key, value]) => [key, String(value ?? '')]))}`);
  }
  return (
    <section class="panel" aria-label="The odds">
      <h3>The odds, beside {parent.name}</h3>
      <Problem message={error} />
      {isWaiting && !changes && <p class="fine">{WAITING}</p>}
      <div class={isWaiting ? 'compared stale' : 'compared'}>
        {changes && !shown.some(hasChanged) && (
          <p class="fine">The odds of one casting are the same for every caster that was tried.</p>
        )}
        {shown.map((each) => (
          <BeforeAndAfter key={JSON.stringify(each.trial)} of={each} />
        ))}
      </div>
      <details>
        <summary>Try another caster</summary>
        <div class="fields">
          <Select form={form} name="class" label="Class" choices={rules.classes.map((name) => [name, name])} wide />
          <Stepper form={form} name="level" />
          <Stepper form={form} name="spellLevel" />
          <Stepper form={form} name="int" label="Each ability" />
          <Stepper form={form} name="damage" label="Hit for" />
        </div>
      </details>
      <button type="button" disabled={!changes} onClick={() => attempt(compare)}>
        Compare every level in Odds
      </button>
    </section>
  );
}
