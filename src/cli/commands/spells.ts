import { spells as search, spellFactsLine } from '../../index.ts';
import { type Handler, phrase } from '../command.ts';
import { rulesFrom } from '../rules-flag.ts';
import { bold, dim } from '../terminal.ts';

export const spells: Handler = async ({ args, flags }) => {
  const rules = await rulesFrom(flags.rules);
  const found = search({ ...flags, search: phrase(args), rules });
  const own = rules.of(flags.class);
  const lines = () =>
    found.flatMap((spell) => [
      [bold(spell.name), dim(`  ${spellFactsLine(spell, own)}`)],
      ...(spell.effect ? [`    ${spell.effect}`] : []),
    ]);
  return { json: found, show: () => (found.length > 0 ? lines() : ['No spell fits all of that.']) };
};
