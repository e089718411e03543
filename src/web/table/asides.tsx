import { capitalized } from '../../base/text.ts';
import {
  type Aside,
  landingWords,
  leavings,
  leavingsWords,
  percent,
  type RiderDeath,
  riderDeaths,
  roomsOnOffer,
  type SpellToApply,
  worthWords,
} from '../../index.ts';
import { does, takeStepWith } from '../state/actions.tsx';
import { attempt } from '../state/attempt.ts';
import { campaign } from '../state/campaign.ts';
import { showApply } from './dialogs/apply.tsx';
import { showWaiting } from './dialogs/waiting.tsx';
import { liveOdds } from './live-odds.ts';
import { besides, now } from './now.ts';

// What is offered at its moment, and costs no tap to pass by.

export const makeMilder = ({ name, step }: RiderDeath) =>
  attempt(async () => {
    const { amend } = await import('../../campaign/amend/amend.ts');
    await takeStepWith(amend, { type: 'amend', name, step, milder: true });
  });

export const milderWords = ({ rider }: RiderDeath) => `Make the ${rider} milder`;

export const TIDY_UP = { type: 'end-fight', clear: true, leave: true } as const;

/** Ends the fight, if one is on, and takes off the table the fallen and those who have a room to go back to. */
export function tidyWords(): string | undefined {
  const left = leavings(campaign.value);
  return left && capitalized(`${now.value.mode === 'fighting' ? 'end the fight: ' : ''}${leavingsWords(left)}`);
}

export function TidyUp() {
  const words = tidyWords();
  return words ? (
    <button type="button" class="clear" onClick={does(TIDY_UP)}>
      {words}
    </button>
  ) : null;
}

function Beside({ aside }: { aside: Aside }) {
  if (aside.what === 'surprise')
    return (
      <button type="button" onClick={does({ type: 'surprise' })}>
        <b>Roll surprise</b>
      </button>
    );
  const { name } = aside;
  if (aside.what === 'morale')
    return (
      <span>
        <button type="button" onClick={does({ type: 'morale', name })}>
          <b>Morale {aside.score}</b> <small dir="auto">{name}</small>
        </button>
        <button
          type="button"
          aria-label={`No morale check for ${name}`}
          onClick={does({ type: 'skip', what: 'morale', name })}
        >
          ×
        </button>
      </span>
    );
  const { turning } = liveOdds(name);
  return (
    <button type="button" onClick={does({ type: 'turn-undead', name })}>
      <b>Turn undead</b>{' '}
      <small>
        {name} <span class="odds">{turning && `${percent(turning.works)}, ${worthWords(turning, false)}`}</span>
      </small>
    </button>
  );
}

/** While spells are on offer, turning is among the cleric's. */
export function Asides({ spells, showsSpells }: { spells: readonly SpellToApply[]; showsSpells: boolean }) {
  const deaths = riderDeaths(campaign.value).filter(({ isOfThisRound }) => isOfThisRound);
  const others = besides.value.filter(({ what }) => what !== 'turn-undead' || !showsSpells);
  const isFighting = now.value.mode === 'fighting';
  const { rooms } = roomsOnOffer(campaign.value);
  const isAlone = spells.length + others.length + deaths.length === 1;
  return (
    <div class="asides">
      {spells.map(({ id, name, spell, effect }) => (
        <button key={id} type="button" class="good" onClick={() => showApply(name, id)}>
          <b>Apply {spell}…</b> <small>{isAlone ? landingWords(effect) : name}</small>
        </button>
      ))}
      {isFighting &&
        deaths.map((death) => (
          <button key={death.name} type="button" class="bad" onClick={() => makeMilder(death)}>
            <b>{milderWords(death)}</b> <small dir="auto">{death.name} lives</small>
          </button>
        ))}
      {others.map((aside) => (
        <Beside key={`${aside.what} ${'name' in aside && aside.name}`} aside={aside} />
      ))}
      {isFighting && rooms.length > 0 && (
        <button type="button" onClick={showWaiting}>
          <b>Enter a room…</b>
        </button>
      )}
    </div>
  );
}
