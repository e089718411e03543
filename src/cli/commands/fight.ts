import { fail } from '../../base/errors.ts';
import { type Campaign, isAnyone } from '../../index.ts';
import { refuseSheetFlags } from '../by-flag.ts';
import { allByName, onceByName } from '../by-name.ts';
import { type Flags, phrase } from '../command.ts';
import { takesStep } from '../step.ts';

const withSaveRolls = ({ saveRoll, ...flags }: Flags) => ({
  ...flags,
  saveRoll: saveRoll && allByName('saveRoll', saveRoll),
});

export const fight = takesStep((_, { encounter }) =>
  encounter === undefined
    ? { type: 'fight' }
    : { type: 'together', commands: [{ type: 'enter', encounter }, { type: 'fight' }] },
);
export const wait = takesStep((time, flags) => ({ type: 'wait', time: time.join(' '), ...flags }));
export const endFight = takesStep((_, flags) => ({ type: 'end-fight', ...flags }));
export const rest = takesStep((_, flags) => ({ type: 'rest', ...flags }));

export const cast = takesStep((spell, { by, ...flags }) => {
  refuseSheetFlags(flags, by);
  return { type: 'cast', name: by, spell: phrase(spell), ...flags };
});

const bySide = (type: 'initiative' | 'surprise') =>
  takesStep((_, flags) => ({ type, ...flags, roll: onceByName('roll', flags.roll) }));

export const initiative = bySide('initiative');
export const surprise = bySide('surprise');
export const morale = takesStep((name, flags) => ({ type: 'morale', name, ...flags }));
export const turnUndead = takesStep(([name = ''], flags) => ({ type: 'turn-undead', name, ...flags }));

export const engage = takesStep((name, { target = [] }) => ({
  type: 'engage',
  name,
  target: /^none$/i.test(target.join()) ? null : target,
}));

export const attack = takesStep((name, flags) => ({ type: 'attack', name, ...withSaveRolls(flags) }));
export const apply = takesStep(([name = ''], flags) => ({ type: 'apply', name, target: [], ...withSaveRolls(flags) }));

export const skip = takesStep(([what = '', ...name]) => ({ type: 'skip', what, name }));
export const dismiss = takesStep(([name, ...spell], flags) => ({
  type: 'skip',
  what: 'apply',
  name,
  spell: phrase(spell),
  ...flags,
}));

export const next = takesStep((_, flags) => ({
  type: 'next',
  ...withSaveRolls(flags),
  interruptRoll: allByName('interruptRoll', flags.interruptRoll),
  prayer: onceByName('prayer', flags.prayer),
  outcome: onceByName('outcome', flags.outcome),
}));

export const save = takesStep((name, flags) => ({ type: 'save', name, ...flags }), {
  more(events) {
    const saves = events.flatMap((each) => (each.type === 'save' ? each : []));
    return { keys: { saved: saves[0]?.saved, needed: saves[0]?.needed, saves } };
  },
});

/** "Pip Mira bad back": the names come first. */
function namesAndCondition(args: readonly string[], { table }: Campaign) {
  if (args.length < 2) fail('bad-value', 'Give a name and then a condition, as in: Pip paralysed.');
  const cut = args.findIndex((word, i) => i === args.length - 1 || (i > 0 && !isAnyone(table.combatants, word)));
  return { name: args.slice(0, cut), condition: args.slice(cut).join(' ') };
}

export const addCondition = takesStep((args, flags, campaign) => ({
  type: 'condition',
  ...namesAndCondition(args, campaign),
  ...flags,
}));
export const endCondition = takesStep((args, _, campaign) => ({
  type: 'end-condition',
  ...namesAndCondition(args, campaign),
}));

export const timer = takesStep(([name = '', ...time]) => ({ type: 'timer', name, time: phrase(time) }));
export const endSpell = takesStep((spell, flags) => ({ type: 'end-spell', spell: phrase(spell), ...flags }));
