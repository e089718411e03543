import { spawnSync } from 'node:child_process';
import { Bench } from 'tinybench';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const round = (value) => Number(value.toPrecision(value < 10 ? 2 : 3));
export const time = (ms) =>
  ms < 0.001 ? `${round(ms * 1e6)} ns` : ms < 1 ? `${round(ms * 1000)} µs` : `${round(ms)} ms`;

/** `target` is `{ atLeast }` or `{ atMost }`, for `value`. */
export function row(what, measured, value, unit, target) {
  const met = target && value >= (target.atLeast ?? 0) && value <= (target.atMost ?? Infinity);
  const goal = target
    ? `${target.atLeast ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`}${met ? '' : ' **missed**'}`
    : '';
  console.log(`| ${what} | ${measured} | ${value === undefined ? '' : `${round(value)}${unit}`} | ${goal} |`);
}

/** The median milliseconds a call of each function, timed in batches so that the clock's own cost drops out. */
export function perCall(functions, batch = 1) {
  const bench = new Bench({ time: 500, iterations: 5, warmupTime: 250, warmupIterations: 1, throws: true });
  const kept = [];
  functions.forEach((call, index) => {
    bench.add(String(index), () => {
      for (let i = 0; i < batch; i++) kept[i & 7] = call(i);
    });
  });
  return bench.runSync().map(({ result }) => result.latency.p50 / batch);
}

export function node(args, options) {
  const start = performance.now();
  const env = { PATH: process.env.PATH };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, maxBuffer: 2 ** 30, ...options });
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`node ${args.join(' ')}: ${stderr}`);
  return { ms, stdout, stderr };
}

/** The median of `once`, which gives milliseconds, and of a bare `node -e 0`, taken turn about. */
export function besideBareNode(once, runs = 21) {
  const pairs = Array.from({ length: runs }, () => [once(), node(['-e', '0']).ms]);
  return [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
}
