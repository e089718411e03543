/** How many ways there are to reach 0, 1, 2 and so on. The caller keeps the denominator. */
export type Weights = readonly bigint[];

export const zeros = (length: number): bigint[] => new Array<bigint>(length).fill(0n);

export function sumOf(weights: Iterable<bigint>): bigint {
  let sum = 0n;
  for (const weight of weights) sum += weight;
  return sum;
}

const WORTH_PACKING = 20;

/** Lays each list out as the digits of one huge number, so that a single multiplication does all of the work. */
function convolvePacked(a: Weights, b: Weights, length: number): bigint[] {
  const width = (sumOf(a) * sumOf(b)).toString(16).length;
  const pack = (weights: Weights) =>
    BigInt(`0x${weights.map((weight) => weight.toString(16).padStart(width, '0')).join('')}`);
  const digits = (pack(a) * pack(b)).toString(16).padStart((a.length + b.length - 1) * width, '0');
  return Array.from({ length }, (_, i) => BigInt(`0x${digits.slice(i * width, (i + 1) * width)}`));
}

/** The weights of the sum of two independent amounts, for sums below `limit`. */
export function convolve(a: Weights, b: Weights, limit = Infinity): bigint[] {
  const length = Math.max(0, Math.min(limit, a.length + b.length - 1));
  if (b.length > WORTH_PACKING && a.filter(Boolean).length > WORTH_PACKING) return convolvePacked(a, b, length);
  const sums = zeros(length);
  for (let i = 0; i < a.length; i++) {
    const weight = a[i] as bigint;
    if (weight === 0n) continue;
    const end = Math.min(b.length, sums.length - i);
    for (let j = 0; j < end; j++) (sums[i + j] as bigint) += weight * (b[j] as bigint);
  }
  return sums;
}

/**
 * The weights of the sum of `count` like amounts, for sums below `limit`. `one[0]` must not be 0.
 * J. C. P. Miller's recurrence gives each weight from those just before it, however large `count` is.
 */
export function repeat(one: Weights, count: number, limit = Infinity): bigint[] {
  const first = one[0] as bigint;
  const length = Math.min(limit, (one.length - 1) * count + 1);
  const sums = [first ** BigInt(count)];
  for (let k = 1; k < length; k++) {
    let sum = 0n;
    for (let j = Math.min(k, one.length - 1); j > 0; j--) {
      sum += BigInt((count + 1) * j - k) * (one[j] as bigint) * (sums[k - j] as bigint);
    }
    sums.push(sum / (BigInt(k) * first));
  }
  return sums;
}

/** As `repeat` for fair dice, where the recurrence shrinks to three terms and the second half mirrors the first. */
export function pool(count: number, sides: number): bigint[] {
  const last = count * (sides - 1);
  const sums = [1n];
  for (let k = 1; k <= last / 2; k++) {
    let sum = BigInt(count + k - 1) * (sums[k - 1] as bigint);
    if (k >= sides) sum -= BigInt(sides * (count + 1) - k) * (sums[k - sides] as bigint);
    if (k > sides) sum += BigInt(last + sides + 1 - k) * (sums[k - sides - 1] as bigint);
    sums.push(sum / BigInt(k));
  }
  for (let k = sums.length; k <= last; k++) sums.push(sums[last - k] as bigint);
  return sums;
}
