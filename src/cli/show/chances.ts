import { counted } from '../../base/text.ts';
import {
  type Advice,
  dangerLine,
  endingWords,
  type Fraction,
  fightModel,
  fromWords,
  type Grid,
  measureWords,
  type Odds,
  oddsLine,
  type Panel,
  panelsOf,
  percent,
  probability,
  type Source,
} from '../../index.ts';
import { bold, columns, dim, type Line, type Styled, styled, usesColour } from '../terminal.ts';
import { bar, barRow } from './bars.ts';

const showDanger = (odds: Odds | undefined, fractions: boolean): Line[] =>
  odds?.downWithin === undefined ? [] : [[dangerLine(odds, 1), fractions ? dim(`  ${odds.downWithin}`) : '']];

const showModel = (odds: Odds | undefined): Line[] => {
  const lines = [...(odds?.byRound ? fightModel(odds) : []), ...(odds?.notes ?? [])];
  return lines.length > 0 ? ['', ...lines.map(dim)] : [];
};

export function showOdds(result: Odds, fractions: boolean): Line[] {
  const { odds, also, byRound } = result;
  const barsOf = (chances: Odds['odds']) =>
    (Object.entries(chances) as [string, Fraction][]).map(([ending, chance]) => {
      const { tone, mark, label } = endingWords(ending, result);
      return barRow(styled(tone, `${mark} ${label}`), chance, fractions);
    });
  const lead = bold(`${oddsLine(result, 1)}${byRound ? `, within ${counted(byRound.length, 'round')}` : ''}.`);
  const rounds = byRound?.map((chance, i) => barRow(`Round ${i + 1}`, chance, fractions));
  return [
    lead,
    ...showDanger(result, fractions),
    '',
    ...columns(barsOf(odds)),
    ...(also ? ['', 'And with it:', ...columns(barsOf(also))] : []),
    ...(rounds ? ['', 'It goes off in:', ...columns(rounds)] : []),
    ...showModel(result),
  ];
}

export function showAdvice(advice: readonly (Advice & { source?: Source })[], fractions: boolean): Line[] {
  const shown = (chance: Fraction = '0') => (fractions ? chance : percent(chance, 1));
  const rows = advice.map(({ spell, spellLevel, goesOff, losesSpell, source = 'memory' }) => [
    fromWords(spell, source),
    bar(probability(goesOff) / 2),
    String(spellLevel),
    bold(shown(goesOff)),
    shown(losesSpell),
  ]);
  const allowed = advice.find(({ downWithin }) => downWithin);
  const barred = advice.flatMap(({ spell, barred }) => (barred ? `${spell}: ${barred}` : []));
  return [
    ...columns([['Spell', '', 'Level', 'Goes off', 'Wasted'].map(dim), ...rows], 2),
    ...showDanger(allowed, fractions),
    ...barred,
    ...showModel(allowed ?? advice[0]),
  ];
}

/** Backgrounds from the 256-colour palette: red for bad news, through to green. */
const HEAT = [217, 223, 230, 193, 157, 120];

function shaded(
  { text, value, tone }: Panel['rows'][number]['cells'][number],
  isDifference: boolean,
  colour: boolean,
): Styled {
  const share = isDifference ? Math.min(1, Math.max(0, 0.5 + value * 2)) : value;
  const isWorse = tone === 'bad' || tone === 'dire';
  const heat = (value < 0 ? tone === 'good' : isWorse) ? HEAT.toReversed() : HEAT;
  const pick = <T>(steps: ArrayLike<T>) => steps[Math.min(steps.length - 1, Math.floor(share * steps.length))] as T;
  if (!colour) return isDifference ? text : `${text}${pick(' ░▒▓█')}`;
  return isDifference && value === 0
    ? dim(`${text} `)
    : { text: `${text.padStart(4)} `, code: `30;48;5;${pick(heat)}` };
}

export function showGrid(grid: Grid, fractions: boolean): Line[] {
  const colour = usesColour();
  const panels = panelsOf(grid, fractions).flatMap(({ title, head, rows, isDifference }, index) => [
    ...(index > 0 ? [''] : []),
    bold(`${measureWords(grid)}: ${title}`),
    ...columns(
      [
        head.map((label, i) => dim(i > 0 && (colour || !isDifference) ? `${label} ` : label)),
        ...rows.map(({ label, cells }) => [label, ...cells.map((cell) => shaded(cell, isDifference, colour))]),
      ],
      0,
    ),
  ]);
  return [...panels, ...(grid.notes ? ['', ...grid.notes] : [])];
}
