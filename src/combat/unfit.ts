import { capitalized } from '../base/text.ts';
import { stateWords } from '../conditions/words.ts';
import type { CombatEvent } from './event-schema.ts';

export function unfitLine({ name, from, why, by = '' }: CombatEvent & { type: 'passed-over' }): string {
  const because: Record<typeof why, string> = {
    gone: by === 'fled' ? 'who has fled' : `who is ${by || 'gone'}`,
    undead: 'who is undead',
    living: 'who is not undead',
    'not-arcane': 'who casts no arcane spells',
    'too-big': 'who has too many Hit Dice',
    'too-small': 'who has too few Hit Dice',
    'too-tough': 'who has too many hit points',
    'not-sole': 'who could be taken only as its sole target',
    lacks: `who is not ${stateWords(by)}`,
    'too-late': 'for whom it comes too late',
    already: `who is ${stateWords(by)} already`,
    warded: `who is spared by ${by}`,
    'too-many': 'as it can take no more',
    'pool-spent': 'as its Hit Dice have run out',
  };
  return `${capitalized(from)} passes over ${name}, ${because[why]}.`;
}
