import { orError } from '../../base/errors.ts';
import { advise, odds as oddsOf, RolltocastError, readSpellList, refuseOneLevel, spellsIn } from '../../index.ts';
import { refuseCampaignFlags } from '../by-flag.ts';
import { type Handler, phrase } from '../command.ts';
import { rulesFrom } from '../rules-flag.ts';
import { showAdvice, showOdds } from '../show/chances.ts';
import { understood } from '../show/echo.ts';

export const odds: Handler = async (invocation) => {
  const {
    args,
    flags: { fractions = false, ...flags },
  } = invocation;
  if (flags.by !== undefined) return (await import('./caster-odds.ts')).odds(invocation);
  refuseCampaignFlags(flags);
  const rules = await rulesFrom(flags.rules);
  const own = rules.of(flags.class);
  // With a spell level, the words are one spell's name unless they all are in the catalogue.
  const hasLevel = flags.spellLevel !== undefined;
  const read = () => readSpellList(spellsIn(args, own), own);
  const list = hasLevel ? orError(read) : read();
  const { spells, notes } = list instanceof RolltocastError ? { spells: [], notes: [] } : list;
  const noted = notes.length > 0 && { notes };
  if (spells.length < 2) {
    const [{ name = phrase(args), level = undefined } = {}] = spells;
    const result = oddsOf({ spell: name, spellLevel: level, ...flags, rules });
    return {
      json: { ...result, ...noted },
      show: () => [...notes, ...understood(flags), ...showOdds(result, fractions)],
    };
  }
  if (hasLevel) refuseOneLevel();
  const advice = advise(spells, { ...flags, rules });
  return { json: { advice, ...noted }, show: () => [...notes, ...understood(flags), ...showAdvice(advice, fractions)] };
};
