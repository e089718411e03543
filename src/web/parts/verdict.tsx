import { formatChat } from '../../formats/index.ts';
import { explain, type InterruptResult, type TurnResult, type Working } from '../../index.ts';
import '../styles/verdict.css';
import { Mark, Sums } from './bands.tsx';
import { dialog } from './dialog.tsx';
import { Bands } from './result.tsx';
import { Copyable, CopyButton } from './sharing.tsx';

export function Result({ result, caster }: { result: TurnResult | InterruptResult; caster?: string }) {
  const message = formatChat(result, caster);
  const account = explain(result);
  return (
    <div class={`result ${account.tone}`}>
      <div class="verdict-line">
        <p class="verdict">
          <Mark of={account} />
          {account.label}
        </p>
        <CopyButton
          text={message}
          words="Copy for chat"
          look="link"
          onRefused={() => dialog('Copy this by hand', () => <Copyable label="Message" text={message} />)}
        />
      </div>
      <p class="lead">
        <b>{account.headline}</b> {account.fate}
      </p>
      {account.consequences.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="workings">
        {account.workings.map(({ title, sums, check }, index) => (
          <div key={`${index} ${title}`}>
            <p>{title}</p>
            <Worked sums={sums} check={check} />
          </div>
        ))}
      </div>
    </div>
  );
}

/** The arithmetic of one check, and where its roll fell. */
export const Worked = ({ sums, check }: { sums: Working['sums']; check: Working['check'] }) => (
  <>
    <Sums sums={sums} />
    {check && <Bands of={check} natural={check.natural} />}
  </>
);
