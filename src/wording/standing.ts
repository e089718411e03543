import { firstSide } from '../base/game.ts';
import { capitalized, counted, listed } from '../base/text.ts';
import { ROUNDS_IN } from '../base/time.ts';
import type { Leavings } from '../campaign/queries/choices.ts';
import type { CombatantStatus, ConditionStatus } from '../campaign/queries/combatant-status.ts';
import type { Status } from '../campaign/queries/status.ts';
import { bars } from '../combat/standing.ts';
import { partsWords } from '../conditions/words.ts';
import { lengthWords } from './combat.ts';
import { namesWords } from './names.ts';

// How the table stands, in few enough words for a line each.

const labelOf = ({ name, images }: ConditionStatus): string => (images ? counted(images, 'image') : name);

/** As in ["Shield", "4 images"]. Of one who is gone, only how. Of one who cannot attack, not what Confusion would have it do. */
export function statesOf({ conditions, now }: CombatantStatus): string[] {
  if (now.gone) return [now.gone];
  const results = now.cannotAttack ? conditions.flatMap(({ parts }) => parts.eachRound?.results ?? []) : [];
  const isMoot = ({ name, parts }: ConditionStatus) =>
    !bars(parts, 'attacking') && results.some(({ gives }) => gives.name === name);
  return [...new Set(conditions.filter((each) => !isMoot(each)).map(labelOf))];
}

/** As it stands: "AC 4", or "AC 4/2" where missiles meet another. Empty if it is not known. */
export const armourWords = ({ now: { ac, missileAc } }: CombatantStatus): string =>
  ac === null ? '' : `AC ${ac}${missileAc === ac ? '' : `/${missileAc}`}`;

const ON_THE_SHEET = ['toHit', 'damage', 'attacks', 'saves', 'morale'];

/** To follow a sheet's numbers, if conditions change any. By how much may depend on the roll, which says what counted. */
export const beforeConditions = (all: readonly CombatantStatus[]): string =>
  all.some(({ conditions }) =>
    conditions.some(({ parts }) => parts.changes?.some(({ of }) => ON_THE_SHEET.includes(of))),
  )
    ? ' (attacks, saves and morale before conditions)'
    : '';

/** As in "paralysed (Hold Person), 9 dungeon turns left". */
export function conditionLine(condition: ConditionStatus): string {
  const { name, source, roundsLeft, images, parts } = condition;
  const does = images ? labelOf(condition) : partsWords(parts);
  const left = roundsLeft === null ? '' : `, ${lengthWords(roundsLeft)} left`;
  return `${name}${source && source !== name ? ` (${source})` : ''}${left}${does && `: ${does}`}`;
}

/** What `of` says of all in a group, and then what it says of some, as in "#1-2 asleep". */
export function amongGroup(members: readonly CombatantStatus[], of: (member: CombatantStatus) => string[]): string[] {
  const bearers = new Map<string, CombatantStatus[]>();
  for (const each of members) for (const words of of(each)) bearers.set(words, [...(bearers.get(words) ?? []), each]);
  const isOfAll = (those: readonly CombatantStatus[]) => those.length === members.length;
  return [...bearers]
    .sort(([, a], [, b]) => Number(isOfAll(b)) - Number(isOfAll(a)))
    .map(([words, those]) =>
      isOfAll(those)
        ? words
        : `${namesWords(those.map(({ name }) => name)).replace(`${those[0]?.group} `, '#')} ${words}`,
    );
}

/** As in "clear away 2 fallen foes, and put Vex back in Crypt". */
export function leavingsWords({ fallen, survivors, rooms }: Leavings): string {
  const whom = (names: readonly string[], noun: string) => (names.length > 1 ? counted(names.length, noun) : names[0]);
  return [
    fallen.length > 0 && `clear away ${whom(fallen, 'fallen foe')}`,
    survivors.length > 0 && `put ${whom(survivors, 'survivor')} back in ${listed(rooms, 'and')}`,
  ]
    .filter(Boolean)
    .join(', and ');
}

/** Short enough for a chip, where a bare "turn" would be taken for a caster's. */
export function briefly(rounds: number): string {
  if (rounds < ROUNDS_IN.turn) return counted(rounds, 'round');
  if (rounds < 2 * ROUNDS_IN.hour) return `${Math.floor(rounds / ROUNDS_IN.minute)} min`;
  if (rounds >= 2 * ROUNDS_IN.day) return counted(Math.floor(rounds / ROUNDS_IN.day), 'day');
  const [hours, minutes] = [rounds / ROUNDS_IN.hour, (rounds % ROUNDS_IN.hour) / ROUNDS_IN.minute].map(Math.floor);
  return minutes ? `${hours} h ${minutes} min` : `${hours} h`;
}

/** Who acts first, or between fights the clock. Empty if there is nothing to tell. */
export function momentWords({ mode, clock, initiative }: Pick<Status, 'mode' | 'clock' | 'initiative'>): string {
  if (mode === 'exploring') return clock > 0 ? briefly(clock) : '';
  if (!initiative) return '';
  const first = firstSide(initiative);
  const rolls = [initiative.party, initiative.enemy].sort((a, b) => b - a).join('–');
  return first ? `${capitalized(first)} first, ${rolls}` : `Tied, ${rolls}`;
}
