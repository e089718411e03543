import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ifKnown } from '../../base/errors.ts';
import { answered } from '../parts/casting-fields.tsx';
import { type Bound, useValues, type Values } from '../parts/form.tsx';
import { rules as inForce } from '../state/campaign.ts';
import { preference } from '../state/preferences.ts';
import { linkTo, route, showAddress } from '../state/route.ts';
import { isWide } from '../state/wide.ts';
import { besideOf, choiceFor, IN_FORCE, referenceFor, rulesChosen, usable } from './rule-choices.ts';

// biome-ignore format: a table
const FIRST_QUESTION: Values = {
  level: '5', int: '16', con: '14', rank: 'incantation', hp: '16', ac: '9', attacks: '3 x 1d6 thac0 19', rounds: '3',
};
const FIRST_SPELLS: Values = {
  spell: 'Fireball',
  spells: 'Fireball, Web, Sleep',
  day: 'Fireball, Web, Mirror Image, Magic Missile, Sleep',
};
const LINK_VERSION = '2';

const kept = preference('odds', '', 'sessionStorage');
/** The rules that were in force when the kept question was last shown, and the address that it then had. */
const keptUnder = preference('odds-under', '', 'sessionStorage');
const keptAddress = preference('odds-address', '', 'sessionStorage');

/** Once other rules are put in force, they are what the question is about. */
function keptValues(): Values {
  const values = Object.fromEntries(new URLSearchParams(kept.value));
  if (keptUnder.value === referenceFor(IN_FORCE)) return values;
  const { versus = '' } = values;
  const isStillOther = versus && ifKnown(() => besideOf(inForce.value, rulesChosen(usable(versus))));
  return { ...values, rules: IN_FORCE, versus: isStillOther ? versus : '' };
}

/** In links with no version, a comma ended a group of attacks, so that a THAC0 never reached past one. */
const upToDate = ({ v, ...link }: Values): Values =>
  v || !link.attacks ? link : { ...link, attacks: link.attacks.replace(/,(?! ?thac)/gi, ';') };

function firstValues(): Values {
  const { query } = route.value;
  const isBare = String(query) === '';
  if (isBare && !kept.value) {
    const { catalogue } = inForce.value.of();
    const hasSpells = FIRST_SPELLS.day?.split(', ').every((name) => catalogue.find(name));
    return { ...FIRST_QUESTION, ...(hasSpells ? FIRST_SPELLS : { spellLevel: '1' }) };
  }
  // An address names its rules, so coming Back to our own would otherwise stop following those in force.
  if (isBare || location.href === keptAddress.value) return keptValues();
  const { rules, versus, ...rest } = upToDate(Object.fromEntries(query));
  // A link that does not say which parts are open may have been sent for any of them.
  return {
    open: 'turn,fight,advice,day,grid',
    ...rest,
    ...(rules && { rules: choiceFor(rules) }),
    ...(versus && { versus: choiceFor(versus) }),
  };
}

const filled = (values: Values) => answered(values, Object.keys(values)) as Values;

/** The question comes from the link, or else is the last one of this tab. It is kept in the address. */
export function useQuestion(): { form: Bound; first: Values; link: () => string } {
  const [first] = useState(firstValues);
  const { values: typed, set } = useValues(first);
  const values = {
    open: isWide.peek() ? 'turn,fight' : 'turn',
    ...typed,
    rules: usable(typed.rules || IN_FORCE),
    versus: usable(typed.versus ?? ''),
  };
  const key = String(new URLSearchParams(filled(values)));
  const link = () =>
    linkTo(
      'odds',
      filled({ ...values, rules: referenceFor(values.rules), versus: referenceFor(values.versus), v: LINK_VERSION }),
    );
  useLayoutEffect(() => {
    kept.set(key);
    keptUnder.set(referenceFor(IN_FORCE));
  }, [key, inForce.value]);
  useEffect(() => {
    // Safari refuses more than a few changes of address a second.
    const timer = setTimeout(() => {
      keptAddress.set(link());
      showAddress(link());
    }, 200);
    return () => clearTimeout(timer);
  }, [key, inForce.value]);
  return { form: { values, set }, first, link };
}
