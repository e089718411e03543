import { ifKnown } from '../../base/errors.ts';
import type { Attack, Routine } from '../../combat/attack-schema.ts';
import { takeRider } from '../attack/rider.ts';
import type { Report } from './report.ts';

// What the rest of a stat line, kept as its notes, says about a fight.

const SPECIAL = /^(?:sa|sp|special(?: attacks?| abilities)?)\b[ :]*/;
const NOT_ITS_OWN =
  /\b(?:turns?|turning|commands?|controls?|creates?|raises?|animates?|detects?|against|vs|as|not|an?|from|becomes?|into|rises?|slays?|repels?)\b[^,.;]{0,12}$/;
const A_RIDER =
  /^(?:(?:lethal|deadly|mild|weak|paraly\w+) )?(?:poison(?:ous)?|venom(?:ous)?|toxin|paraly\w+|petri[fv]\w+)(?: (touch|bite|sting))?(?=$|[.:(]| \(| for \d[\dd+-]* (?:round|turn|hour))/;
const CAUSES = /^(touch|bite|sting) causes (paraly\w+|petrif\w+)/;

const ONLY_HURTS = /^(?:poison|venom|toxin).* or [a-z ]*\d*d\d+[\d+]* (?:[a-z]+ )?damage/;

/** A note's sentences, as the clauses of an attack's brackets. */
const asEffects = (note: string) =>
  note
    .replace(/ or [^.]*/g, (result) => result.replaceAll(',', ''))
    .replace(/\b(vs?)\./g, '$1')
    .replace(/[.:]/g, ',');

/** A poison that only does more damage does not kill, so it is a reminder. */
const withoutPoison = (routines: readonly Routine[]): Routine[] =>
  routines.map((routine) =>
    routine.map((attack) => {
      const { rider, reminder, ...rest } = attack;
      return rider?.name === 'poison'
        ? { ...rest, reminder: ['extra damage on a failed save', reminder ?? []].flat().join(', ') }
        : attack;
    }),
  );

export const saysUndead = (pieces: readonly string[]): boolean =>
  pieces.some((piece) => {
    const text = piece.toLowerCase();
    const at = text.search(/\bun-?dead\b/);
    return at >= 0 && !NOT_ITS_OWN.test(text.slice(0, at).replace(/\b(?:is|are) an? $/, ''));
  });

/** Where a line does not say which attack is poisonous, it is the sting, or else the bite. */
function carriers(usual: Routine, kind: string, part: string | undefined): Routine {
  const called = (word: string) => usual.filter(({ name }) => name?.includes(word));
  const [named = []] = [part ?? 'sting', 'bite'].map(called).filter(({ length }) => length > 0);
  if (kind === 'paralysis' && (!part || part === 'touch')) return usual;
  return named.length > 0 ? named : new Set(usual.map(({ name, damage }) => name ?? damage)).size === 1 ? usual : [];
}

/**
 * A note such as "Poison. DC 12 CON or asleep 1d4 hours" says what a rider does, and "SA paralysis" gives one to attacks
 * that name none. `used` are the notes that need no reminder, since they are counted.
 */
export function withRidersOf(notes: readonly string[], routines: readonly Routine[], report: Report) {
  const used = new Set<string>();
  let all = routines;
  for (const note of notes) {
    const text = note.toLowerCase().replace(SPECIAL, '').replace(CAUSES, '$2 $1');
    const clauses = text === note.toLowerCase() ? [text] : [text, ...text.split(/, ?(?![^()]*\))/)];
    const clause = clauses.find((each) => A_RIDER.test(each));
    const [, part] = clause?.match(A_RIDER) ?? [];
    const { rider, rest } = (clause && ifKnown(() => takeRider(asEffects(clause), String))) || {};
    if (clause && !rider && ONLY_HURTS.test(clause)) all = withoutPoison(all);
    if (!rider || /gaze|look|breath/.test(rest ?? '')) continue;
    const named = all.flat().filter((attack) => attack.rider?.name === rider.name);
    const taking =
      named.length > 0
        ? named
        : carriers(
            (all[0] ?? []).filter((attack) => !attack.rider),
            rider.name,
            part,
          );
    if (taking.length === 0) continue;
    if (named.length === 0)
      report.read.push(
        `${rider.name}, guessed to go with ${taking[0]?.name && taking.length < (all[0]?.length ?? 0) ? `the ${taking[0].name}` : 'every attack'}`,
      );
    const given = (attack: Attack) => ({
      ...attack,
      rider: clause?.replace(A_RIDER, '') ? rider : (attack.rider ?? rider),
    });
    all = all.map((routine) => routine.map((attack) => (taking.includes(attack) ? given(attack) : attack)));
    if (clause === text && !/\p{L}{3}/u.test(rest?.replace(part ?? '', '') ?? '')) used.add(note);
  }
  return { routines: all, used };
}
