import { type CasterStatus, type Choice, percent, spellChoices, worthWords } from '../../index.ts';
import { does } from '../state/actions.tsx';
import { campaign, rules } from '../state/campaign.ts';
import { showDeclare } from './dialogs/declare.tsx';
import { showTurning } from './dialogs/turning.tsx';
import { liveOdds } from './live-odds.ts';
import { chooseSpells } from './manage/index.ts';
import { besides, now, spellCommand } from './now.ts';
import { SpellButton } from './spell-button.tsx';

function TurningButton({ name, onChosen }: { name: string; onChosen?: (() => void) | undefined }) {
  const { turning } = liveOdds(name);
  if (!besides.value.some((each) => each.what === 'turn-undead' && each.name === name)) return null;
  function open() {
    onChosen?.();
    showTurning(name);
  }
  return (
    <button type="button" onClick={open}>
      <span>
        <b>Turn undead</b> <small class="odds chance">{turning && percent(turning.works)}</small>
      </span>{' '}
      {turning && <small class="odds worth">{worthWords(turning, false)}</small>}
    </button>
  );
}

interface Props {
  readonly caster: CasterStatus;
  /** Also shows what is spent or locked. */
  readonly all?: boolean;
  readonly onChosen?: () => void;
}

/** A caster's memorized spells and scrolls. */
export function SpellButtons({ caster, all, onChosen }: Props) {
  const { name, spells, book } = caster;
  const choices = spellChoices(campaign.value, name).filter(({ source }) => source !== 'book');
  const gone = all ? spells.filter(({ left, locked }) => locked || left === 0) : [];
  const mustChoose = rules.value.of(caster.class).own.choices.length > 0;
  const chosen = (act: () => void) => () => {
    onChosen?.();
    act();
  };
  const inForm = (choice?: Choice) => () => showDeclare(name, choice);
  function choose(choice: Choice) {
    const { left: _, ...spell } = choice;
    return chosen(mustChoose ? inForm(choice) : does(spellCommand(name, spell)));
  }
  return (
    <div class="spells">
      {choices.map((choice) => (
        <SpellButton
          key={`${choice.source} ${choice.spell}`}
          caster={caster}
          choice={choice}
          onClick={choose(choice)}
        />
      ))}
      <TurningButton name={name} onChosen={onChosen} />
      {gone.map(({ name: spell, level, locked }) => (
        <button
          key={spell}
          type="button"
          class="gone"
          onClick={choose({ spell, spellLevel: level, source: 'memory', left: 0 })}
        >
          <b dir="auto">{spell}</b> <small>{locked ? 'locked' : 'spent'}</small>
        </button>
      ))}
      {/* An enemy needs no list, and nobody memorizes in mid-fight. */}
      {caster.hasEmptySlots && !caster.enemy && now.value.mode === 'exploring' && (
        <button type="button" class="other" onClick={chosen(() => chooseSpells(name))}>
          Choose spells…
        </button>
      )}
      <button type="button" class="other" onClick={chosen(inForm())}>
        {choices.length === 0 ? 'Cast a spell…' : `${book.length > 0 ? 'Book' : 'Scroll'}, bonus or other…`}
      </button>
    </div>
  );
}
