import type { Handler } from './command.ts';
import * as F from './flags.ts';

export interface CommandSpec {
  /** The command's words, then its arguments. */
  readonly usage: string;
  readonly summary: string;
  readonly flags: readonly F.Flag[];
  readonly example: string;
  readonly load: () => Promise<Handler>;
}

// Starting up is most of the time that any command takes, so each loads only its own code.
const from =
  <Module extends Record<keyof Module, unknown>>(load: () => Promise<Module>, shared: readonly F.Flag[] = []) =>
  (
    name: keyof Module,
    usage: string,
    summary: string,
    example: string,
    flags: readonly F.Flag[] = [],
  ): CommandSpec => ({
    usage,
    summary,
    example,
    flags: [...flags, ...shared],
    load: async () => (await load())[name] as Handler,
  });

const rolls = from(() => import('./commands/rolls.ts'));
const dice = from(() => import('./commands/dice.ts'));
const odds = from(() => import('./commands/odds.ts'));
const day = from(() => import('./commands/day.ts'));
const grid = from(() => import('./commands/grid.ts'));
const spells = from(() => import('./commands/spells.ts'));
const rules = from(() => import('./commands/rules.ts'));
const status = from(() => import('./commands/status.ts'), [F.CAMPAIGN]);
const log = from(() => import('./commands/log.ts'), [F.CAMPAIGN]);
const add = from(() => import('./commands/add.ts'), [F.CAMPAIGN]);
const campaign = from(() => import('./commands/campaign.ts'), [F.CAMPAIGN]);
const fight = from(() => import('./commands/fight.ts'), [F.CAMPAIGN]);
const encounters = from(() => import('./commands/encounters.ts'), [F.CAMPAIGN]);
const casterOdds = from(() => import('./commands/caster-odds.ts'), [F.CAMPAIGN]);
const amend = from(() => import('./commands/amend.ts'), [F.CAMPAIGN]);
const importing = from(() => import('./commands/import.ts'), [F.CAMPAIGN]);
const documents = from(() => import('./commands/documents.ts'), [F.CAMPAIGN]);
const play = from(() => import('./commands/play.ts'), [F.CAMPAIGN]);
const serve = from(() => import('./commands/serve.ts'));

const MIRA = '--level 5 --int 16 --con 14 --rank incantation';

const EDIT: readonly F.Flag[] = [
  ...F.SHEET,
  ['--no-enemy', 'one of the party'],
  ['--no-undead', 'not undead, whatever its name'],
  ['--no-hidden', 'seen by the players'],
  ['--name <name>', 'a new name'],
  F.WAITING,
  F.FORCE,
];

export const GROUPS: Readonly<Record<string, string>> = {
  encounter: 'list, show, enter, leave, rename or remove the rooms that wait',
  condition: 'give or end a condition',
  caster: 'add, edit, remove or list casters',
  book: "add to or remove from a caster's spell book",
  scroll: "add, remove or damage a caster's scrolls",
  rules: 'list, show, check or use rule sets',
};

// biome-ignore format: a table
export const COMMANDS: Readonly<Record<string, readonly CommandSpec[]>> = {
  'Roll, and see odds': [
    rolls('cast', 'cast [spell...]', 'one turn: the check if hit, then the casting roll', `cast fireball ${MIRA} --damage 10`, [...F.ONE_TURN, F.BY, F.DURATION_ROLL, F.EFFECT_ROLL, F.OUTCOME, F.FORCE, F.CAMPAIGN]),
    rolls('interrupt', 'interrupt [spell...]', 'the Combat Casting check alone', `interrupt fireball ${MIRA} --damage 10 --interrupt-roll 28`, F.ONE_TURN),
    odds('odds', 'odds [spells...]', 'exact odds of a turn, or under attack; several spells are ranked', `odds fireball sleep ${MIRA} --hp 16 --ac 9 --attacks "3 x 1d6 thac0 19"`, [...F.ONE_TURN, ...F.ATTACKS, F.FRACTIONS, F.BY,
      ['--target <name>...', 'with --by: whom a spell, or "turn undead", is weighed against; their attackers by default'], F.CAMPAIGN]),
    grid('grid', 'table [spell...]', 'a grid of odds, for one rule set or two', `table --rows rank --columns damage=2,5,10 --spell-level 3 ${MIRA}`, [
      ['--rows <axis>', "level, spell-level, int, wis, con, rank, damage or a rule file's own value, as in level=1-20"],
      ['--columns <axis>', 'the same; by default level runs down and spell-level across'],
      ['--show <chance>', 'goes-off (by default), at-once, loses-spell, or any outcome'],
      ['--versus <name|file>', 'a second rule set, shown with the difference'],
      ['--format <name>', 'text (by default), markdown, csv or json'],
      F.FRACTIONS, ...F.ONE_TURN]),
    day('day', 'day [spells...]', 'how many spells go off between rests, under one rule set or two', 'day "Sleep x2" Web Fireball --level 5 --int 16 --versus shadowdark', F.DAY),
    dice('dice', 'dice <expression...>', 'roll dice, or give their exact odds', 'dice 2d6+1 --odds', [['--odds', 'the chance of each total'], F.FRACTIONS, F.SEED]),
    spells('spells', 'spells [name...]', 'look spells up', 'spells fire --level 9', [F.CLASS, ['--spell-level <n>', 'only spells of this level'], F.LEVEL, F.RULES]),
  ],
  'Who is there': [
    add('add', 'add [name]', 'add anyone, or a group', 'add --enemy --stats "4 goblins AC 6 HD 1-1 D 1d6"', [['--stats <line>', 'a stat line from an adventure, or several under room headings'], ['--count <n>', 'a group of this many; --hp may then be a list, as 5,4,3'],
      ['--encounter <name>', 'they are foes who wait in this room until it is entered'], ...F.SHEET, ...F.BELONGINGS, F.SEED, F.FORCE]),
    campaign('edit', 'edit <name>', 'change anyone, or a group; "none" clears a value', 'edit Mira --level 6 --max-hp 19', EDIT),
    campaign('levelUp', 'level-up <name>', 'raise a level; one who is down stays down', 'level-up Mira --hp 3', [['--hp <n>', 'hit points gained'], F.WAITING]),
    campaign('remove', 'remove <name>', 'remove anyone, or a group', 'remove Anselm', [F.WAITING]),
    add('addCaster', 'caster add <name>', 'add a caster', `caster add Mira ${MIRA} --hp 16`, [...F.SHEET, ...F.BELONGINGS, F.FORCE]),
    campaign('edit', 'caster edit <name>', 'change a caster; "none" clears a value', 'caster edit Mira --level 6 --max-hp 19', EDIT),
    campaign('remove', 'caster remove <name>', 'remove a caster', 'caster remove Mira'),
    status('list', 'caster list', 'list the casters and their slots', 'caster list'),
    importing('importParty', 'import <file>', 'bring in a roster (CSV, TSV, - for a paste), a Foundry actor, or stat lines under room headings', 'import party.csv --dry-run', [['--dry-run', 'show what would change'], ['--update', 'update foes by name too, where otherwise each is new'], ['--force', 'pass over faulty stat lines, and add to rooms that are prepared already']]),
    documents('exportRoster', 'export [file]', 'write the roster as CSV', 'export --out party.csv', [F.OUT, ['--force', 'replace the file if it exists']]),
  ],
  "A caster's spells": [
    campaign('memorize', 'memorize <name> [spells...]', "replace a caster's memorized spells", 'memorize Mira Fireball "Sleep x2" "Frost Lance (level 2)"', [['--add', 'fill empty slots, and leave the rest as they are'], F.HOMEBREW_LEVEL, F.WAITING, F.FORCE]),
    campaign('addToBook', 'book add <name> <spells...>', 'write spells in a spell book', 'book add Mira Sleep Web', [F.HOMEBREW_LEVEL, F.WAITING]),
    campaign('removeFromBook', 'book remove <name> <spells...>', 'take spells out of it', 'book remove Mira Web', [F.WAITING]),
    campaign('addScroll', 'scroll add <name> <spells...>', 'give a caster scrolls', 'scroll add Mira Fireball --damaged', [F.DAMAGED, F.HOMEBREW_LEVEL, F.WAITING]),
    campaign('removeScroll', 'scroll remove <name> <spells...>', 'take scrolls away', 'scroll remove Mira Fireball --damaged', [F.DAMAGED, F.WAITING]),
    campaign('damageScroll', 'scroll damage <name> <spells...>', 'mark sound scrolls as damaged', 'scroll damage Mira Fireball'),
    campaign('restore', 'restore <name> <spell...>', 'give back one spent or locked spell', 'restore Mira Fireball'),
  ],
  'Rooms': [
    encounters('list', 'encounter list', 'list the encounters', 'encounter list'),
    encounters('show', 'encounter show <name...>', "show an encounter's foes", 'encounter show Guard room'),
    encounters('enter', 'encounter enter <name...>', 'put its foes on the table', 'encounter enter Guard room'),
    encounters('leave', 'encounter leave <name...>', 'take its survivors off the table, as they are', 'encounter leave Guard room', [F.FORCE]),
    encounters('rename', 'encounter rename <name> <new-name>', 'give it another name', 'encounter rename "Guard room" Barracks'),
    encounters('remove', 'encounter remove <name...>', 'remove it, with the foes who wait in it', 'encounter remove Guard room'),
  ],
  'A round': [
    casterOdds('declare', 'declare <name> [spell...]', 'begin a casting, and see its odds', 'declare Mira Fireball --with hair', [...F.SPELL, F.FORCE]),
    campaign('cancel', 'cancel <name>', 'take back a declared spell', 'cancel Mira', [F.FORCE]),
    fight('initiative', 'initiative', 'roll 1d6 for each side', 'initiative --roll party=2 --roll enemy=5', [F.SIDE_ROLL, F.SEED]),
    fight('engage', 'engage <names...>', 'give attackers a target, rolling nothing', 'engage Anselm --target Mira', [['--target <name>...', 'several, or a group, are shared out; "none" breaks off']]),
    fight('attack', 'attack <names...>', 'attack a target, or the same one again', 'attack Anselm --target Mira --roll 15 --damage-roll 4', [
      ['--target <name>...', 'several, or a group, are shared out'], ['--with <attack>', 'which of its choices of attack, by name or number'],
      ['--missile', 'shoot or throw'], ['--slay', 'kill a sleeper, with no roll'], ['--roll <d20>...', 'the d20 you rolled, once an attack'],
      ['--damage-roll <dice>...', "the damage you rolled, as its total with the weapon's bonus, once a hit"], F.SAVE_ROLL,
      ['--duration-roll <dice>...', 'the dice you rolled for how long paralysis lasts'], ['--bonus <n>', 'to hit'], F.OTHER_ROLL, F.SEED, F.FORCE]),
    campaign('turn', 'turn <name>', "take a caster's turn", 'turn Mira --interrupt-roll 12 --roll 7', [...F.REAL_DICE, F.DURATION_ROLL, F.EFFECT_ROLL, F.PRAYER, F.OUTCOME, F.FORCE]),
    fight('apply', 'apply <name>', "land a caster's spell on its targets", 'apply Mira --target Anselm --roll 17 --save-roll Anselm=18', [
      ['--target <name>...', 'anyone, or a group; missiles are dealt to them in turn'], ['--spell <name>', 'which of their spells on offer; the latest by default'], F.OFFER_ID,
      ['--use <name>', 'which of its uses, as for a cure that heals or ends paralysis'], ['--roll <dice>...', 'the total you rolled, or one for each missile'],
      F.EFFECT_ROLL, ['--duration-roll <dice>...', 'the dice you rolled for how long it lasts on a target'], F.SAVE_ROLL, ['--save-bonus <n>', 'to every saving throw'],
      ['--saved <name>...', 'saves, with no roll'], ['--failed <name>...', 'fails to save, with no roll'], F.OTHER_ROLL, F.SEED, F.FORCE]),
    fight('next', 'next', 'end the round, checking delayed spells that were hit', 'next --interrupt-roll Mira=9', [
      ['--interrupt-roll <name=d100>...', 'the d100 you rolled'], ['--prayer <name=verdict>...', 'cast, saved or lost'],
      ['--outcome <name=verdict>...', 'set a check yourself; the log says so'], F.SAVE_ROLL, ['--effect-roll <dice>...', 'the dice of a spell that acts each round'], F.OTHER_ROLL, F.SEED, F.FORCE]),
  ],
  'Now and then': [
    fight('surprise', 'surprise', 'roll 1d6 for each side as a fight begins', 'surprise --roll party=1 --roll enemy=4', [F.SIDE_ROLL, F.SEED, F.FORCE]),
    fight('morale', 'morale <names...>', "check a group's morale; those who break have fled", 'morale Goblin --roll 9', [['--roll <2d6>...', 'the dice you rolled, once a group'], ['--bonus <n>', 'to the score'], F.SEED, F.FORCE]),
    fight('turnUndead', 'turn-undead <name>', 'a cleric turns undead; see also: odds turn undead --by NAME', 'turn-undead Anselm --roll 9 --effect-roll 7', [
      ['--target <name>...', 'all the undead foes by default'], ['--roll <2d6>', 'the dice you rolled on the table'], ['--effect-roll <dice>', 'the Hit Dice you rolled'], F.SEED, F.FORCE]),
    fight('skip', 'skip <what> [names...]', 'pass over declare, initiative, attack, surprise or morale for now', 'skip attack Anselm'),
    fight('dismiss', 'dismiss <name> [spell...]', 'take a spell that went off out of those on offer', 'dismiss Mira Fireball', [F.OFFER_ID]),
  ],
  Wounds: [
    campaign('hit', 'hit <names-then-damage...>', 'damage anyone, several or a group', 'hit Mira Anselm 3d6', [...F.UPSETS, F.OTHER_ROLL, F.SEED]),
    campaign('heal', 'heal <names-then-amount...>', 'give back hit points', 'heal Mira 1d6+1', [F.SEED]),
    fight('save', 'save <names...>', 'call for a saving throw, alone or to halve damage', 'save Mira Anselm --against breath --damage 22 --roll 9 --roll 17', [
      ['--against <save>', 'death, wands, paralysis, breath or spells (by default)'], ['--roll <d20>...', 'the d20 of each, in order'], ['--bonus <n>', 'to the roll'],
      ['--damage <n|dice>', 'damage that a save halves'], ['--element <name>', 'fire or cold, for spells that resist it'], ['--magic', 'a spell or a wand calls for it'], F.OTHER_ROLL, F.SEED]),
    fight('addCondition', 'condition add <names-then-condition...>', 'give a named condition, or one of your own', 'condition add Mira paralysed --for "3 turns"', [
      ['--for <time>', 'how long; until it is ended by default'], ['--to-hit <n>', 'here and below, more is better for its bearer'], ['--damage <n>', 'to each hit'],
      ['--save-bonus <n>', 'to saving throws'], ['--ac-bonus <n>', 'to armour class'], ['--morale-bonus <n>', 'to morale'], F.FORCE]),
    fight('endCondition', 'condition end <names-then-condition...>', "end a condition, by its name or its spell's", 'condition end Mira paralysed'),
    campaign('incapacitate', 'incapacitate <names...>', 'silence, bind or paralyse, until they recover', 'incapacitate Mira'),
    campaign('recover', 'recover <names...>', 'let them speak and move again', 'recover Mira'),
    amend('amend', 'amend <name> [number]', "correct earlier damage, healing or a spell's total; later steps keep their dice", 'amend Mira 4 --dry-run', [
      ['--step <n>', 'the step that it was in, as the log shows; the latest by default'], ['--was <n>', 'the wrong number, to pick it out by'],
      ['--alone', 'only for this one, where one number served several'], ['--milder [condition]', 'in place of a number: their last failed save against poison or the like gives this; poisoned by default'],
      ['--dry-run', 'show what would change'], ['--roll <dice>...', 'a casting or attack roll that is newly due'], ['--interrupt-roll <d100>...', 'likewise, a check'], ['--extra-roll <d6>...', 'an oversuccess die'],
      ['--duration-roll <dice>...', 'a duration'], ['--damage-roll <dice>...', 'damage or healing'], ['--save-roll <d20>...', 'a saving throw'], ['--effect-roll <dice>...', "a spell's other dice"],
      ['--other-roll <dice>...', "a rule file's other dice"], ['--choose <outcome>...', 'a choice that is newly offered'], F.PRAYER, F.SEED, ['--force', 'leave out later steps that can no longer happen']]),
  ],
  Time: [
    fight('fight', 'fight', 'begin round 1', 'fight', [['--encounter <name>', 'enter this room first']]),
    fight('endFight', 'end-fight', 'go back to exploring; wounds and spent spells stay', 'end-fight --clear', [['--clear', 'remove the enemies who are down'], ['--leave', 'put the survivors back in their encounters'], F.SEED, F.FORCE]),
    fight('wait', 'wait <time...>', 'let rounds, minutes, turns, hours or days pass', 'wait 3 turns', [F.FORCE]),
    fight('rest', 'rest', 'pass 8 hours and give back all spells; heals nothing', 'rest', [F.FORCE]),
    fight('timer', 'timer <name> [time...]', 'start a timer of your own', 'timer Torch 6 turns'),
    fight('endSpell', 'end-spell [spell...]', 'end a running spell or a timer', 'end-spell Torch', [['--by <name>', 'whose it is, if several are running'], ['--id <n>', 'in place of its name: its number, as status shows it']]),
  ],
  'The campaign': [
    play('play', 'play', 'walk through an evening at a prompt', 'play', [['--auto', 'roll every die, without asking for real ones'], F.SEED]),
    status('status', 'status', 'show the table and what is owed', 'status'),
    log('log', 'log', 'the account of play', 'log --markdown', [['--markdown', 'as Markdown'], ['--players', 'as the players saw it, with none of your secrets'], ['--last <n>', 'only the last n steps']]),
    campaign('undo', 'undo [steps]', 'take back commands', 'undo 2'),
    campaign('redo', 'redo [steps]', 'do them again, with the same dice', 'redo'),
  ],
  'Rules and more': [
    rules('list', 'rules list', 'list the rule sets that come with rolltocast', 'rules list'),
    rules('show', 'rules show [name|file]', "show a rule set's options and charts; the campaign's by default", 'rules show hybrid --yaml', [['--yaml', 'as a whole rule file'], F.CAMPAIGN]),
    rules('check', 'rules check <file>', 'report each problem in a rule file', 'rules check my-rules.yaml'),
    campaign('useRules', 'rules use <name|file>', 'store a rule set in the campaign', 'rules use vancian'),
    documents('print', 'print [file]', "a referee's screen and caster cards, as HTML", 'print --out screen.html', [F.OUT, ['--force', 'replace the file if it exists'], F.RULES]),
    documents('macros', 'macros [name]', 'Roll20 macros, for one caster or for any', 'macros Mira', [F.CLASS, F.RULES]),
    serve('serve', 'serve', "serve the web app, and the relay for players' phones", 'serve --host 0.0.0.0', [['--port <n>', '8206 by default'], ['--host <address>', 'loopback by default; 0.0.0.0 opens it to your network']]),
  ],
};
