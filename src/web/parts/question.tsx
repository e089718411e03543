import { capitalized } from '../../base/text.ts';
import {
  outcomeWords,
  type Question,
  questionTitle,
  REASON_WORDS,
  type RuleSet,
  readAnswer,
  STEP_BACK,
  sumLines,
  VERDICTS,
} from '../../index.ts';
import { keysOf } from '../../players/rolls.ts';
import { rules } from '../state/campaign.ts';
import { Sums } from './bands.tsx';
import { Dismissed, dialog } from './dialog.tsx';
import { DiceEntry } from './dice-entry.tsx';
import { Form, useValues } from './form.tsx';
import { Pad } from './pad.tsx';
import { Bands } from './result.tsx';

/** Rules under which a Prayer needs no verdict. */
type Remedy = 'standard' | 'example';

const ROLL_THE_REST = Symbol('roll the rest');

/** Null has the dice rolled. */
type Said = string | null | typeof STEP_BACK | typeof ROLL_THE_REST | { remedy: Remedy };

interface Props<Kind = Question['kind']> {
  readonly question: Question & { kind: Kind };
  readonly answer: (said: Said) => void;
}

function Score({ question, answer }: Props<'score'>) {
  const form = useValues({});
  return (
    <Form action="OK" onSubmit={() => answer(readAnswer(question, form.values.answer ?? ''))}>
      <Pad form={form} name="answer" label={capitalized(question.label)} signs={question.min < 0 ? '-' : ''} />
    </Form>
  );
}

const Prayer = ({ answer }: Pick<Props, 'answer'>) => (
  <>
    <p>{REASON_WORDS.prayer}</p>
    <div class="menu">
      {VERDICTS.map((verdict) => (
        <button key={verdict} type="button" onClick={() => answer(verdict)}>
          <b>{outcomeWords(verdict).label}</b> <small>the cleric {outcomeWords(verdict).verb}</small>
        </button>
      ))}
    </div>
    <p class="fine">
      Combat Casting names that rule, but it was never published. If your table has none, let dice decide from now on.
      The Rules screen can change it back.
    </p>
    <div class="actions two">
      <button type="button" onClick={() => answer({ remedy: 'standard' })}>
        Check clerics like anyone else
      </button>
      <button type="button" onClick={() => answer({ remedy: 'example' })}>
        Use our example: d100, on WIS
      </button>
    </div>
  </>
);

function Body({ question, answer }: Props) {
  if (question.kind === 'score') return <Score question={question} answer={answer} />;
  if (question.kind === 'choice') {
    return (
      <div class="menu">
        {question.options.map(({ name, label }) => (
          <button key={name} type="button" onClick={() => answer(name)}>
            {label}
          </button>
        ))}
      </div>
    );
  }
  if (question.kind === 'prayer') return <Prayer answer={answer} />;
  const { thresholds } = question;
  return (
    <>
      {thresholds && (
        <div class="before">
          <Bands of={thresholds} />
        </div>
      )}
      {thresholds && <Sums sums={sumLines(thresholds)} />}
      <DiceEntry
        dice={question.dice}
        keys={keysOf(question)}
        answer={(typed) => answer(typed === null ? null : readAnswer(question, typed))}
      />
    </>
  );
}

/** The questions of one step that have been answered, and whether the rest of its dice are to be rolled. */
export interface SoFar {
  readonly answers: { readonly question: Question; readonly said: string | undefined }[];
  rollsTheRest: boolean;
}

/** `adopt` puts other rules in force, after which the command that asked is run again. */
export async function askReferee(
  question: Question,
  adopt: (rules: RuleSet) => Promise<void>,
  until?: AbortSignal,
  soFar?: SoFar,
): Promise<string | undefined | typeof STEP_BACK> {
  const title = questionTitle(question);
  // A second missile's roll would otherwise look like a tap that did nothing.
  const nth = (soFar?.answers.filter((each) => questionTitle(each.question) === title).length ?? 0) + 1;
  const last = soFar?.rollsTheRest ? undefined : soFar?.answers.at(-1);
  const said = await dialog<Said>(
    nth > 1 ? `${title} (roll ${nth})` : title,
    (close) => (
      <>
        <Body question={question} answer={close} />
        {last && (
          <div class="actions two">
            <button type="button" onClick={() => close(STEP_BACK)}>
              Step back{last.said && ` (${last.said})`}
            </button>
            {question.kind === 'roll' && (
              <button type="button" onClick={() => close(ROLL_THE_REST)}>
                Roll the rest
              </button>
            )}
          </div>
        )}
      </>
    ),
    { until, back: last && STEP_BACK },
  );
  if (said === undefined) throw new Dismissed();
  if (said === STEP_BACK || typeof said === 'string') return said;
  if (said === ROLL_THE_REST) (soFar as SoFar).rollsTheRest = true;
  else if (said) {
    const { withOption, withExamplePrayer } = await import('../state/changed-rules.ts');
    await adopt(
      said.remedy === 'standard' ? withOption(rules.value, 'clerics', 'standard') : withExamplePrayer(rules.value),
    );
  }
  return undefined;
}
