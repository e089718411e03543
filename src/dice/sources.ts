import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { hash } from '../base/hash.ts';

/** Rolls one die: a whole number from 1 to `sides`. */
export type Dice = (sides: number) => number;

const SPAN = 2 ** 30;
const pool = new Int32Array(4096);
let used = pool.length;

export const randomDice: Dice = (sides) => {
  for (;;) {
    if (used === pool.length) {
      crypto.getRandomValues(pool);
      used = 0;
    }
    const draw = (pool[used++] as number) >>> 2;
    const face = draw % sides;
    // A draw from the last, incomplete run of faces would favour the low ones.
    if (draw - face + sides <= SPAN) return face + 1;
  }
};

/** The same seed gives the same dice, in Node and in browsers. */
export function seededDice(seed: string | number): Dice {
  const generator = mersenne(hash(new TextEncoder().encode(String(seed))));
  return (sides) => uniformInt(generator, 1, sides);
}
