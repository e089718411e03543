import { listed } from '../base/text.ts';
import { givenWords, revivesWords, signedWords } from '../conditions/words.ts';
import { durationText } from './duration.ts';
import { AS_WRITTEN } from './figures.ts';
import { type GivenForm, listOf, partsOf, stated } from './given.ts';
import type { FitForm, OtherUse, SpellForm, UseForm } from './spell.ts';
import { doesItsOwn, usesOf } from './uses.ts';

// A spell's fields as one line, which is still a template.

export const HEALS_ALL = /^all(?: but |$)/i;

const joined = (pieces: readonly unknown[], by: string) => pieces.filter(Boolean).join(by);

/** Damage and healing lead, unless `amount` places them. */
function amountWords(form: UseForm & Pick<SpellForm, 'amount' | 'missiles'>): string {
  let amount = form.amount ?? '';
  for (const kind of ['healing', 'damage'] as const) {
    const dice = form[kind];
    if (!dice) continue;
    const placed = amount.replace(new RegExp(`\\{ *${kind} *\\}`, 'gi'), () => dice);
    const plain = kind === 'healing' && HEALS_ALL.test(dice) ? `heals ${dice} damage` : `${dice} ${kind}`;
    const usual = form.missiles ? `{missiles} missile(s) of ${kind === 'damage' ? dice : plain}` : plain;
    amount = placed === amount ? joined([usual, amount], '; ') : placed;
  }
  return amount;
}

/** As in "up to 4 living humanoids of up to 4+1 HD". With no `count`, it is in the plural. */
function fitWords({ takes, ends, revives }: UseForm, kind = 'creature', count = '', plural = 's'): string {
  const fit: FitForm = stated({ takes }).takes ?? {};
  const { from, upTo, under, hpUpTo, within } = fit;
  const noun = joined(
    [
      fit.undead === true && 'undead',
      fit.undead === false && !revives && 'living',
      fit.arcane ? 'arcane caster' : kind,
    ],
    ' ',
  );
  const sizes = [
    from && (from === upTo ? `${from} HD` : `${from} HD or more`),
    upTo && from !== upTo && `up to ${upTo} HD`,
    under && `under ${under} HD`,
    hpUpTo && `up to ${hpUpTo} hit points`,
  ];
  const has = listOf(fit.has);
  const except = listOf(fit.except);
  const cause = revives && !has?.includes('dead') ? 'dead of ' : '';
  const state = has && (cause || `${has}` !== `${listOf(ends)}`) && cause + listed(has);
  const notes = joined(
    [
      state && joined([state, within && `for at most ${within}`], ' '),
      except && `not by ${listed(except)}`,
      fit.characters && 'characters of any level',
    ],
    '; ',
  );
  const size = joined(sizes, ' and ');
  return joined(
    [fit.sole ? `a sole ${noun}` : `${count}${noun}${plural}`, size && `of ${size}`, notes && `(${notes})`],
    ' ',
  );
}

function targetWords(form: SpellForm): string {
  const { most, pool, kind } = form;
  if (pool) return fitWords(form, kind || undefined, `${most ? `up to ${most} and ` : ''}${pool} HD of `);
  if (most) return fitWords(form, kind || undefined, `${/d|^\[?1\]?$/i.test(most) ? '' : 'up to '}${most} `, '(s)');
  return kind || stated(form).takes ? fitWords(form, kind || undefined) : '';
}

function deedWords(use: UseForm, spell: string): string {
  const { gives, ifSaved, lasts, dispels, revives, reminder, sureDamage, damage } = stated(use);
  const words = (given: GivenForm) => givenWords(partsOf(given, spell, AS_WRITTEN));
  const ends = listOf(use.ends);
  const spared = typeof dispels === 'object' && listOf(dispels.except);
  return joined(
    [
      revives && revivesWords(revives),
      ends && `ends ${listed(ends, 'and')}`,
      dispels &&
        `ends spells${spared ? ` other than ${listed(spared, 'and')}` : ''}, with 5% failure per opposing caster level above {L}`,
      lasts && gives ? `for ${lasts}, ${words(gives)}` : gives && words(gives),
      ifSaved && use.save !== 'none' && `on a save, ${words(ifSaved)}`,
      reminder,
      sureDamage && damage && 'a save does not lessen the damage',
    ],
    '; ',
  );
}

function saveWords(use: UseForm): string {
  const { save, against, saveModifier, soleModifier, needsSave } = stated(use);
  const terms = joined(
    [
      against && against !== 'spells' && `against ${against}`,
      saveModifier && `at ${signedWords(saveModifier)}`,
      soleModifier && `${signedWords(soleModifier)} for a sole target`,
    ],
    ', ',
  );
  return save ? `saving throw ${needsSave ? 'needed' : 'allowed'}${terms && ` (${terms})`}` : '';
}

/** Only what sets it apart from the usual use is said. */
function otherWords(own: OtherUse, whole: OtherUse, { name: spell }: SpellForm): string {
  const { takes, ends, ...rest } = own;
  // Its name says what it ends.
  const isPlainEnd = ends && !doesItsOwn(rest);
  const except = listOf(stated({ takes }).takes?.except);
  const whom = isPlainEnd ? except && `not by ${listed(except)}` : takes && fitWords(own);
  const deeds = doesItsOwn(own)
    ? deedWords(isPlainEnd ? rest : own, spell)
    : joined([own.lasts && `for ${own.lasts}`, own.reminder], '; ');
  const restatesSave = doesItsOwn(own) || own.save !== undefined || own.saveModifier;
  const facts = joined([whom, amountWords(own), deeds, restatesSave && saveWords(whole)], '; ');
  return `or ${own.name}${facts && `: ${facts}`}`;
}

export function spellLine(form: SpellForm): string {
  const [usual, ...others] = usesOf(form);
  const facts = [
    amountWords(form),
    form.range && `range ${form.range}`,
    durationText(form),
    form.area,
    targetWords(form),
  ];
  const written = listOf<OtherUse>(form.otherUses) ?? [];
  return joined(
    [
      joined(facts, ', '),
      form.touch && 'needs a melee hit',
      deedWords(usual, form.name),
      saveWords(usual),
      ...others.map((whole, place) => otherWords(written[place] ?? whole, whole, form)),
    ],
    '; ',
  );
}
