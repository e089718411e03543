import { ifKnown, orError } from '../base/errors.ts';
import { countUp } from '../base/range.ts';
import { counterKey, counterLabel } from '../campaign/counters.ts';
import { casterStatus, type SpellStatus } from '../campaign/queries/caster-status.ts';
import { slotsOf, spellLevels } from '../campaign/resources.ts';
import { castingOf } from '../campaign/scores.ts';
import type { Caster } from '../campaign/state.ts';
import { diceIn, type Expression } from '../dice/expression.ts';
import type { Check } from '../rules/checks/check.ts';
import type { ClassRules } from '../rules/class-rules.ts';
import type { Counter } from '../rules/compile/own-values.ts';
import { partsInUse } from '../rules/in-use.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { Answerer, NOBODY } from '../turn/asking/answerer.ts';
import type { Casting } from '../turn/casting.ts';
import { UNHARMED, workOut } from '../turn/checks/scope.ts';
import { checkWhenHit } from '../turn/interruption.ts';
import { prepared } from '../turn/prepare.ts';
import { said } from '../wording/chart.ts';
import { checkLines, hasDice, NO_CHECK_WORDS, titleOf } from '../wording/check-charts.ts';
import { amountWords } from '../wording/formula.ts';
import { meaningIfMoved } from '../wording/options.ts';
import { sheetLine } from '../wording/sheet.ts';
import { castingNotes, hitTable, namesBehind, rollTable } from './card-tables.ts';
import { paragraphs, tag } from './html.ts';

const USUAL_TRACK = 10;
const LONGEST_TRACK = 25;

const boxes = (all: number, left: number) => '☒'.repeat(all - left) + '☐'.repeat(left);
const list = (items: readonly string[]) => `<ul>${items.map((item) => tag('li', item)).join('')}</ul>`;

/** A box for each copy, crossed if it is spent. */
const spellBoxes = ({ name, copies, left, locked }: SpellStatus, counted: boolean) =>
  `${counted ? boxes(copies, left) : '•'}\u00a0${name}${locked ? ' (locked)' : ''}`;

/** A start that has to be rolled gets any value here, and `isUnrolled` keeps it off the card. */
const ready = (casting: Casting) =>
  new Answerer(() => 1).run(prepared(casting, { ...UNHARMED, hp: casting.hp }), NOBODY);

const isUnrolled = ({ name, start }: Counter, { own }: Casting) =>
  own[name] === undefined && diceIn(start.outline).length > 0;

/** A numbered box for each value that a counter is likely to take, with its present one crossed. */
function track(counter: Counter, declared: Casting): string {
  const casting = isUnrolled(counter, declared) ? undefined : ifKnown(() => ready(declared));
  const value = casting?.own[counter.name];
  if (!casting || value === undefined) return `____ (starts at ${amountWords(counter.start)})`;
  const at = (end: Expression | undefined) => end && workOut(end, casting, UNHARMED);
  const start =
    ifKnown(() => ready({ ...declared, own: { ...declared.own, [counter.name]: undefined } }).own[counter.name]) ??
    value;
  const least = Math.min(value, at(counter.min) ?? (start > 1 ? 0 : start));
  const most = Math.max(value, at(counter.max) ?? (start > least ? start : least + USUAL_TRACK - 1));
  if (most - least >= LONGEST_TRACK) return `${value}, then ________________`;
  return countUp(least, most)
    .map((each) => `${each === value ? '☒' : '☐'}\u00a0${each}`)
    .join(' ');
}

function counterLines(caster: Caster, rules: RuleSet, byLevel: readonly Casting[]): string[] {
  const own = rules.of(caster.class);
  const bySpell = caster.memorized.map(({ name, level }) =>
    castingOf(caster, rules, { spell: name, spellLevel: level }),
  );
  return own.own.counters.flatMap((counter) =>
    ({ caster: byLevel.slice(0, 1), spell: bySpell, 'spell-level': byLevel })[counter.per].map(
      (casting) => `${counterLabel(counter, counterKey(counter, casting, own))}: ${track(counter, casting)}`,
    ),
  );
}

/** Where the figures cannot be worked out for this caster, the card gives the sums. */
function checkSection(check: Check, castings: readonly Casting[], isForHits: boolean): string {
  const reads = namesBehind(check);
  const waits = check.own.counters.some(
    (counter) => reads.includes(counter.name) && castings.some((each) => isUnrolled(counter, each)),
  );
  const drawn = waits ? undefined : orError(() => (isForHits ? hitTable : rollTable)(check, castings.map(ready)));
  return typeof drawn === 'string'
    ? drawn
    : tag('h3', titleOf(check)) + paragraphs(said([...checkLines(check), drawn?.message]));
}

function hitSection(castings: readonly Casting[]): string {
  const { rules, rank } = castings[0] as Casting;
  const whenHit = checkWhenHit(rules, rank !== undefined);
  if (whenHit === 'none') return '';
  if (typeof whenHit === 'string') return tag('h3', 'When hit') + paragraphs([NO_CHECK_WORDS[whenHit]]);
  const notes = said([rules.casting && meaningIfMoved('passedCheck', rules.options)]);
  return checkSection(whenHit, castings, true) + paragraphs(notes);
}

function checkSections(rules: ClassRules, castings: readonly Casting[]): string[] {
  return [
    rules.casting ? checkSection(rules.casting, castings, false) + paragraphs(castingNotes(rules)) : '',
    hitSection(castings),
    ...partsInUse(rules)
      .checks.filter(({ check }) => hasDice(check))
      .map(({ check }) => checkSection(check, castings, check.reads.includes('hit') || check.reads.includes('damage'))),
  ];
}

export function card(caster: Caster, rules: RuleSet): string {
  const own = rules.of(caster.class);
  const levels = spellLevels(Math.max(slotsOf(caster, own).length, 1), caster.memorized);
  const castings = levels.map((spellLevel) => castingOf(caster, rules, { spellLevel }, caster.maxHp ?? undefined));
  const { spells, slots, slotsLeft, points } = casterStatus(caster, { clock: 0, rules: rules.data });
  return [
    `<article>${tag('h2', caster.name)}`,
    paragraphs([sheetLine(caster) + (caster.maxHp ? `, ${caster.maxHp} hp` : '')]),
    list(spells.map((spell) => spellBoxes(spell, own.resource === 'memorized'))),
    slotsLeft ? list(slotsLeft.map((left, i) => `${boxes(slots[i] ?? 0, left)}\u00a0level ${i + 1} slots`)) : '',
    paragraphs(points ? [`${points.left} of ${points.pool} spell points left`] : []),
    list(caster.scrolls.map(({ name, damaged }) => `☐\u00a0${damaged ? 'Damaged scroll' : 'Scroll'} of ${name}`)),
    paragraphs(caster.book.length > 0 ? [`Spell book: ${caster.book.map(({ name }) => name).join(', ')}`] : []),
    paragraphs(counterLines(caster, rules, castings)),
    ...checkSections(own, castings),
    '</article>',
  ].join('');
}
