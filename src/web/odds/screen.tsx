import { useEffect, useState } from 'preact/hooks';
import { orError } from '../../base/errors.ts';
import { dangerLine, percent, RolltocastError } from '../../index.ts';
import { playAlike } from '../../rules/shipped/true-name.ts';
import { FoldedPanel } from '../parts/fold.tsx';
import { Problem, Tick } from '../parts/form.tsx';
import { showLink } from '../parts/sharing.tsx';
import { rules as inForce } from '../state/campaign.ts';
import type { Reckoning, Reckonings } from '../state/odds-worker.ts';
import { useOdds } from '../state/use-odds.ts';
import { isWide } from '../state/wide.ts';
import '../styles/odds.css';
import { captionOf, leftAtTable, type PartName, summaryOf } from './captions.ts';
import { Casters } from './casters.tsx';
import { AdviceFields, CastingFields, DayFields, FightFields, GridFields, TurnFields } from './fields.tsx';
import { adviceFigure, dayFigure, gridFigure, oddsFigure } from './figures.ts';
import { Part } from './part.tsx';
import { questionOf, readAsked } from './question.ts';
import { besideOf, IN_FORCE, ruleChoices, rulesChosen } from './rule-choices.ts';
import { useQuestion } from './use-question.ts';

const PARTS = [
  { name: 'turn', title: 'This turn', note: 'one casting', Fields: TurnFields, figureOf: oddsFigure },
  {
    name: 'fight',
    title: 'Under attack',
    note: 'round after round',
    Fields: FightFields,
    figureOf: oddsFigure,
    invitation: 'Give the attacks by their damage. Three goblins are "3 x 1d6 thac0 19".',
  },
  {
    name: 'advice',
    title: 'Which spell to risk',
    note: 'a ranking',
    Fields: AdviceFields,
    figureOf: adviceFigure,
    invitation: 'Name the spells that the caster could try, to see which is likeliest to go off.',
  },
  { name: 'day', title: 'A day of casting', note: 'between rests', Fields: DayFields, figureOf: dayFigure },
  { name: 'grid', title: 'The whole chart', note: 'every level', Fields: GridFields, figureOf: gridFigure },
] as const;

/** The answers in brief, for while the fields of the casting hide them. */
function briefly({ turn, fight }: Reckonings): string {
  const lines = [
    turn?.value ? `Goes off ${percent(turn.value.goesOff)} this turn` : turn?.error,
    fight?.value && `${percent(fight.value.goesOff)} under attack`,
  ];
  const told = lines.filter(Boolean).join(', ');
  return turn?.value ? `${told}. ${fight?.value ? dangerLine(fight.value) : ''}` : told;
}

const Notice = ({ text, action, onClick }: { text: string; action: string; onClick: () => void }) => (
  <div class="offer due">
    <p dir="auto">{text}</p>
    <button type="button" onClick={onClick}>
      {action}
    </button>
  </div>
);

export function Screen() {
  const { form, first, link } = useQuestion();
  const { values } = form;
  const chosen = [values.rules, values.versus].map((choice) =>
    choice ? orError(() => rulesChosen(choice)) : undefined,
  );
  const fault = chosen.find((each) => each instanceof RolltocastError);
  const [main, other] = chosen.map((each) => (each instanceof RolltocastError ? undefined : each));
  const set = main ?? inForce.value;
  const asked = readAsked(values, set, besideOf(set, other));
  const props = { form, asked, ruleSets: ruleChoices([first.rules ?? '', first.versus ?? '']) };

  const open = (values.open ?? '').split(',').filter((name) => name !== 'none');
  const toggle = (name: PartName) => (isOpen: boolean) =>
    form.set({ open: [...open.filter((each) => each !== name), ...(isOpen ? [name] : [])].join() || 'none' });
  // The parts that are open on arrival come first, and then stay where they are.
  const [order] = useState(() => PARTS.toSorted((a, b) => +open.includes(b.name) - +open.includes(a.name)));

  // The line at the foot always tells of the turn and the fight. The rest wait until they are opened.
  const shut = ['advice', 'day', 'grid'].filter((name) => !open.includes(name)).map((name) => [name, undefined]);
  const { found, working, isSlow } = useOdds(main && { ...questionOf(asked), ...Object.fromEntries(shut) });
  const answers = main ? found : {};

  // On a phone the answer comes first, unless there is none until the casting is put right.
  const [isOpen, setOpen] = useState(() => !main || isWide.peek());
  const isStuck = Boolean(answers.turn?.error) && !values.damage;
  useEffect(() => {
    if (isStuck) setOpen(true);
  }, [isStuck]);

  return (
    <div class={isSlow ? 'screen snug slow' : 'screen snug'} aria-busy={working}>
      <div class="toolbar">
        <h2>Odds</h2>
        <div class="buttons">
          <Tick form={form} name="fractions" label="Fractions" />
          <button type="button" onClick={() => showLink('Share this question', link())}>
            Share
          </button>
        </div>
      </div>
      <Casters form={form} />
      {values.notCounted && (
        <Notice text={leftAtTable(values)} action="Dismiss" onClick={() => form.set({ notCounted: '' })} />
      )}
      {!playAlike(set, inForce.value) && (
        <Notice
          text={`These odds are for ${set.name}. The rules in force are ${inForce.value.name}.`}
          action="Show those"
          onClick={() => form.set({ rules: IN_FORCE })}
        />
      )}
      <Problem message={fault?.message} />
      <div class="split">
        <section class="panel the-casting" aria-label="The casting">
          <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
            <summary>
              {isOpen ? 'The casting' : summaryOf(asked)} {!isOpen && <b>Change</b>}
            </summary>
            <CastingFields {...props} />
          </details>
        </section>
        <div class="parts answers">
          {order.map(({ name, note, Fields, ...about }) => (
            <FoldedPanel
              key={name}
              title={about.title}
              note={note}
              startsOpen={open.includes(name)}
              onToggle={toggle(name)}
            >
              <Part<never>
                {...about}
                caption={captionOf(name, asked)}
                fractions={Boolean(values.fractions)}
                answer={answers[name] as Reckoning<never>}
                working={working}
              >
                <Fields {...props} />
              </Part>
            </FoldedPanel>
          ))}
        </div>
      </div>
      <div class={isOpen ? 'dock' : 'unseen'} role="status">
        <p class="owed">{briefly(answers)}</p>
      </div>
      {isSlow && <p class="working">Working…</p>}
    </div>
  );
}
