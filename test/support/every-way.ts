import { fraction } from '../../src/dice/fraction.ts';

/** The exact odds of what `play` returns, found by running it with every face of every die that it rolls. */
export function everyWay(play) {
  const odds = new Map();
  const trail = [];
  do {
    let place = 0;
    const result = play((sides) => {
      trail[place] ??= { face: 1, sides };
      return trail[place++].face;
    });
    const outOf = trail.reduce((product, { sides }) => product * BigInt(sides), 1n);
    const [ways, of] = odds.get(result) ?? [0n, outOf];
    odds.set(result, of % outOf === 0n ? [ways + of / outOf, of] : [ways * outOf + of, of * outOf]);
    while (trail.length > 0 && trail.at(-1).face === trail.at(-1).sides) trail.pop();
    if (trail.length > 0) trail.at(-1).face++;
  } while (trail.length > 0);
  return Object.fromEntries([...odds].map(([result, [ways, outOf]]) => [result, fraction(ways, outOf)]));
}
