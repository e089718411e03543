import { headlineOf, stepLine } from '../../index.ts';
import { Mark } from '../parts/bands.tsx';
import { campaign } from '../state/campaign.ts';
import { showStep } from './dialogs/step.tsx';

/** The step that Undo would take back, verdict first. A tap gives all of it, with its arithmetic. */
export function News() {
  const { history } = campaign.value;
  const step = history.at(-1);
  if (!step) return null;
  const { verdict, text } = headlineOf(step);
  return (
    <button key={history.length} type="button" class={`news ${verdict?.tone ?? 'bare'}`} onClick={() => showStep(step)}>
      <span class="last">
        {verdict && (
          <span class="verdict">
            <Mark of={verdict} />
            {verdict.label}
          </span>
        )}{' '}
        {text}
      </span>
    </button>
  );
}

/** The steps before that one, where there is room. */
export function Earlier() {
  const { history } = campaign.value;
  const steps = history.slice(-9, -1).reverse();
  return (
    <ol class="earlier" aria-label="Earlier steps">
      {steps.map((step, index) => (
        <li key={history.length - index}>{stepLine(step)}</li>
      ))}
    </ol>
  );
}
