import { within } from '../base/range.ts';
import { probability } from '../dice/fraction.ts';
import type { RollQuestion } from '../turn/asking/questions.ts';
import { totalsOf } from '../turn/asking/totals.ts';
import type { Thresholds, TurnResult } from '../turn/result.ts';
import { bandWords, explain } from '../wording/account.ts';
import { percent } from '../wording/chances.ts';
import { outcomeWords } from '../wording/outcomes.ts';
import type { SeenBand, SeenRoll, TotalKey } from './shape.ts';

export const seenBands = (check: Thresholds, natural: number | null = null): SeenBand[] =>
  check.bands.map((band) => ({
    words: bandWords(band, check),
    chance: Math.round(probability(band.chance) * 1000) / 1000,
    percent: percent(band.chance),
    tone: outcomeWords(band.outcome, check).tone,
    ...(natural !== null && !check.byFace && within(band, natural) && { rolled: true }),
  }));

/** A key for each total of a roll, marked with what it would bring if the question tells. */
export function keysOf(question: RollQuestion): TotalKey[] {
  const { thresholds, aim } = question;
  return totalsOf(question).map((total) => {
    if (aim) return total >= aim.needed ? { total, tone: 'good', mark: '✓' } : { total };
    const band = thresholds?.bands.find((each) => within(each, total));
    const words = band && outcomeWords(band.outcome, thresholds);
    return { total, ...(words && { tone: words.tone, mark: words.mark }) };
  });
}

/** The arithmetic is of the caster's sheet, so it is for their own seat. An idea for a fumble is the referee's. */
export function seenRoll(name: string, { fumble: _, ...result }: TurnResult, isOwn: boolean): SeenRoll {
  const { label, mark, tone, headline, fate, consequences, workings } = explain(result);
  return {
    ...{ name, label, mark, tone, headline, fate },
    natural: workings.findLast(({ check }) => check && /d/i.test(check.dice))?.check?.natural ?? null,
    consequences: isOwn ? consequences : [],
    workings: (isOwn ? workings : []).map(({ title, sums, check }) => ({
      title,
      sums,
      bands: check ? seenBands(check, check.natural) : [],
    })),
  };
}
