import { clamp, countUp, formatRange } from '../base/range.ts';
import { listed, signed, titled } from '../base/text.ts';
import { namesIn } from '../dice/expression.ts';
import type { Check } from '../rules/checks/check.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import { type Casting, withOwn } from '../turn/casting.ts';
import { callFor } from '../turn/checks/call-cache.ts';
import { rangeOf } from '../turn/prepare.ts';
import type { Band, Thresholds } from '../turn/result.ts';
import { percent } from '../wording/chances.ts';
import { said } from '../wording/chart.ts';
import { checkFormulas, conditionNotes, titleOf, wordsIn } from '../wording/check-charts.ts';
import { meaningIfMoved } from '../wording/options.ts';
import { paragraphs, table, tag } from './html.ts';

// A check with one caster's arithmetic done. Each function takes that caster's castings, one for each spell level.

const MOST_DAMAGE = 20;
const MOST_CHOICES = 8;

function rollsFor({ bands, byFace }: Thresholds, outcome: string): string {
  const cell = (band: Band) => (byFace ? percent(band.chance) : formatRange(band));
  return (
    bands
      .filter((band) => band.outcome === outcome)
      .map(cell)
      .join(', ') || '–'
  );
}

const hurtBy = ({ hp }: Casting, damage: number) => ({ damage, hit: damage, hp: hp === undefined ? hp : hp - damage });

const diceWords = ({ fixedDice, dice }: Check) => (fixedDice ? dice.written : 'the dice');

/** What a check reads, and what the limits of the choices that it reads do. */
export function namesBehind({ reads, own }: Check): string[] {
  const limits = own.choices.filter(({ name }) => reads.includes(name)).flatMap(({ min, max }) => [min, max]);
  return [...reads, ...limits.flatMap(namesIn)];
}

/** One casting serves for all, unless the level or a counter kept by level makes a difference. */
function levelsThatDiffer(check: Check, castings: readonly Casting[]): readonly Casting[] {
  const byLevel = ['spellLevel', ...check.own.counters.filter(({ per }) => per !== 'caster').map(({ name }) => name)];
  return namesBehind(check).some((name) => byLevel.includes(name)) ? castings : castings.slice(0, 1);
}

/** The counters and choices that a table's figures rest on. Its sums come too if there are any, or if it `stopsShort`. */
function notesUnder(check: Check, casting: Casting, stopsShort: boolean, shown?: string): string {
  const values = [...check.own.counters, ...check.own.choices]
    .filter((each) => check.reads.includes(each.name) && each.name !== shown)
    .map(
      (each) =>
        `${each.label} ${'per' in each && each.per === 'spell-level' ? 'as marked above' : `at ${casting.own[each.name]}`}`,
    );
  return paragraphs([
    ...conditionNotes(check),
    ...(values.length > 0 ? [`With ${listed(values, 'and')}.`] : []),
    ...(values.length > 0 || stopsShort ? checkFormulas(check) : []),
  ]);
}

/** A row for each spell level, and for each value of the player's choice. */
export function rollTable(check: Check, castings: readonly Casting[]): string {
  const first = castings[0] as Casting;
  const harm = hurtBy(first, 0);
  const levels = levelsThatDiffer(check, castings);
  const choice = check.own.choices.find(({ name }) => check.reads.includes(name));
  const picks = levels.map((casting) => {
    if (!choice) return [casting];
    const { min, max } = rangeOf(choice, casting, harm);
    // One more than is shown tells that the table stops short.
    return countUp(min, clamp({ min, max }, min + MOST_CHOICES)).map((value) => withOwn(casting, choice.name, value));
  });
  const cases = picks.flatMap((each) => each.slice(0, MOST_CHOICES));
  const readsLevel = levels.length > 1 || check.reads.includes('spellLevel');
  const byLevel = readsLevel || !choice;
  const outcomes = [
    ...[...check.outcomes.keys()].toReversed(),
    ...(check.rows.some(({ outcome }) => outcome === 'cast') ? ['cast'] : []),
  ];
  const calls = cases.map(
    (casting) => callFor(check, casting, harm, check.kind === 'casting' ? casting.bonuses : []).thresholds,
  );
  const rows = cases.map((casting, i) => {
    const call = calls[i] as Thresholds;
    const level = readsLevel ? String(casting.spellLevel) : 'Any';
    const keys = said([byLevel && level, choice && String(casting.own[choice.name]), !check.fixedDice && call.dice]);
    return [...keys, ...outcomes.map((outcome) => rollsFor(call, outcome))];
  });
  const head = said([byLevel && 'Spell level', choice?.label, !check.fixedDice && 'Dice']);
  const what = calls[0]?.byFace ? 'the chance of each outcome' : `what ${diceWords(check)} must show`;
  const isHurt = ['damage', 'hit', 'hp'].some((name) => check.reads.includes(name));
  return [
    tag('h3', `${titleOf(check)}: ${what}${isHurt ? ', unhurt' : ''}`),
    table(rows, [...head, ...outcomes.map((outcome) => wordsIn(check, outcome).label)]),
    notesUnder(check, first, picks.flat().length > cases.length, choice?.name),
  ].join('');
}

export function castingNotes({ options, bonuses, ownBlood }: ClassRules): string[] {
  const extras = said([
    ...[...bonuses].map(([name, { value }]) => `${titled(name)} ${signed(value)}`),
    ownBlood > 0 && `own blood ${signed(ownBlood)} a hit point`,
  ]);
  return said([extras.length > 0 && `Not counted: ${extras.join(', ')}.`, meaningIfMoved('rollFor', options)]);
}

const AIMS = new Map([
  ['cast', 'to cast'],
  ['saved', 'to keep the spell'],
]);

/** A row for each amount of damage that makes a difference. */
export function hitTable(check: Check, castings: readonly Casting[]): string {
  const first = castings[0] as Casting;
  const { maxHp = Infinity } = first;
  const levels = levelsThatDiffer(check, castings);
  const damages = countUp(1, Math.min(MOST_DAMAGE, maxHp - 1));
  const grid = damages.map((damage) =>
    levels.map((casting) => callFor(check, casting, hurtBy(casting, damage)).thresholds),
  );
  const outcomes = ['cast', ...check.outcomes.keys()].filter((outcome) => outcome !== 'lost');
  // Where low is good, the top of each band says it all, in half the width.
  const lowIsGood = grid
    .flat()
    .every(
      ({ bands, byFace }) => !byFace && /^(cast)?(saved)?(lost)?$/.test(bands.map(({ outcome }) => outcome).join('')),
    );
  const cell = (call: Thresholds) =>
    outcomes
      .map((outcome) =>
        lowIsGood ? (call.bands.find((band) => band.outcome === outcome)?.max ?? '–') : rollsFor(call, outcome),
      )
      .join('/');
  const cells = grid.map((row) => row.map(cell));
  const starts = damages.filter((_, i) => String(cells[i]) !== String(cells[i - 1]));
  const aims = outcomes.map((outcome) =>
    check.kind === 'own' && outcome === 'cast' ? 'to pass' : (AIMS.get(outcome) ?? wordsIn(check, outcome).label),
  );
  return [
    tag('h3', `${titleOf(check)}: ${diceWords(check)}${lowIsGood ? ' at most' : ''}, ${aims.join(' / ')}`),
    table(
      starts.map((min, i) => [
        formatRange({ min, max: (starts[i + 1] ?? damages.length + 1) - 1 }),
        ...(cells[min - 1] ?? []),
      ]),
      ['Damage', ...levels.map(({ spellLevel }) => (levels === castings ? `L${spellLevel}` : 'Any spell'))],
    ),
    notesUnder(check, first, maxHp > MOST_DAMAGE + 1),
  ].join('');
}
