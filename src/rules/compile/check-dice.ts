import { partsBetween } from '../../base/brackets.ts';
import { fail, ifKnown, orError, RolltocastError } from '../../base/errors.ts';
import { sum } from '../../base/range.ts';
import { plainDashes, quote } from '../../base/text.ts';
import type { DiceFormula } from '../../dice/dice-formula.ts';
import { explodes, ownDice, partsOf, type Vocabulary } from '../../dice/expression.ts';
import { roll } from '../../dice/roll.ts';
import type { Sums } from '../checks/check.ts';
import { readsFaces, readsOther } from '../checks/values.ts';
import { parseAmount } from './formulas.ts';

function adviceOn(written: string): string {
  if (/\ddf\b/i.test(written)) return ' Write four Fudge dice as 4d3 - 8.';
  if (/[!]./.test(written)) return ' Dice can explode, as in 2d6!, or be kept, as in 3d6kh2, but not both.';
  return /[a-z]{2}/i.test(written)
    ? ' What is added to the dice goes under "terms". A number or size of dice goes in brackets, as in (level)d6. To roll twice, use "keepHigher" or "keepLower".'
    : '';
}

function parseDiceAlone(written: string, vocabulary: Vocabulary): DiceFormula {
  const dice = orError(() => parseAmount(written, { dice: true }, vocabulary));
  if (dice instanceof RolltocastError) fail(dice.code, dice.message + adviceOn(written));
  const { outline } = dice;
  const isMisplaced = partsOf(outline).some(
    (part) => part.kind === 'binary' && part.operator === 'beside' && (part !== outline || part.right.kind !== 'dice'),
  );
  return isMisplaced ? fail('bad-rules', 'Write "beside" once, with plain dice after it, as in 2d6 beside 1d8.') : dice;
}

/** Fudge dice show -1, 0 or +1, which is written as so many d3, less 2 for each. */
const isFudge = (text: string) => {
  const [, count, less] = text.match(/^(\d+)d3 ?- ?(\d+)$/i) ?? [];
  return Number(less) === 2 * Number(count);
};

/** The dice of "d20 + 2", and the 2, which is no part of what they show. Brackets round the whole keep it together. */
export function diceApart(written: string): { dice: string; added: number } {
  const [own = '', ...others] = plainDashes(written).split(/(?= ?\bbeside\b)/i);
  const addends = partsBetween(own, /(?<kept>[\w)%!] *)(?=[-+])/g);
  const numberIn = (addend: string) => (/[a-z]/i.test(addend) ? undefined : ifKnown(() => roll(addend).total));
  const rolled = addends.filter((addend) => numberIn(addend) === undefined);
  if (rolled.length === addends.length || /^(-|$)/.test(rolled[0] ?? '') || isFudge(own.trim()))
    return { dice: written, added: 0 };
  return {
    dice: rolled.join(' ').replace(/^\+ */, '') + others.join(''),
    added: sum(addends.map((addend) => numberIn(addend) ?? 0)),
  };
}

export function parseCheckDice(written: string, vocabulary: Vocabulary): { dice: DiceFormula; added: number } {
  const { dice, added } = diceApart(parseDiceAlone(written, vocabulary).written);
  // What a range such as 2-7 adds is part of the roll.
  const isRange = /^[\d\W]+$|^\d+ to \d+$/.test(written);
  return isRange
    ? { dice: parseDiceAlone(written, vocabulary), added: 0 }
    : { dice: parseDiceAlone(dice, vocabulary), added };
}

/** Refuses a check whose dice cannot give what it, and all that follows from it, `reads`. */
export function requireReadable({ dice, twice }: Sums, reads: readonly string[]): void {
  const hasOthers = ownDice(dice.outline) !== dice.outline;
  const [face, other] = [reads.find(readsFaces), reads.find(readsOther)];
  if (face && explodes(dice.outline))
    fail('bad-rules', `Exploding dice give only their sum, so the rules cannot read ${quote(face)} of them.`);
  if (other && !hasOthers)
    fail('bad-rules', `${quote(other)} reads dice of another colour. Add them, as in "${dice.written} beside 1d6".`);
  if (hasOthers && twice)
    fail('bad-rules', 'Dice with "beside" cannot be rolled twice. Keep some, as in 2d20kh1 beside 1d6.');
}
