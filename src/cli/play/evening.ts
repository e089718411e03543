import { ifKnown } from '../../base/errors.ts';
import { capitalized, quote } from '../../base/text.ts';
import {
  type AgendaItem,
  agenda,
  allNamed,
  type Campaign,
  casterNamed,
  isAnyone,
  type Leavings,
  leavings,
  leavingsWords,
  outlook,
  rulesOf,
  spellsToApply,
  status,
} from '../../index.ts';
import { openCampaign } from '../open.ts';
import { flagsFor, roomsToChoose } from '../show/hints.ts';
import { showOffers } from '../show/offers.ts';
import { showStatus } from '../show/table.ts';
import { styled } from '../terminal.ts';
import { showRooms, showSpells } from './menus.ts';
import { type Item, putItem } from './offers.ts';
import type { Prompt } from './prompt.ts';
import { commandFor, isCommand, type Runner } from './runner.ts';
import { wordsOf } from './words.ts';

export const HELP = [
  'Enter does what is offered, and "skip" passes it over. "Mira 4" is a hit. "Mira" alone takes her turn or her attack',
  'out of order or, between fights, casts a spell. Any command works too: add, wait 3 turns, amend Mira 6, undo, status.',
  '"quit" leaves; all is saved.',
];

const itemKey = (item: AgendaItem) => `${item.what} ${'id' in item ? item.id : 'name' in item ? item.name : ''}`;

/** Walks through the campaign's agenda at a prompt. All that it does, it does by running commands. */
export class Evening {
  private readonly path: string;
  private readonly prompt: Prompt;
  private readonly runner: Runner;
  /** What has been left for later. A spell stays on offer, but is asked about only once. */
  private readonly putOff = new Set<string>();
  /** The clerics who chose turning when spells were declared. */
  private readonly meansToTurn = new Set<string>();
  private time = '';

  constructor(path: string, prompt: Prompt, runner: Runner) {
    this.path = path;
    this.prompt = prompt;
    this.runner = runner;
  }

  private async read(prompt: string, { table }: Campaign): Promise<string[]> {
    return wordsOf(await this.prompt.read(prompt), table.combatants);
  }

  /** Deals with what means the same at every prompt. False if it is none of that. */
  private async general(words: readonly string[], campaign: Campaign): Promise<boolean> {
    const [first = '', ...more] = words;
    if (isAnyone(campaign.table.combatants, first)) {
      const command = commandFor(words, campaign);
      await (command ? this.runner.run(command) : this.askForSpell(first, campaign));
    } else if (isCommand(first)) await this.run([first.toLowerCase(), ...more], campaign);
    else if (first === 'help' || first === '?') this.prompt.say(HELP);
    else return false;
    return true;
  }

  /** A command that leaves a choice open leads to the prompt for it. */
  private async run(words: readonly string[], campaign: Campaign): Promise<void> {
    const [first, name, ...more] = words;
    const rooms = first === 'fight' && name === undefined ? roomsToChoose(campaign) : [];
    const isBare = first === 'apply' && more.length === 0;
    const spell = spellsToApply(campaign).findLast(
      (each) =>
        isBare &&
        (name === undefined || ifKnown(() => allNamed(campaign.table.combatants, name))?.[0]?.name === each.name),
    );
    if (rooms.length > 0) await this.askForRoom(rooms, campaign);
    else if (spell) await this.put(spell, campaign);
    else await this.runner.run(words);
  }

  private async askForRoom(rooms: readonly string[], campaign: Campaign): Promise<void> {
    this.prompt.say(showRooms(status(campaign).encounters.filter(({ name }) => rooms.includes(name))));
    for (;;) {
      const typed = await this.prompt.read('Which room? (Enter: none, or "back")');
      const room = rooms.find((name) => name.toLowerCase() === typed.toLowerCase()) ?? rooms[Number(typed) - 1];
      if (!room && /^back$/i.test(typed)) return;
      if (!room && typed && (await this.general(wordsOf(typed, campaign.table.combatants), campaign))) return;
      if (await this.runner.run(typed ? ['fight', `--encounter=${room ?? typed}`] : ['fight'])) return;
    }
  }

  /** False if they cast nothing. */
  private async askForSpell(typedName: string, campaign: Campaign): Promise<boolean> {
    const { combatants, mode } = campaign.table;
    const caster = casterNamed(combatants, typedName);
    const { name } = caster;
    const seen = outlook(campaign, name);
    this.prompt.say(showSpells(name, seen));
    const words = await this.read(`${name} casts (Enter: nothing)`, campaign);
    const [first, ...more] = words;
    if (first === undefined || words.join().toLowerCase() === 'skip') return false;
    if (seen.turning && (Number(first) === seen.choices.length + 1 || /^turn( undead)?$/i.test(words.join(' ')))) {
      if (mode === 'exploring') return this.runner.run(['turn-undead', '--', name]);
      this.meansToTurn.add(name);
      return false;
    }
    // Heal and Restore are spells as well as commands.
    const isSpell =
      !more.some((word) => isAnyone(combatants, word)) && rulesOf(campaign).of(caster.class).catalogue.find(first);
    if (!isSpell && (await this.general(words, campaign))) return true;
    const choice = seen.choices[Number(first) - 1];
    const spell = choice ? [choice.spell, '--source', choice.source, ...more] : words;
    await this.runner.run(mode === 'exploring' ? ['cast', ...spell, '--by', name] : ['declare', name, ...spell]);
    return true;
  }

  private async put(item: Item, campaign: Campaign): Promise<void> {
    const { lead = [], prompt, onEnter, onSkip, aimed, words: own = {} } = putItem(item, campaign, this.meansToTurn);
    this.prompt.say(lead);
    const words = await this.read(prompt, campaign);
    const line = words.join(' ').toLowerCase();
    const firstOther = words.findIndex((word) => !isAnyone(campaign.table.combatants, word));
    const [names, flags] = firstOther < 0 ? [words, []] : [words.slice(0, firstOther), words.slice(firstOther)];
    // "Bruno --target Orc" is Bruno's own attack.
    const namesTargets = names.length === 0 || !flags.some((flag) => flag.startsWith('--target'));
    if (line === '' && onEnter) await this.run(onEnter, campaign);
    else if (line === '' || line === 'skip')
      await (onSkip ? this.runner.run(onSkip, true) : this.putOff.add(itemKey(item)));
    else if (Object.hasOwn(own, line)) await this.runner.run(own[line] ?? []);
    else if (aimed && namesTargets && (flags[0]?.startsWith('--') ?? true))
      await this.runner.run(aimed([...names.map((name) => `--target=${name}`), ...flags]));
    else if (item.what === 'initiative' && /^\d \d$/.test(line))
      await this.runner.run(['initiative', `--roll=party=${words[0]}`, `--roll=enemy=${words[1]}`]);
    else if (!(await this.general(words, campaign)))
      this.prompt.say([styled('bad', `${quote(words[firstOther])} is no name or command.`), ...HELP]);
  }

  private async offerToTidy(left: Leavings, campaign: Campaign): Promise<void> {
    const [flags, words] = [flagsFor(left), leavingsWords(left)];
    const alone = flags.length > 1 ? '"clear" or "leave" for one of them, ' : '';
    for (;;) {
      const typed = await this.read(`${capitalized(words)}? ("yes", ${alone}or Enter for no)`, campaign);
      const line = typed.join(' ').toLowerCase();
      const chosen = /^y(es)?$/.test(line) ? flags : flags.filter((flag) => flag === `--${line}`);
      if (chosen.length > 0) return void (await this.runner.run(['end-fight', ...chosen]));
      if (/^(no?|skip|)$/.test(line) || (await this.general(typed, campaign))) return;
    }
  }

  /** Where nobody has a weapon recorded, the referee makes attacks on paper. */
  private isAsked(item: AgendaItem, { table }: Campaign): boolean {
    if (item.what !== 'attack') return !this.putOff.has(itemKey(item));
    const isTracked = item.targets.length > 0 || table.combatants.some(({ attacks }) => attacks.length > 0);
    return isTracked || item.attackers.some((name) => this.meansToTurn.has(name));
  }

  /** A turn, and the passing of time, can be put off but not left out. */
  private offerAgain(): void {
    for (const key of this.putOff) if (!key.startsWith('apply')) this.putOff.delete(key);
  }

  async step(): Promise<void> {
    const { campaign } = await openCampaign(this.path, 1);
    const { mode, clock } = campaign.table;
    const items = agenda(campaign);
    const keys = new Set(items.map(itemKey));
    for (const key of this.putOff) if (!keys.has(key)) this.putOff.delete(key);
    if (`${mode} ${clock}` !== this.time) {
      const justEnded = mode === 'exploring' && this.time.startsWith('fighting');
      if (!this.time) for (const key of keys) this.putOff.add(key);
      this.time = `${mode} ${clock}`;
      this.offerAgain();
      this.meansToTurn.clear();
      this.prompt.say(['', ...showStatus(status(campaign)), ...(await showOffers(campaign)), '']);
      const hasEnded = campaign.history.at(-1)?.events.some(({ type }) => type === 'fight-ended');
      const left = justEnded && hasEnded && leavings(campaign);
      if (left) return this.offerToTidy(left, campaign);
    }
    const item = items.find((each) => this.isAsked(each, campaign));
    if (!item || (item.what === 'next' && items.some(({ what }) => what === 'turn'))) return this.offerAgain();
    if (item.what !== 'declare') return this.put(item, campaign);
    if (!(await this.askForSpell(item.name, campaign)))
      await this.runner.run(['skip', '--', 'declare', item.name], true);
  }
}
