import { type AgendaItem, owedLine, roomsOnOffer } from '../../index.ts';
import { does, travel } from '../state/actions.tsx';
import { campaign } from '../state/campaign.ts';
import { Asides, TidyUp } from './asides.tsx';
import { showTime } from './dialogs/time.tsx';
import { showWaiting } from './dialogs/waiting.tsx';
import { News } from './news.tsx';
import { now, offers } from './now.ts';
import { AttackOffer, InitiativeOffer, type Offer, SpellOffer, TurnOffer } from './offers.tsx';

const LABELS = { initiative: 'Initiative', next: 'End round', 'end-fight': 'End the fight', fight: 'Start a fight' };

type Onward = Offer<'turn' | keyof typeof LABELS>;
const isOnward = (item: AgendaItem): item is Onward => item.what === 'turn' || item.what in LABELS;

export function UndoRedo() {
  const { history, undone } = campaign.value;
  return (
    <>
      <button type="button" data-repeats disabled={history.length === 0} onClick={travel(true)}>
        Undo
      </button>
      {undone.length > 0 && (
        <button type="button" data-repeats onClick={travel(false)}>
          Redo
        </button>
      )}
    </>
  );
}

const TimeAndRest = () => (
  <>
    <button type="button" onClick={showTime}>
      Pass time…
    </button>
    <button type="button" onClick={does({ type: 'rest' })}>
      Rest
    </button>
  </>
);

/** With no foe at the table, a fight starts by choosing a room. */
function moveOn(onward: Onward) {
  if (onward.what === 'turn') return does({ type: 'turn', name: onward.name })();
  const { rooms, hasFoes } = roomsOnOffer(campaign.value);
  const needsRoom = onward.what === 'fight' && rooms.length > 0 && !hasFoes;
  return needsRoom ? showWaiting() : does({ type: onward.what })();
}

/**
 * The sheet that walks a round. Its body offers the first thing on the agenda, and its last button is always the next
 * that moves the round on, so whatever is optional can be passed over without a tap.
 */
export function Walk() {
  const { mode, casters, owed } = now.value;
  // Between fights, a long casting waits on its caster's line.
  const items = offers.value.filter(({ what }) => mode === 'fighting' || what !== 'turn');
  const onward = items.find(isOnward) as Onward;
  const first = items.find(({ what }) => what !== 'apply') ?? onward;
  const firstTurn = items.findIndex(({ what }) => what === 'turn');
  const spells = items.slice(0, firstTurn < 0 ? undefined : firstTurn).filter((item) => item.what === 'apply');
  const free = casters.filter(({ name, canDeclare }) =>
    first.what === 'fight' ? canDeclare : items.some((item) => item.what === 'declare' && item.name === name),
  );
  // What carries over from one round to the next is easily forgotten.
  const reminders = owed.filter(({ what }) =>
    what === 'check' ? onward.what === 'next' : what !== 'turn' && first.what !== 'turn' && first.what !== 'attack',
  );
  return (
    <section class="walk" aria-label="What is next">
      <News />
      <div class="offer-body">
        <Asides spells={spells} showsSpells={free.length > 0} />
        <SpellOffer casters={free} />
        {first.what === 'initiative' && <InitiativeOffer />}
        {first.what === 'turn' && <TurnOffer offer={first} />}
        {first.what === 'attack' && <AttackOffer key={first.attackers.join()} offer={first} />}
        {(onward.what === 'fight' || onward.what === 'end-fight') && <TidyUp />}
        {reminders.map((each) => (
          <p key={each.name} class="owed due">
            {owedLine(each)}
          </p>
        ))}
      </div>
      <div class="buttons">
        <UndoRedo />
        {first.what === 'fight' && <TimeAndRest />}
        <button
          type="button"
          class={first.what === 'attack' ? 'onward' : 'onward primary'}
          onClick={() => moveOn(onward)}
        >
          <span>{onward.what === 'turn' ? `${onward.name}'s turn` : LABELS[onward.what]}</span>
        </button>
      </div>
    </section>
  );
}
