import { depthOf } from '../../base/brackets.ts';
import { fail } from '../../base/errors.ts';
import { type Routine, USUAL_THAC0 } from '../../combat/attack-schema.ts';
import { tidied } from '../../dice/damage.ts';
import { choicesIn } from './list.ts';
import { EXAMPLE, refuseAttack } from './mention.ts';
import { type Reading, routinesFrom } from './routine.ts';

const LONGEST = 4000;
const FIRST_MARK = 0xe000;

/** Words in quotation marks are a label, whatever they say. A private character stands for each while the rest is read. */
export function readTyped(typed: string, reading: Reading): Routine[] {
  if (typeof typed !== 'string') refuseAttack(EXAMPLE);
  tidied(typed, LONGEST);
  const labels: string[] = [];
  const marked = typed.replace(/\p{Co}/gu, '').replace(/["“]([^"“”]+)["”]/g, (_, label: string) => {
    return String.fromCharCode(FIRST_MARK + labels.push(label) - 1);
  });
  const restore = (text: string) => text.replace(/\p{Co}/gu, (mark) => labels[mark.charCodeAt(0) - FIRST_MARK] ?? '');
  const text = tidied(marked, LONGEST).replace(/["“”]/g, '″');
  if (depthOf(text.replaceAll('[', '(').replaceAll(']', ')')) !== 0) refuseAttack('its brackets do not pair up.');
  if (text.split('(').length > 200 || text.includes('('.repeat(10))) fail('over-limit', 'it has too many brackets.');
  const choices = choicesIn(text, { printed: false, base: USUAL_THAC0 });
  if (choices.length === 0) refuseAttack(`say what damage it does. ${EXAMPLE}`);
  return routinesFrom(choices, { ...reading, restore });
}
