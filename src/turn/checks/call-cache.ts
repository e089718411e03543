import { Memo, oncePer, remembered } from '../../base/memo.ts';
import type { Check } from '../../rules/checks/check.ts';
import type { Casting } from '../casting.ts';
import type { Term } from '../result.ts';
import { Call } from './call.ts';
import { type Harm, scopeOf, valueFor } from './scope.ts';

// The odds engine plays a turn again for each way that it can go. The key is all that a `Call` is made from.
const callsOf = oncePer((_: Check) => new Memo<Call>());

export function callFor(check: Check, casting: Casting, harm: Harm, bonuses: readonly Term[] = []): Call {
  let key = '';
  for (const name of check.reads) key += `${valueFor(name, casting, harm)} `;
  if (bonuses.length > 0) key += JSON.stringify(bonuses);
  return remembered(callsOf(check), key, () => new Call(check, scopeOf(check.reads, casting, harm), bonuses));
}
