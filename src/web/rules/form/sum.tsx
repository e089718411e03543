import type { RuleDocument } from '../../../formats/rule-document.ts';
import type { Path } from '../../../rules/read/data.ts';
import { valueAt } from '../../../rules/read/value-at.ts';
import { Problems, useDoc } from './editing.tsx';
import { AddPicked, Remove, Typed, textOf } from './fields.tsx';
import { freeName } from './names.ts';

// biome-ignore format: a table
const TERMS = [
  ['a fixed number', 'bonus', '1'],
  ['the caster level', 'level', 'level'],
  ['half the caster level', 'level', 'level / 2'],
  ['the spell level', 'spell', 'spellLevel'],
  ['minus the spell level', 'spell', '-spellLevel'],
  ['an INT modifier', 'INT', '(int - 10) / 2'],
  ['a WIS modifier', 'WIS', '(wis - 10) / 2'],
  ['a CON modifier', 'CON', '(con - 10) / 2'],
  ["minus this round's damage", 'damage', '-damage'],
] as const;

/** The terms that are added to the dice, or that make up the target. */
export function Sum({ path, legend, noun }: { path: Path; legend: string; noun: string }) {
  const doc = useDoc();
  const written = doc.get(path) ?? 'none';
  const isBare = typeof written !== 'object' && written !== 'none';
  const terms = isBare ? { base: written } : written;
  const all = isBare ? ['base'] : doc.names(path);
  const names = all.filter((name) => valueAt(terms, [name]) !== 'none');
  /** A target that is one formula becomes a sum of one term, before it is changed. */
  const asSum = (): RuleDocument => (isBare ? doc.set(path, terms) : doc);
  function add(chosen: string) {
    const [, label, formula] = TERMS[Number(chosen)] ?? TERMS[0];
    return asSum().set([...path, freeName(label, all)], formula);
  }
  return (
    <fieldset class="lines-of">
      <legend>{legend}</legend>
      {names.map((name, index) => {
        const term = valueAt(terms, [name]);
        const place = [...path, name, ...(typeof term === 'object' ? ['value'] : [])];
        const condition = valueAt(term, ['if']);
        return (
          <div key={`${index}`} class="entry term">
            <Typed
              bare
              label={`Name of ${noun} ${index + 1}`}
              value={name}
              edit={(typed) => asSum().rename([...path, name], typed)}
            />
            <Typed
              bare
              label={`Value of ${noun} ${index + 1}`}
              value={textOf(valueAt(term, ['value']) ?? term)}
              edit={(typed) => asSum().set(place, typed)}
            />
            <Remove
              label={`Remove ${noun} ${index + 1}`}
              edit={() => (names.length > 1 ? doc.remove([...path, name]) : doc.set(path, 'none'))}
            />
            {condition !== undefined && (
              <p class="fine wide">
                Only if {condition === 'intModifier' ? 'the Intelligence modifier is switched on' : String(condition)}.
              </p>
            )}
          </div>
        );
      })}
      <Problems at={path} />
      <AddPicked noun={noun} edit={add} choices={TERMS.map(([words], i) => [`${i}`, words])} />
    </fieldset>
  );
}
