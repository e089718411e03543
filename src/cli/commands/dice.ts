import { type DiceOdds, diceOdds, probability, roll, seededDice } from '../../index.ts';
import type { Handler } from '../command.ts';
import { barRow } from '../show/bars.ts';
import { bold, columns, dim, type Line } from '../terminal.ts';

function showDiceOdds({ odds, mean }: DiceOdds, fractions: boolean): Line[] {
  const totals = Object.entries(odds).sort(([a], [b]) => Number(a) - Number(b));
  const peak = Math.max(...totals.map(([, chance]) => probability(chance)));
  const width = Math.max(...totals.map(([total]) => total.length));
  const rows = totals.map(([total, chance]) => barRow(total.padStart(width), chance, fractions, peak));
  return [...columns(rows), dim(`Mean ${Number(mean.toFixed(2))}`)];
}

export const dice: Handler = ({ args, flags }) => {
  const notation = args.join(' ').trim();
  const chances = flags.odds ? diceOdds(notation) : undefined;
  const rolled = roll(notation, flags.seed === undefined ? undefined : seededDice(flags.seed));
  const faces = rolled.faces.length > 0 ? `  (${notation}: ${rolled.faces.join(', ')})` : '';
  return {
    json: { ...rolled, ...chances },
    show: () => (chances ? showDiceOdds(chances, flags.fractions) : [[bold(String(rolled.total)), dim(faces)]]),
  };
};
