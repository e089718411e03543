import { expect, test } from 'vitest';
import { historyOf, layOut, openSealed } from '../../src/formats/campaign-layout.ts';
import { formatCampaign, formatLog, parseCampaign } from '../../src/formats/index.ts';
import { act, newCampaign, redo, status, undo } from '../../src/index.ts';
import { read, refusal, withMira } from '../support/engine.ts';

const file = read('test/fixtures/campaign-v1.json');

test('a version 1 file opens whole, with its history both ways', () => {
  const campaign = parseCampaign(file);
  expect(status(campaign)).toMatchObject({
    round: 2,
    rules: 'faith',
    casters: [
      {
        name: 'Mira',
        hp: 7,
        maxHp: 16,
        casting: { spell: 'Fireball', state: 'delayed' },
        memorized: { Fireball: 1, Sleep: 2 },
      },
      { name: 'Anselm', locked: ['Cure Light Wounds'] },
    ],
  });
  expect(formatLog(campaign)).toContain('d100 shows 12');
  expect(status(redo(campaign)).casters[0].memorized.Fireball).toBe(0);
  const { table } = newCampaign();
  expect(undo(campaign, campaign.history.length).table).toEqual({
    ...table,
    rules: { ...table.rules, options: { ...table.rules.options, atZero: 'down' } },
    nextId: 4,
  });
});

test('a file that an editor has saved again is the same campaign', () => {
  const pretty = `\uFEFF${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}`;
  expect(openSealed(Buffer.from(pretty), 0)).toBeUndefined();
  expect(parseCampaign(pretty)).toEqual(parseCampaign(file));
});

test.each([0, 1, 2, 3, Infinity])('opening only the last %s steps writes the same bytes as opening all', (steps) => {
  for (const whole of [newCampaign(), withMira(), parseCampaign(file)]) {
    const { campaign, earlier } = openSealed(layOut({ campaign: whole }), steps);
    expect(campaign.history).toHaveLength(Math.min(steps, whole.history.length));
    const all = historyOf({ campaign, earlier });
    expect(Array.from({ length: all.length }, (_, index) => all.at(index))).toEqual(whole.history);
    for (const change of [
      (same) => same,
      (now) => act(now, { type: 'rest', force: true }),
      ...(campaign.history.length > 0 ? [undo] : []),
    ]) {
      expect(Buffer.from(layOut({ campaign: change(campaign), earlier })).toString()).toBe(
        formatCampaign(change(whole)),
      );
    }
  }
});

test('any changed byte breaks the seal', () => {
  const bytes = layOut({ campaign: withMira() });
  expect([...bytes.keys()].filter((at) => openSealed(bytes.with(at, bytes[at] ^ 1), 0))).toEqual([]);
});

test.each([
  ['', /damaged: it is empty/],
  [file.slice(0, -200), /damaged/],
  [file.replace('"hp":7', '"hp":"7"'), /damaged: at table.combatants.0.hp/],
  [file.replace('"type":"hit"', '"type":"smite"'), /damaged: at history\.\d+\.events/],
  [file.replace('"dice":"2d6"', '"dice":"2d"'), /damaged: at table.rules, casting.dice/],
  [file.replace('"name":"Anselm"', '"name":"mira"'), /share a name/],
  [file.replace('"version":1', '"version":99'), /newer/],
  ['{"name":"my-package"}', /not a rolltocast campaign/],
  ['Name,Level', /not a rolltocast campaign/],
])('a bad file is refused with its cause (%#)', (text, message) => {
  expect(refusal(() => parseCampaign(text))).toMatchObject({
    code: 'bad-campaign',
    message: expect.stringMatching(message),
  });
});

/** From the first "{" to the one that matches it, as an editor finds it. */
function bracketed(text) {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === '{') depth++;
    if (token === '}' && --depth === 0) return text.slice(text.indexOf('{'), index + 1);
  }
}

const { table, ...rest } = JSON.parse(file);

test.each([
  ['as we write it', file.slice(0, -200)],
  ['pretty-printed', JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n').slice(0, -200)],
  ['on one line', JSON.stringify(JSON.parse(file)).slice(0, -200)],
  ['with its keys reordered', JSON.stringify({ ...rest, table }, null, '\t').replace('"hit"', '"hit')],
])("the manual's repair keeps the table of a file %s", (layout, damaged) => {
  expect(refusal(() => parseCampaign(damaged)).message).toContain('mend this one in a text editor');
  const [, key, line] = read('docs/files.md').match(/search for `(.*?)`.*?```json\n(.*?)\n/s);
  const after = damaged.slice(damaged.indexOf(key));
  const copies = [bracketed(after)];
  if (!layout.includes('reordered'))
    copies.push(after.slice(after.indexOf('{'), after.lastIndexOf('}', after.indexOf('"undone"')) + 1));
  for (const copied of copies) {
    const repaired = line.replace(/"version":\d+/, '"version":1').replace('TABLE', () => copied);
    // A version 1 campaign's clock comes from its history.
    expect(status(parseCampaign(repaired))).toEqual({ ...status(parseCampaign(file)), clock: 1 });
  }
});

test('a long history is read from its bytes, in either direction', () => {
  const whole = Array.from({ length: 200 }, (_, i) => ({ type: 'timer', name: `Torch ${i}` })).reduce(
    (campaign, command) => act(campaign, command),
    newCampaign(),
  );
  const all = historyOf(openSealed(layOut({ campaign: whole }), 3));
  const places = [...whole.history.keys()];
  expect(places.map((index) => all.at(index))).toEqual(whole.history);
  expect(places.toReversed().map((index) => all.at(index))).toEqual(whole.history.toReversed());
});
