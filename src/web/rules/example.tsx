import { useState } from 'preact/hooks';
import { orError } from '../../base/errors.ts';
import { explain, RolltocastError, type RuleSet, workedExample } from '../../index.ts';
import { Worked } from '../parts/verdict.tsx';

function Played({ story, result }: ReturnType<typeof workedExample>) {
  const { workings, label, tone, headline, fate, consequences } = explain(result);
  return (
    <div class="played" aria-live="polite">
      <p>{story}</p>
      {workings.slice(result.hits.length > 0 ? 1 : 0).map(({ title, sums, check }, index) => (
        <div key={`${index} ${title}`}>
          <p>
            <b>{title}</b>
          </p>
          <Worked sums={sums} check={check} />
        </div>
      ))}
      <p class={`ending ${tone}`}>
        <b>{label}.</b> {[headline, fate, ...consequences].join(' ')}
      </p>
    </div>
  );
}

export function Example({ rules, casterClass }: { rules: RuleSet; casterClass: string | undefined }) {
  const [number, setNumber] = useState(0);
  const example = orError(() => workedExample(rules, casterClass, number));
  return (
    <>
      <button type="button" data-repeats onClick={() => setNumber(number + 1)}>
        Roll another
      </button>
      {example instanceof RolltocastError ? (
        <p>Our usual caster cannot play this turn. {example.message}</p>
      ) : (
        <Played {...example} />
      )}
    </>
  );
}
