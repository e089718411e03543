import { fail } from '../../base/errors.ts';
import { formatPrint, formatRoster, roll20Macros } from '../../formats/index.ts';
import { type Campaign, casterNamed, rulesOf } from '../../index.ts';
import type { Handler, Invocation, Printout } from '../command.ts';
import { isStandardOutput, refuseCampaigns, writeOutput } from '../output.ts';
import { rulesFrom } from '../rules-flag.ts';
import { campaignOrNew, namedCampaigns } from '../store.ts';
import { bold, dim } from '../terminal.ts';

async function deliver(invocation: Invocation, kind: string, text: string): Promise<Printout> {
  const { args, flags } = invocation;
  if (flags.out !== undefined && args.length > 0)
    fail('bad-value', 'Name one file to write, not two.', { field: 'out' });
  const file = flags.out ?? args[0];
  const shown = { json: { [kind]: text }, show: () => text };
  if (file === undefined) return shown;
  refuseCampaigns(file, namedCampaigns(invocation));
  if (isStandardOutput(file)) return shown;
  await writeOutput(file, text, flags.force);
  return { json: { file }, show: () => [`Wrote ${file}.`] };
}

export const exportRoster: Handler = async (invocation) =>
  deliver(invocation, 'csv', formatRoster(await campaignOrNew(invocation, true)));

async function underRules(invocation: Invocation, mustExist?: boolean): Promise<Campaign> {
  const campaign = await campaignOrNew(invocation, mustExist);
  const { rules } = invocation.flags;
  return rules ? { ...campaign, table: { ...campaign.table, rules: (await rulesFrom(rules)).data } } : campaign;
}

export const print: Handler = async (invocation) =>
  deliver(invocation, 'html', formatPrint(await underRules(invocation)));

export const macros: Handler = async (invocation) => {
  const [name] = invocation.args;
  const { table } = await underRules(invocation, name === undefined ? undefined : true);
  const caster = name === undefined ? undefined : casterNamed(table.combatants, name);
  const written = roll20Macros({ rules: rulesOf({ table }), caster, class: invocation.flags.class });
  return {
    json: written,
    show: () => written.flatMap(({ title, macro, why }) => [bold(title), macro ?? dim(`No macro. ${why}`), '']),
  };
};
