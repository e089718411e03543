import { partsBetween } from '../../base/brackets.ts';
import { sum } from '../../base/range.ts';
import { singular } from '../../base/singular.ts';
import { type AttackMention, cutMention, isEffect } from '../attack/mention.ts';
import { namesRider } from '../attack/rider.ts';
import { isPowerName } from '../attack/routine.ts';

// Many stat lines part the attacks ("#AT 2 claws/1 bite + hug") from their damage ("D 1-4/1-4/1-8 + 2-16").

/** What follows a plus among the attacks is an extra, which may or may not have damage of its own. */
type Named = AttackMention & { readonly isExtra?: boolean };

export const countOf = (mentions: readonly AttackMention[]): number => sum(mentions.map(({ count = 1 }) => count));

function withExtras(mentions: readonly AttackMention[]): Named[] {
  return mentions.flatMap((mention) => {
    const [own = '', ...pluses] = partsBetween(mention.effects, /\+ ?|\bplus /g, /\bat \+ ?$/);
    const [name = '', ...counted] = mention.name.split(/ ?\+ ?(?=\d+ [a-z])/);
    const extras = [...counted, ...pluses].map((text): Named => {
      const extra = cutMention(text.replace(/[, ]+$/, ''), { printed: true, base: 0, field: 'attacks' });
      return { ...extra, isExtra: extra.count === undefined || isPowerName(extra.name) };
    });
    return [{ ...mention, name: mention.count && mention.count > 1 ? singular(name) : name, effects: own }, ...extras];
  });
}

/** A word in place of damage, as in "grab/grab/2-16", says what the attack does. */
function joined(named: AttackMention, hit: AttackMention, count: number): AttackMention {
  const isName = !!hit.damage && (!named.name || named.name === 'weapon');
  const isRepeated = named.name.includes(singular(hit.name)) || /^(?:by )?(?:weapon|spell)s?\b/.test(hit.name);
  const name = (isName && hit.name) || named.name;
  const effects = [named.effects, !isName && !isRepeated && hit.name, hit.effects].filter(Boolean).join(',');
  return { count, name, damage: hit.damage, thac0: named.thac0 ?? hit.thac0, effects };
}

const oneByOne = (mentions: readonly AttackMention[]) =>
  mentions.flatMap((mention) => Array<AttackMention>(mention.count ?? 1).fill(mention));

/** The ways to give damage to attacks, the surest first: one figure an attack, one a kind of attack, or one for all. */
const FITS: readonly ((named: readonly AttackMention[], hits: readonly AttackMention[]) => AttackMention[] | false)[] =
  [
    (named, hits) => {
      if (countOf(named) !== countOf(hits)) return false;
      const each = oneByOne(hits);
      return oneByOne(named).map((mention, i) => joined(mention, each[i] as AttackMention, 1));
    },
    (named, hits) => {
      if (named.length !== hits.length || countOf(hits) !== hits.length) return false;
      const byName = named.every((mention) => hits.some((hit) => isSame(mention, hit)));
      return named.map((mention, i) =>
        joined(
          mention,
          (byName ? hits.find((hit) => isSame(mention, hit)) : hits[i]) as AttackMention,
          mention.count ?? 1,
        ),
      );
    },
    (named, hits) =>
      countOf(hits) === 1 && named.map((mention) => joined(mention, hits[0] as AttackMention, mention.count ?? 1)),
  ];

/** An extra takes what follows the last plus of the damage. One that is no power is an effect of the last attack. */
function withUnpaired(paired: readonly AttackMention[], unpaired: readonly Named[]): AttackMention[] {
  const mentions = [...paired];
  const powers: AttackMention[] = [];
  for (const extra of unpaired.toReversed()) {
    const last = mentions.pop() as AttackMention;
    const [, dice = last.damage, moreDice] =
      (!isEffect(extra.name + extra.effects) && last.damage?.match(/^(.+?) ?\+ ?(\d*d\d+)$/)) || [];
    if (!isPowerName(extra.name)) {
      const isSaid = !extra.name && last.effects.includes(extra.effects);
      mentions.push({
        ...last,
        damage: dice,
        effects: [last.effects, extra.name, !isSaid && extra.effects, moreDice].filter(Boolean).join(','),
      });
      continue;
    }
    const [, effects = last.effects, own = ''] = (!moreDice && last.effects.match(/^(.*)\+([^+]+)$/)) || [];
    const isTheirs = extra.isExtra && (!namesRider(own) || /gaze|stare/.test(extra.name));
    mentions.push({ ...last, damage: dice, effects: isTheirs ? effects : last.effects });
    powers.unshift({ ...extra, damage: moreDice, effects: isTheirs ? own.replace(extra.name, '') : '' });
  }
  return [...mentions, ...powers];
}

const isSame = (mention: AttackMention, hit: AttackMention) =>
  hit.name !== '' && singular(hit.name) === singular(mention.name);

/** "1d8 claw, 2d6 bite, 2d8 hug" says whose each figure is, and that of an extra is no attack's. */
function pairedByName(all: readonly Named[], hits: readonly AttackMention[]): AttackMention[] | undefined {
  const hitOf = (mention: AttackMention) => hits.find((hit) => isSame(mention, hit));
  if (new Set(all.map(hitOf)).size !== hits.length || all.length !== hits.length || !all.every(hitOf)) return undefined;
  const mentions = all.map((mention) => ({
    ...joined(mention, hitOf(mention) as AttackMention, mention.count ?? 1),
    isExtra: mention.isExtra,
  }));
  const [plain, extras] = [mentions.filter(({ isExtra }) => !isExtra), mentions.filter(({ isExtra }) => isExtra)];
  const said = extras.filter(({ name }) => !isPowerName(name)).map(({ name, damage = '' }) => `,${name} ${damage}`);
  return [
    ...plain.map((mention) =>
      mention === plain.at(-1) ? { ...mention, effects: mention.effects + said.join('') } : mention,
    ),
    ...extras.filter(({ name }) => isPowerName(name)),
  ];
}

/** The attacks with their damage, or undefined if the two lists do not fit. `exactly` wants a figure for each. */
export function paired(
  attacks: readonly AttackMention[],
  hits: readonly AttackMention[],
  exactly: boolean,
): AttackMention[] | undefined {
  const all = withExtras(attacks);
  const byName = pairedByName(all, hits);
  if (byName) return byName;
  const plain = all.filter(({ isExtra }) => !isExtra);
  const lists = [plain.filter(({ name }) => !isPowerName(name)), plain, all].filter(({ length }) => length > 0);
  for (const way of exactly ? FITS.slice(0, 2) : FITS) {
    for (const named of lists) {
      const mentions = way(named, hits);
      if (mentions)
        return withUnpaired(
          mentions,
          all.filter((mention) => !named.includes(mention)),
        );
    }
  }
  // In "#AT 1; D 1-6/special", the word is no second attack.
  const [before, last] = hits.slice(-2);
  if (exactly || !before || !last || last.damage) return undefined;
  return paired(
    attacks,
    [...hits.slice(0, -2), { ...before, effects: `${before.effects},${last.name},${last.effects}` }],
    false,
  );
}
