import { clamp } from '../../base/range.ts';
import type { ClassRules } from '../../rules/class-rules.ts';
import type { CastInput } from '../cast.ts';

/** An ordinary caster, with every score that these rules may ask for. */
export function sampleCaster(rules: ClassRules, level: number, score = 13): CastInput {
  const ranks = [...rules.ranks.keys()];
  const own = rules.own.scores.map((each) => [each.name, each.usual ?? clamp(each, score)]);
  return {
    class: rules.class,
    level,
    int: score,
    con: score,
    wis: score,
    hp: 3 * level + 1,
    rank: ranks[Math.floor(ranks.length / 2)],
    set: Object.fromEntries(own),
  };
}
