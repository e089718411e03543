import { counted } from '../../base/text.ts';
import {
  type CasterStatus,
  castingOddsLine,
  fightModel,
  leftOutOfSpells,
  namesWords,
  notCountedLine,
  percent,
} from '../../index.ts';
import { rules } from '../state/campaign.ts';
import { liveOdds } from './live-odds.ts';
import { editCombatant } from './manage/index.ts';
import { now } from './now.ts';

// What is said beside a caster's chances.

/** The number that nobody has given, and the way to give it. */
export function Missing({ name }: { name: string }) {
  const { missing } = liveOdds(name);
  const whose = missing?.field && now.value.combatants.find((each) => each.name === missing.name);
  return missing ? (
    <p class="threat">
      {missing.message}{' '}
      {whose && (
        <button type="button" class="link" onClick={() => editCombatant(whose.id)}>
          Edit {whose.name}…
        </button>
      )}
    </p>
  ) : null;
}

/** The odds of the casting under way, once they are known. */
export function CastingOdds({ caster }: { caster: CasterStatus }) {
  const { casting, notCounted } = liveOdds(caster.name);
  return (
    <small class="odds">
      {casting?.odds && `${castingOddsLine(casting, rules.value.of(caster.class))}. ${notCountedLine(notCounted)}`}
    </small>
  );
}

/** Whom a caster's chances and each spell's worth allow for, and what they leave out. */
export function Threat({ name, inFull }: { name: string; inFull?: boolean }) {
  const { attackers = [], danger, rounds = 0, notCounted = [], choices = [], casting } = liveOdds(name);
  const aimedAt = choices.flatMap(({ worth }) => (worth && 'targets' in worth ? worth.targets : []));
  const [against, on] = [attackers, [...new Set(aimedAt)]].map((names) => namesWords(names));
  const odds = inFull && danger && (casting?.ahead ?? choices[0]?.odds);
  const small = [
    on && on !== against && `Worth is reckoned on ${on}.`,
    notCountedLine(leftOutOfSpells(notCounted, choices)),
    odds && fightModel(odds).join(' '),
  ].filter(Boolean);
  return (
    <>
      <Missing name={name} />
      {(danger || small.length > 0) && (
        <p class="threat odds">
          {danger && `Against ${against}. Danger: ${percent(danger)} to fall within ${counted(rounds, 'round')}. `}
          <span>{small.join(' ')}</span>
        </p>
      )}
    </>
  );
}
