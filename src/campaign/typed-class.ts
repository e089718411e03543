import { fold, listed, titled } from '../base/text.ts';
import type { Sheet } from '../combat/sheet-schema.ts';
import { AS_IT_STANDS, classIn, levelFor, plainClassIn } from '../readers/classes.ts';
import type { Draft } from './draft.ts';
import { hasMagic } from './magic.ts';
import { rankOf } from './scores.ts';
import type { SheetInput } from './sheet.ts';

/** "Illusionist" and "Fighter 4" as a roster reads them. A label that the sheet has already stays as it is. */
export function withClassRead<Input extends Pick<SheetInput, 'class' | 'level'>>(
  draft: Draft,
  input: Input,
  old?: Sheet,
): Input {
  const typed = typeof input.class === 'string' ? input.class.trim() : '';
  if (!typed || fold(typed) === fold(old?.class ?? '') || draft.rules.findClass(typed)) return input;
  if (typed.toLowerCase().endsWith(AS_IT_STANDS)) return { ...input, class: typed.slice(0, -AS_IT_STANDS.length) };
  const read = classIn(typed, draft.rules.classes);
  const caster = read && draft.rules.classes.includes(read.class) ? read : undefined;
  const plain = plainClassIn(typed);
  const level = caster ? caster.level && levelFor(caster, caster.level) : plain.level;
  const isOneLevel = /^\d+$/.test(level ?? '');
  if (!caster && !(plain.known && isOneLevel)) return input;
  const text = caster?.note && `${caster.note.replace('the', 'The')} For no magic, write "${typed}${AS_IT_STANDS}".`;
  if (text) draft.noteOnce(text);
  return { ...input, class: caster?.class ?? plain.label, level: input.level ?? (isOneLevel ? level : input.level) };
}

/** A change of class that takes away magic, or the use of a rank, is asked about first. */
export function refuseLoss(draft: Draft, old: Sheet, sheet: Sheet): void {
  if (sheet.class === old.class || !hasMagic(old)) return;
  const rank = rankOf(old, draft.rules.of(old.class));
  const losesRank = rank && sheet.rank === old.rank && !(hasMagic(sheet) && rankOf(sheet, draft.rules.of(sheet.class)));
  const lost = [...(hasMagic(sheet) ? [] : ['magic']), ...(losesRank ? [`the rank of ${titled(rank)}`] : [])];
  if (lost.length === 0) return;
  const text = `${sheet.class ? `As a ${sheet.class}` : 'With no class'}, ${old.name} loses ${listed(lost, 'and')}.`;
  draft.refuse('no-magic', text, 'All comes back with the old class.');
}
