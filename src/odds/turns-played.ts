import { remembered } from '../base/memo.ts';
import type { Whole } from '../base/values.ts';
import type { Casting } from '../turn/casting.ts';
import { interruption } from '../turn/interruption.ts';
import { type Interruption, situationAt } from '../turn/situation.ts';
import type { Branch, Explorer, Known } from './explore.ts';
import type { Volley } from './model.ts';
import { keyOfEnding, type Move, type Play, type Progress } from './progress.ts';
import { Watch } from './watch.ts';

export type Moves = readonly Branch<Move>[];

interface Played {
  /** Where hit points were looked at but changed nothing, these are one object. */
  readonly moves: Moves;
  readonly watch: Watch;
}

/** One check when hit. `damage` is the volley's so far, and `roll` is what real dice showed. */
interface Checking {
  readonly damage: number;
  readonly hit: number;
  readonly forced: boolean;
  readonly roll: Whole | undefined;
}

interface Asked {
  readonly casting: Casting;
  readonly explorer: Explorer;
  readonly play: Play;
  readonly known: Known;
}

const keyOfMove = ({ result, chance }: Branch<Move>) =>
  `${'ending' in result ? keyOfEnding(result.ending) : `${result.progress.key} ${result.hpPaid}`} ${chance.ways}/${chance.outOf}`;

/** The checks and turns that the fast path has played for one question, which all of its volleys and rounds share. */
export class TurnsPlayed {
  private readonly asked: Asked;
  private readonly checks = new Map<string, { branches: Branch<Interruption>[]; watch: Watch }>();
  private readonly byFacts = new Map<string, Played[]>();
  private readonly distinct = new Map<string, Moves>();

  constructor(asked: Asked) {
    this.asked = asked;
  }

  check({ damageBefore = 0, incapacitated = false }: Volley, { damage, hit, forced, roll }: Checking) {
    const { casting, explorer, known } = this.asked;
    return remembered(this.checks, `${damageBefore + damage} ${hit} ${forced} ${incapacitated} ${roll}`, () => {
      const hits = hit > 0 ? [hit] : [];
      const facts = { hp: casting.hp, damage: damageBefore + damage, hits, incapacitated, failedSave: forced };
      const watch = new Watch();
      const situation = watch.over(situationAt('declared', facts));
      const replies = { ...known, interruptRolls: roll === undefined ? [] : [roll] };
      return { branches: explorer.explore(() => interruption(casting, situation), replies), watch };
    });
  }

  /** The turn after this volley has done this damage, for each sum of wounds. */
  after(volley: Volley, progress: Progress, checks: Interruption, dealt: number): (wounds: number) => Played {
    const { casting, explorer, play, known } = this.asked;
    const { damageBefore = 0, incapacitated = false, failedSave = false } = volley;
    const damage = damageBefore + dealt;
    const key = `${progress.key} ${checks} ${damage} ${incapacitated} ${failedSave}`;
    const byWounds = remembered(this.byFacts, key, (): Played[] => []);
    return (wounds) => {
      if (!byWounds[wounds]) {
        const hp = casting.hp === undefined ? undefined : casting.hp - wounds;
        const facts = { hp, damage, incapacitated, failedSave, interruption: checks };
        const watch = new Watch();
        const moves = explorer.explore(
          () => play.step(progress, (stage) => watch.over(situationAt(stage, facts))),
          known,
        );
        byWounds[wounds] = { moves: watch.sawHp ? this.shared(moves) : moves, watch };
      }
      return byWounds[wounds];
    };
  }

  private shared(moves: Moves): Moves {
    return remembered(this.distinct, moves.map(keyOfMove).join('|'), () => moves);
  }
}
