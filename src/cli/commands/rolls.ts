import { cast as castOnce, damageEcho, interrupt as interruptOnce } from '../../index.ts';
import { refuseCampaignFlags } from '../by-flag.ts';
import { type Handler, phrase } from '../command.ts';
import { rulesFrom } from '../rules-flag.ts';
import { showTurn } from '../show/account.ts';

const oneOff =
  (roll: typeof castOnce | typeof interruptOnce): Handler =>
  async ({ args, flags }) => {
    refuseCampaignFlags(flags);
    const result = roll({ ...flags, spell: phrase(args), rules: await rulesFrom(flags.rules) });
    return { json: result, show: () => [damageEcho(flags.damage) || [], showTurn(result)].flat() };
  };

export const cast: Handler = async (invocation) =>
  (invocation.flags.by === undefined ? oneOff(castOnce) : (await import('./fight.ts')).cast)(invocation);

export const interrupt = oneOff(interruptOnce);
