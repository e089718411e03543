import { causeOf, fail } from '../base/errors.ts';
import { keyOf } from '../base/names.ts';
import type { Party } from '../campaign/commands/party.ts';
import { waitingIn } from '../campaign/encounters.ts';
import type { Campaign } from '../campaign/state.ts';
import { hasStatLines } from '../readers/encounters.ts';
import { storedRules } from '../rules/rule-set.ts';
import { FORMAT } from './campaign-layout.ts';
import { readFoundry } from './foundry/actor.ts';
import { hasNameHeader, parseRoster } from './roster/read.ts';
import { type FileContent, textOf } from './text.ts';

/** What a chat or a notes app puts around pasted text. */
const CODE_FENCE = /^```\w*$/gm;

export interface PartyOptions {
  /** As for the `import` command that is to follow. */
  readonly update?: boolean | undefined;
}

/** Stat lines have no row of headers. A roster with a line for each field looks like them, but has a line for the name. */
const holdsStatLines = (text: string): boolean =>
  /\b(?:ac|armou?r class|hd|hit dice)\W+\d/i.test(text) && !hasNameHeader(text) && hasStatLines(text);

/** Reads a roster, a Foundry actor or a page of stat lines, for the `import` command of this campaign. */
export function parseParty(content: FileContent, { table }: Campaign, { update }: PartyOptions = {}): Party {
  const text = textOf(content, 'roster or actor').replace(CODE_FENCE, '');
  if (!text.trim()) fail('bad-import', 'There is nothing to import: the text is empty.');
  if (text.includes('\0'))
    fail('bad-import', 'This is not a text file that we can read. Save the sheet as CSV, or paste its cells.');
  const rules = storedRules(table.rules);
  const updated = update
    ? [...table.encounters.flatMap(waitingIn), ...table.combatants]
    : table.combatants.filter(({ enemy }) => !enemy);
  const present = new Map(updated.map((each) => [keyOf(each), each]));
  if (!/^\s*(\/\/.*\n\s*)?(\{|\[\s*[{\]])/.test(text))
    return holdsStatLines(text) ? { recruits: [], notes: [], page: text } : parseRoster(text, present, rules);
  let exported: { format?: unknown };
  try {
    exported = JSON.parse(text);
  } catch (error) {
    return fail('bad-import', `This is not valid JSON: ${causeOf(error)}. Export the actor again.`);
  }
  if (exported.format === FORMAT)
    fail('bad-import', 'This is a whole campaign, not a roster or an actor. Open it as a campaign.');
  return readFoundry(exported, present, rules);
}
