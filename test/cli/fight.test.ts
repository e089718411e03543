import { describe, expect, test } from 'vitest';
import { played, showing, withMira } from '../support/engine.ts';
import { commandsOn } from '../support/in-process.ts';
import { inSkirmish, one } from '../support/skirmish.ts';

async function given(...lines) {
  const place = commandsOn(inSkirmish(), showing());
  const printed = await place.all(...lines);
  return { ...place, printed, who: (name) => one(place.saved(), name) };
}

describe('a correction', () => {
  const ATTACK = 'attack Orc --target Mira --target Bruno --roll 18 --roll 17 --roll 3 --damage-roll 5 --damage-roll 2';

  test("takes an orc's die with it, and leaves the others their dice and targets", async () => {
    const { printed, who } = await given('hit "Orc 1" 3', ATTACK, 'amend "Orc 1" 6');
    expect(printed).toContain('No longer: Orc 1 hits Mira: 18');
    expect([who('Mira').hp, who('Bruno').hp]).toEqual([16, 26]);
  });

  test('leaves later hits on new orcs, when one who was cleared away turns out to live', async () => {
    const { json } = await given(
      ...['hit Orc 6', 'end-fight --clear', 'add Orc --count 2 --enemy --hp 8', 'hit "Orc 1" 2'],
      'amend "Orc 1" 5 --was 6 --step 7 --alone',
    );
    const orcs = (await json('status')).combatants.filter(({ name }) => name.startsWith('Orc'));
    expect(orcs.map(({ hp, maxHp }) => `${hp}/${maxHp}`).sort()).toEqual(['1/6', '6/8', '8/8']);
  });

  test('gives a caster who no longer falls her check and her turn', async () => {
    const fall = ['declare Mira Fireball', 'hit Mira 41', 'next'];
    expect((await given(...fall, 'amend Mira 4 --dry-run')).printed).toMatch(/Newly due.*Combat Casting/);
    const { printed } = await given(...fall, 'amend Mira 4 --interrupt-roll 5 --roll 9');
    expect(printed).toMatch(/SUCCESS.*Mira now has 12 hp.*To apply Mira's Fireball/s);
  });

  test("reaches a spell's total, and healing that was not all needed", async () => {
    const { who } = await given(
      'cast fireball --by Mira --roll 9',
      'apply Mira --target Vex --target Bruno --roll 19 --saved Vex --failed Bruno',
      ...['amend Mira 9', 'heal Vex 8', 'amend Vex 1 --was 8'],
    );
    expect([who('Vex').hp, who('Bruno').hp]).toEqual([27, 19]);
  });

  test('makes a poison milder', async () => {
    const { printed, ok, who } = await given(
      'edit Vex --attacks "bite (1d4 + poison, save at +2)"',
      'attack Vex --target Bruno --roll 20 --damage-roll 2 --save-roll Bruno=1',
    );
    expect(printed).toMatch(/needing 8.*amend Bruno --milder/s);
    await ok('amend Bruno --milder');
    expect(who('Bruno')).toMatchObject({ out: null, conditions: [{ name: 'poisoned' }] });
  });

  test('reaches far back in a sealed file, by the step that the log shows', async () => {
    const hit = (damage) => ({ type: 'hit', name: 'Mira', damage });
    const later = Array(200).fill({ type: 'wait', time: '1 round' });
    const { ok, json, run, read } = commandsOn(played(withMira(), hit(9), ...later, hit(1)));
    expect(await ok('log')).toContain('leaving 7 hp.  (step 3)');
    const before = read();
    expect(await ok('amend Mira 6 --step 3 --dry-run')).toContain('No outcome changes');
    expect([(await run('amend Mira 6 --step 4')).code, read()]).toEqual([2, before]);
    expect((await json('amend Mira 2')).events).toMatchObject([{ step: 204, from: 1, to: 2 }]);
    expect((await json('amend Mira 6 --step 3')).combatants[0].hp).toBe(8);
    expect((await json('undo')).combatants[0].hp).toBe(5);
  });
});

describe('one command is one step', () => {
  test('for a scroll that is damaged', async () => {
    const { json } = await given('scroll add Mira Web');
    expect((await json('scroll damage Mira Web')).casters[0].scrolls).toMatchObject([{ damaged: true }]);
    expect((await json('undo')).casters[0].scrolls).toMatchObject([{ damaged: false }]);
  });

  test('for a group with one bad value', async () => {
    const { run, read } = await given();
    const before = read();
    expect([(await run('edit Orc --ac 3 --morale 99')).code, read()]).toEqual([2, before]);
  });

  test('for a caster with spells, a book and a scroll', async () => {
    const { json } = await given('add Ulf --level 3 --spells "Sleep x2" --book "Sleep, Web" --scrolls "Fly (damaged)"');
    expect((await json('status')).casters.at(-1)).toMatchObject({
      memorized: { Sleep: 2 },
      book: ['Sleep', 'Web'],
      scrolls: [{ spell: 'Fly', damaged: true }],
    });
    expect((await json('undo')).casters).toHaveLength(2);
  });
});

test('of two torches, status shows how to end the newer', async () => {
  const { printed, json } = await given('timer Torch 6 turns', 'wait 1 turn', 'timer Torch 6 turns', 'status');
  const [, id] = printed.match(/6 dungeon turns left {2}\((--id \d+)\)/);
  expect((await json(`end-spell ${id}`)).running).toMatchObject([{ roundsLeft: 300 }]);
});

test('a spell that is not applied is still offered when the round ends, until it is dismissed', async () => {
  const { printed, json } = await given('declare Mira Fireball', 'turn Mira --roll 9', 'next');
  expect(printed).toContain("To apply Mira's Fireball");
  expect((await json('dismiss Mira')).onOffer).toEqual([]);
});

test('status shows conditions, and armour class as it stands', async () => {
  const { printed } = await given(
    'cast shield --by Mira --source scroll --roll 9',
    'condition add "Orc 2" blind --for "2 rounds"',
    'status',
  );
  expect(printed).toMatch(/^Mira .*AC 4,.*AC 2 against missiles\n {4}Shield, 2 dungeon turns left: AC 4/m);
  expect(printed).toMatch(/^Orc 2 .*AC 10.*\n {4}blind, 2 rounds left/m);
});

test('a level gained at 0 hit points raises nobody', async () => {
  const { printed, who } = await given('hit Bruno 99', 'level-up Bruno --hp 5');
  expect([printed.includes('caster'), who('Bruno')]).toMatchObject([false, { level: 5, hp: 0, maxHp: 33 }]);
});

test("a choice of attack, a missile and a spell's other use are flags", async () => {
  const { printed, ok } = await given(
    'edit Bruno --attacks "sword (1d8) or bow (1d6)"',
    'attack Bruno --target Vex --with bow --roll 19 --damage-roll 2',
  );
  expect(printed).toContain('Bruno hits Vex (bow)');
  await ok('add Anselm --class cleric --level 4');
  await ok('condition add Vex paralysed');
  await ok('cast cure light wounds --by Anselm --source scroll --roll 9');
  expect(await ok('apply Anselm --target Vex --use usual --roll 2')).toContain('Vex is healed for 2');
});

describe('the odds of a caster in the campaign', () => {
  test('are those that flags give, with what the spell is worth', async () => {
    const { json, ok, run } = await given('engage Orc --target Mira');
    const same = await json(
      'odds fireball --level 5 --int 16 --con 14 --rank incantation --hp 16 --ac 9 --attacks "3 x 1d6"',
    );
    expect(await json('odds fireball --by mira')).toMatchObject({ ...same, attackers: ['Orc 1', 'Orc 2', 'Orc 3'] });
    expect(await ok('odds --by Mira')).toMatch(/Danger: .*Sleep: puts 2\.9 of 3/s);
    expect(await ok('odds shield --by Mira')).toMatch(/If it goes off: danger \d+% to \d+%/);
    for (const line of [
      'odds fireball --by Mira --level 9',
      'odds fireball --by Mira --roll 9',
      'cast light --by Mira --damage 3',
      'cast light --level 1 --duration-roll 3',
      'odds --by Bruno',
      'odds turn undead --by Mira',
    ])
      expect((await run(line)).code, line).toBe(2);
  });

  test.each([
    ['edit Mira --ac none', /attacks of Orc 1-3 are not counted.*edit "Mira" --ac N/],
    ['edit Orc --attacks none --hit-dice none', /attacks of Orc 1-3 are not counted.*edit "Orc 1" --/],
    ['edit Orc --attacks "1d6 + energy drain"', /Not counted: Orc's energy drain/],
  ])('say what they leave out after: %s', async (edit, line) => {
    const { printed } = await given(edit, 'engage Orc --target Mira', 'declare Mira Fireball');
    expect(printed).toMatch(/^If not hit again: goes off 72%/m);
    expect(printed).toMatch(line);
  });

  test('include turning', async () => {
    const { json } = await given('add Anselm --class cleric --level 4', 'add Ghoul --enemy --hit-dice 2 --hp 9');
    expect((await json('odds turn undead --by Anselm')).worth).toMatchObject({ targets: ['Ghoul'], works: '1' });
  });
});

describe('setting up', () => {
  const foes = async (json) => (await json('status')).combatants.slice(6).map(({ name, ac, hp }) => [name, ac, hp]);

  test('keeps unlike groups apart, counts a name that starts with a number, and takes a second ogre', async () => {
    const { json } = await given(
      'add Goblin --enemy --count 2 --ac 6 --hp 3',
      'add Goblin --enemy --count 2 --ac 4 --hp 3',
      ...['add "6 Skeletons" --enemy', 'add Ogre --enemy', 'add Ogre --enemy'],
    );
    const { combatants } = await json('status');
    const groups = new Set(combatants.filter(({ name }) => name.includes('Goblin')).map(({ group }) => group));
    const count = (word) => combatants.filter(({ name }) => name.startsWith(word)).length;
    expect([groups.size, count('Skeleton'), count('Ogre')]).toEqual([2, 6, 2]);
  });

  test('imports new goblins beside the dead', async () => {
    const { ok, json } = await given();
    const input = 'Name,Side,HP,AC\nGoblin,enemy,4,6';
    await ok('import -', { input });
    await ok('hit Goblin 9');
    await ok('import -', { input });
    expect((await foes(json)).map(([, , hp]) => hp)).toEqual([0, 4]);
  });

  test('asks before a class takes magic away, and gives the rank back', async () => {
    const { run, ok, who } = await given('edit Mira --class Illusionist');
    expect(await run('edit Mira --class fighter')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--force'),
    });
    await ok('edit Mira --class fighter --force');
    await ok('edit Mira --class magic-user');
    expect(who('Mira')).toMatchObject({ casts: true, rank: 'incantation' });
  });

  test('edits, renames and removes what waits', async () => {
    const { json } = await given(
      'add Ulf --level 3 --hp 7 --encounter Study',
      ...['memorize Ulf Web --encounter Study', 'edit Ulf --ac 5 --encounter Study', 'encounter rename Study Den'],
    );
    expect((await json('encounter show den')).foes).toMatchObject([{ name: 'Ulf', ac: 5 }]);
    expect((await json('fight --encounter den')).casters.at(-1).memorized).toEqual({ Web: 1 });
    await json('undo');
    expect((await json('encounter remove den')).encounters).toEqual([]);
  });
});

test('status says when attacks and saves are shown without the conditions that change them', async () => {
  const headOf = async (condition) =>
    (await (await given(`condition add Bruno ${condition}`)).ok('status')).match(/^Bruno.*/m)[0];
  expect(await headOf('cursed --to-hit -4')).toMatch(/THAC0 17.*\(attacks, saves and morale before conditions\)$/);
  expect(await headOf('covered --ac-bonus 2')).not.toContain('before conditions');
});

test.each([
  ['export a.csv --out b.csv', 'Name one file'],
  ['odds turn undead --by Anselm --bonus 2', 'turning undead is none. Leave it out. (--bonus)'],
  ['skip initiative Mira', 'skipped for everyone'],
  ['skip apply Mira Vex', 'Name only one'],
])('%s is refused, since part of it would be passed over', async (line, message) => {
  const { run } = await given('fight');
  expect(await run(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('a correction gives the dice that it did not need, as any step does', async () => {
  const { json } = await given('hit Bruno 3');
  expect((await json('amend Bruno 4 --roll 7')).unused).toMatchObject([{ field: 'roll' }]);
});
