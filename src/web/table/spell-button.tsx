import { type CasterStatus, type Choice, worthWords } from '../../index.ts';
import { chanceWords, liveOdds } from './live-odds.ts';

const SOURCE_TAGS = { memory: '', scroll: 'scroll', 'damaged-scroll': 'damaged scroll', book: 'book' };

interface Props {
  readonly caster: CasterStatus;
  readonly choice: Choice;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

/** A spell, its chance of going off, and what it would then be worth. */
export function SpellButton({ caster, choice: { spell, source, left }, pressed, onClick }: Props) {
  const { choices } = liveOdds(caster.name);
  const { odds, worth } = choices?.find((each) => each.spell === spell && each.source === source) ?? {};
  const isStopped = caster.cannotCast !== null;
  return (
    <button type="button" class={isStopped ? 'stopped' : undefined} aria-pressed={pressed} onClick={onClick}>
      <span>
        <b dir="auto">{spell}</b>{' '}
        <small>
          {isStopped ? 'cannot cast' : <span class="odds chance">{odds && chanceWords(odds)}</span>}{' '}
          {SOURCE_TAGS[source]}
          {left !== null && left > 1 && ` ×${left}`}
        </small>
      </span>{' '}
      {worth && !isStopped && <small class="odds worth">{worthWords(worth, false)}</small>}
    </button>
  );
}
