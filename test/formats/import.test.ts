import { describe, expect, test } from 'vitest';
import { formatRoster } from '../../src/formats/index.ts';
import { defineRules, newCampaign, status, undo } from '../../src/index.ts';
import { AWKWARD_NAMES, casterIn, example, played, read, refusal, withMira } from '../support/engine.ts';
import { imported, report, updated } from '../support/import.ts';

describe('a roster', () => {
  const csv = read('test/fixtures/party.csv');
  const cells = csv
    .trim()
    .split('\n')
    .map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
  const joined = (separator) =>
    cells
      .map((row) =>
        row.map((cell) => (cell.includes(separator) && cell[0] !== '"' ? `"${cell}"` : cell)).join(separator),
      )
      .join('\r\n');

  test('brings in everyone, and says what it passed over', () => {
    expect(status(imported(csv)).casters).toMatchObject([
      {
        name: 'Mira',
        class: 'magic-user',
        level: 5,
        int: 16,
        con: 14,
        hp: 12,
        maxHp: 16,
        ac: 9,
        rank: 'incantation',
        arcana: 21,
        memorized: { Fireball: 1, Sleep: 2 },
      },
      { name: 'Zoë d’Arc', class: 'elf', ac: -1, rank: null, memorized: { 'Magic Missile': 2, 'Frost Lance': 1 } },
      { name: 'Anselm', memorized: { 'Cure Light Wounds': 2, "Silence 15' Radius": 1 } },
    ]);
    expect(report(csv)).toContain('2 columns: "Player" and "STR"');
    expect(imported(csv).table.combatants[1]).toMatchObject({
      name: 'Bruno',
      class: 'fighter',
      level: 4,
      hp: 28,
      ac: 2,
    });
  });

  test.each(
    Object.entries({
      semicolons: joined(';'),
      pasted: joined('\t'),
      'a byte-order mark': Buffer.from(`\uFEFF${csv}`),
      'UTF-16': Buffer.from(`\uFEFF${joined('\t')}`, 'utf16le'),
      'Windows-1252': Buffer.from(csv.replaceAll('’', '\x92'), 'latin1'),
      'a title and empty rows': `sep=;\nThe Party, 3rd week;;\n;;;\n${joined(';').replace('\r\n', '\r\n\r\n;;;\r\n')}\r\n;;;\r\nTotal;;;16`,
      'old Mac line ends': csv.replaceAll('\n', '\r'),
      'shouted headers': csv.replace(/^.*/, (header) => header.toUpperCase()),
      'modifiers and padding': csv
        .replace(',5,8,16,14,12/16,9,', ', 5th ,8,16 (+2),1.4E+01,12 / 16,9 [10],')
        .replace(',-1,,,', ',−1,-,n/a,'),
    }),
  )('with %s gives the same party', (_, file) => expect(imported(file).table).toEqual(imported(csv).table));

  test('reads other layouts', () => {
    const file = 'Name,Character,Class,HP,Current HP,AAC,Spell 1,Spell 2\nA,Bo,Magic-User 3,9,4,12,Sleep,Web';
    expect(casterIn(imported(file), 'Bo')).toMatchObject({
      level: 3,
      hp: 4,
      maxHp: 9,
      ac: 7,
      memorized: { Sleep: 1, Web: 1 },
    });
    const typed = `Name,Class,HP,Spells\nBo,3rd level cleric,-2,"1st: Light; 2nd: Silence, 15' radius"\nCy,E2,,`;
    expect(status(imported(typed)).casters).toMatchObject([
      { level: 3, hp: 0, memorized: { Light: 1, "Silence 15' Radius": 1 } },
      { class: 'elf', level: 2 },
    ]);
    expect(report('name,level\nBo,2')).toContain('magic-user is assumed');
  });

  // biome-ignore format: a table
  test.each([
    ['Name,Level,INT\n\nBo,1,9\nCy,2,high', /^Row 4, column "INT": .*"high"/],
    ['Name,Level,Spells\nBo,1,Slep', /^Row 2, column "Spells": .*Did you mean "Sleep"/],
    ['Name,Class,Lvl\nBo,elf,', /^Row 2, column "Lvl": A caster needs a level/],
    ['Name,Level,HP\nBo,1,9/4', /^Row 2, column "HP"/],
    ['Name,Level\nBo,1\nBO,2', /^Row 3, column "Name": .*also in row 2/],
    ['Name,Spells,Level\nBo,Sleep,1,Web', /^Row 2: "Web" lies past the last header/],
    ['Name,Level\n"Bo,1', /^Row 2 has a quotation mark/],
    ['Name,Level,level\nBo,1,2', /"2" disagrees with row 2, column "Level"/],
    ['Name,Class\nBo,Cleirc', /^Row 2, column "Class": .*Write cleric/],
    ['Name,Class\nTotal,', /nobody in it.*"Total"/],
    ['Bo,1', /No header row/],
    ['Name,Level,Side\nBo,1,Chaos', /^Row 2, column "Side"/],
    [`Name,Class\n${'Bo,thief\n'.repeat(30_000)}`, /20,000 rows/],
    ['PK\x03\x04\0\0', /Save the sheet as CSV/],
    [`Name,Level\n${'x'.repeat(5_000_000)}`, /limit/],
    [`Name,Level\n${Array.from({ length: 5001 }, (_, i) => `${i},1`).join('\n')}`, /at most 5,000/],
  ])('an error names its place (%#)', (file, message) => expect(refusal(() => imported(file)).message).toMatch(message));

  test('importing again updates, keeps the rest, and is one step', () => {
    const before = played(
      withMira(),
      { type: 'declare', name: 'Mira', spell: 'Sleep' },
      { type: 'turn', name: 'Mira', roll: 9 },
    );
    const after = imported('Name,Level,CON,Spells\nMira,6,,"Sleep x2, Web"\nBo,1,9,', before);
    expect(casterIn(after)).toMatchObject({ level: 6, con: 14, rank: 'incantation', memorized: { Sleep: 1, Web: 1 } });
    expect(undo(after).table).toEqual(before.table);
  });

  test.each([
    ['HP', '16', 6],
    ['HP', '16/16', 16],
    ['HP', '12 (16)', 12],
    ['Current HP', '16', 16],
    ['HP', '20', 6],
  ])('a wounded caster imported with %s %s has %i', (header, cell, hp) => {
    const wounded = played(withMira(), { type: 'hit', name: 'Mira', damage: 10 });
    expect(casterIn(imported(`Name,${header}\nMira,${cell}`, wounded)).hp).toBe(hp);
  });

  test('an update needs no class, keeps a rank that the rules lack, and takes no spell from a casting', () => {
    expect(casterIn(imported('Name,Class,Level\nMira,,6\nTotal,,6', withMira())).level).toBe(6);
    const reranked = played(withMira(), { type: 'rules', rules: defineRules({ ranks: { novice: 1 } }) });
    expect(imported(formatRoster(reranked), reranked)).toBe(reranked);
    const casting = played(withMira(), { type: 'declare', name: 'Mira', spell: 'Fireball' });
    expect(refusal(() => imported('Name,Spells\nMira,Web', casting)).message).toContain('is casting');
  });

  test('"Elf Cleric" is a cleric, and the report says so', () => {
    expect(report(read('test/fixtures/actor.json').replace('High Elf', 'Elf Cleric'))).toContain(
      '"Elf Cleric" is read as cleric',
    );
  });

  test.each(['hybrid', 'faith', 'spell-points'])('an export imports again unchanged, under %s', (set) => {
    const empty = newCampaign(set === 'hybrid' ? set : example(set));
    const casts = (name, spell) => [
      { type: 'declare', name, spell },
      { type: 'turn', name, roll: 2 },
    ];
    const awkward = AWKWARD_NAMES.flatMap((name) => [
      { type: 'add', name, level: 3, enemy: true, slots: [0, 2] },
      { type: 'memorize', name, spells: [{ name: `${name} bolt`, level: 2, copies: 2 }] },
    ]);
    const campaign = played(
      imported(csv, empty),
      ...awkward,
      ...casts('Mira', 'Fireball'),
      ...casts('Anselm', "Silence 15' Radius"),
      { type: 'end-fight' },
    );
    const file = formatRoster(campaign);
    expect(imported(file, empty).table.combatants).toEqual(campaign.table.combatants);
    expect(updated(file, campaign)).toBe(campaign);
    expect(file).not.toMatch(/(^|,)"?[=+@]|(^|,)"?-\D/m);
  });
});

describe('a Foundry actor', () => {
  const actor = read('test/fixtures/actor.json');
  const changed = (change) => JSON.stringify(change(JSON.parse(actor)));

  test.each([actor, actor.replaceAll('"system"', '"data"'), actor.replaceAll('"spell"', '"Spell "')])(
    'is read in either layout (%#)',
    (file) => {
      expect(casterIn(imported(file), 'Tamsin')).toMatchObject({
        class: 'elf',
        level: 3,
        int: 15,
        wis: 11,
        con: null,
        hp: 9,
        maxHp: 14,
        ac: 1,
        slots: [2, 1],
        enemy: false,
      });
      expect(casterIn(imported(file), 'Tamsin').memorized).toEqual({ Sleep: 1, Light: 0, 'Frost Lance': 1 });
      expect(report(file)).toMatch(/gives no CON.*"Odd Trick" has no level.*2 slots for spells of level 1, not 3/s);
    },
  );

  test.each([
    [3, 12],
    [4, 11],
    [5, 11],
    [6, 10],
    [8, 10],
    [9, 9],
    [12, 9],
    [13, 8],
    [15, 8],
    [16, 7],
    [17, 7],
    [18, 6],
    [0, 9],
  ])('DEX %i and no armour is AC %i', (value, ac) => {
    const file = changed((data) => ({
      ...data,
      items: [],
      system: { ...data.system, ac: {}, scores: { dex: { value } } },
    }));
    expect(casterIn(imported(file), 'Tamsin').ac).toBe(ac);
  });

  test('a monster has what is assumed reported, and keeps our edits', () => {
    const monster = JSON.stringify({
      name: 'Hag',
      type: 'monster',
      system: {
        details: { level: 1 },
        hp: { hd: '6d8', value: 27, max: 27 },
        ac: { value: 4 },
        spells: { enabled: true },
      },
      items: [],
    });
    expect(report(monster)).toMatch(
      /no INT, CON or WIS.*no spells.*magic-user is assumed.*6 is assumed, from Hit Dice/s,
    );
    const edited = played(imported(monster), { type: 'edit', name: 'Hag', level: 9, rank: 'charm', arcana: 20, hp: 3 });
    expect(casterIn(updated(monster, edited), 'Hag')).toMatchObject({
      enemy: true,
      level: 9,
      rank: 'charm',
      arcana: 20,
      hp: 27,
      ac: 4,
    });
  });

  test.each([
    [changed(({ items }) => items[3]), /item of type "spell", not an actor/],
    [actor.replace('"value": 15', '"value": "high"'), /scores.int.value should be a whole number/],
    [changed((data) => ({ ...data, system: {} })), /Old-School Essentials/],
    [actor.slice(0, 99), /not valid JSON/],
    ['{"hello":1}', /not a Foundry actor/],
    ['{"type":"monster","system":{"hp":{}}}', /has no name/],
  ])('is refused with its cause (%#)', (file, message) =>
    expect(refusal(() => imported(file)).message).toMatch(message),
  );
});
