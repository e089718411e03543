import { hash } from '../base/hash.ts';
import type { History } from '../campaign/amend/as-they-stand.ts';
import { type Campaign, type Step, VERSION } from '../campaign/state.ts';

// A campaign file is JSON with one step of history a line, ending in a seal: a hash of all that comes before.
// An unbroken seal shows that the bytes are as we wrote them, so years of history need not be parsed to add a step.

export const FORMAT = 'rolltocast-campaign';

const OPENING = `{"format":"${FORMAT}","version":${VERSION},`;
const HEAD_LINES = 4;
const NEWLINE = 10;
const JOINT = ',\n';
const CLOSING = '\n],\n';
const sealOf = (bytes: Uint8Array) => `"seal":"${hash(bytes).toString(16).padStart(8, '0')}"}\n`;
const SEAL_LENGTH = sealOf(new Uint8Array()).length;

const decoder = new TextDecoder();
const decode = (bytes: Uint8Array) => decoder.decode(bytes);
const stepsIn = (lines: Uint8Array): Step[] => JSON.parse(`[${decode(lines)}]`);

/** A campaign holding only its latest steps, with the earlier ones still as bytes. */
export interface Opened {
  readonly campaign: Campaign;
  readonly earlier?: Uint8Array;
  /** What the page called it. It belongs to the file, so no step changes it. */
  readonly name?: string;
}

export function layOut({ campaign: { table, undone, history }, earlier = new Uint8Array(), name }: Opened): Uint8Array {
  const named = name ? `"name":${JSON.stringify(name)},` : '';
  const encoder = new TextEncoder();
  const head = encoder.encode(
    `${OPENING}${named}\n"table":${JSON.stringify(table)},\n"undone":${JSON.stringify(undone)},\n"history":[\n`,
  );
  const joint = earlier.length > 0 && history.length > 0 ? JOINT : '';
  const tail = encoder.encode(joint + history.map((step) => JSON.stringify(step)).join(JOINT) + CLOSING);
  const end = head.length + earlier.length + tail.length;
  const bytes = new Uint8Array(end + SEAL_LENGTH);
  bytes.set(head);
  bytes.set(earlier, head.length);
  bytes.set(tail, end - tail.length);
  bytes.set(encoder.encode(sealOf(bytes.subarray(0, end))), end);
  return bytes;
}

/** Opens a file whose seal is unbroken, with its last `steps` steps. */
export function openSealed(bytes: Uint8Array, steps: number): Opened | undefined {
  const sealAt = bytes.length - SEAL_LENGTH;
  if (decode(bytes.subarray(0, OPENING.length)) !== OPENING) return undefined;
  if (decode(bytes.subarray(sealAt)) !== sealOf(bytes.subarray(0, sealAt))) return undefined;
  let start = 0;
  for (let line = 0; line < HEAD_LINES; line++) start = bytes.indexOf(NEWLINE, start) + 1;
  const end = sealAt - CLOSING.length;
  let cut = end;
  for (let taken = 0; taken < steps && cut > start; taken++) cut = bytes.lastIndexOf(NEWLINE, cut - 1);

  const { name, table, undone } = JSON.parse(`${decode(bytes.subarray(0, start))}]}`) as Campaign &
    Pick<Opened, 'name'>;
  const history = stepsIn(bytes.subarray(cut, end));
  return {
    name,
    campaign: { table, history, undone },
    earlier: bytes.subarray(start, cut === end ? end : Math.max(start, cut - 1)),
  };
}

export const formatCampaign = (campaign: Campaign, { name }: { name?: string } = {}): string =>
  decode(layOut({ campaign, name }));

/** One call of the parser for many steps is much quicker than a call for each. */
const STEPS_AT_ONCE = 64;

/** All the steps of an opened campaign. Those still in bytes are parsed when asked for, so they are never all held at once. */
export function historyOf({ campaign: { history }, earlier = new Uint8Array() }: Opened): History {
  const starts = earlier.length > 0 ? [0] : [];
  for (let at = earlier.indexOf(NEWLINE); at >= 0; at = earlier.indexOf(NEWLINE, at + 1)) starts.push(at + 1);
  let parsed = { first: -1, steps: [] as Step[] };
  function stepAt(index: number): Step | undefined {
    const first = index - (index % STEPS_AT_ONCE);
    if (first !== parsed.first) {
      const next = starts[first + STEPS_AT_ONCE];
      parsed = { first, steps: stepsIn(earlier.subarray(starts[first], next && next - JOINT.length)) };
    }
    return parsed.steps[index - first];
  }
  return {
    length: starts.length + history.length,
    at: (index) => (index < starts.length ? stepAt(index) : history[index - starts.length]),
  };
}
