import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Problem } from '../parts/form.tsx';
import { openWhenLoaded } from '../state/attempt.ts';
import type { Reckoning } from '../state/odds-worker.ts';
import { Charts } from './charts.tsx';
import type { Figure } from './figures.ts';

interface Props<T> {
  readonly title: string;
  readonly answer: Reckoning<T> | undefined;
  readonly figureOf: (value: T) => Figure;
  readonly caption: string;
  readonly fractions: boolean;
  /** The answer is still that of an earlier question. */
  readonly working: boolean;
  /** What to say while nothing is asked. */
  readonly invitation?: string;
  /** Its own fields. */
  readonly children: ComponentChildren;
}

/** One question of the screen: its answer in a line, its fields, its charts, and what lies behind them. */
export function Part<T>({ title, answer, figureOf, caption, fractions, working, invitation, children }: Props<T>) {
  const value = answer?.value;
  const figure = useMemo(() => value && figureOf(value), [value]) || undefined;
  const charts = useMemo(() => figure && <Charts tables={figure.tables} fractions={fractions} />, [figure, fractions]);
  const last = useRef(figure);
  if (!answer?.error) last.current = figure;
  const { lead, danger } = last.current ?? {};
  const meanwhile = working ? 'Working out the odds…' : invitation;
  const notes = figure ? [caption, ...figure.notes] : meanwhile && !answer?.error ? [meanwhile] : [];
  const takeAway = (shown: Figure) =>
    openWhenLoaded(import('./take-away.tsx'), ({ showTakeAway }) =>
      showTakeAway({ ...shown, title, caption }, fractions),
    );
  return (
    <>
      {figure && (
        <button
          type="button"
          class="link take-away"
          aria-label={`Copy or save: ${title}`}
          disabled={working}
          onClick={() => takeAway(figure)}
        >
          Copy or save
        </button>
      )}
      <div class="said">
        <div class={figure ? 'lead-lines' : 'lead-lines void'}>
          {lead && <p>{lead}</p>}
          {danger && (
            <p class="danger">
              {danger.words}
              {fractions && <small class="fraction">{danger.exact}</small>}
            </p>
          )}
        </div>
        <Problem message={answer?.error} />
      </div>
      <div class="fields">{children}</div>
      <div class="answer">
        {charts}
        {notes.map((line) => (
          <p key={line} class="fine">
            {line}
          </p>
        ))}
      </div>
    </>
  );
}
