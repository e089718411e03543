import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seated } from '../live/admission.ts';
import type { Joined } from '../live/join.ts';
import { Problem } from '../parts/form.tsx';
import { Asking, ownDice } from './asking.tsx';
import { Contact } from './contact.tsx';
import { wantedLine } from './door.tsx';
import { Hand, hasDeed } from './hand.tsx';
import { AloneButtons, MenuButton } from './menu.tsx';
import { Moment } from './moment.tsx';
import { Conditions, Foes, HitPoints, Lines, Party } from './scene.tsx';
import { Receipt, sender, underWay } from './sending.tsx';
import { Spells } from './spells.tsx';

export interface SeatProps {
  readonly table: Joined;
  readonly seat: Seated;
  /** Leads back to the door, to pick other characters. */
  readonly change: () => void;
}

/** Buzzes once for each new thing that the table waits for from this seat. */
function useBuzz(calls: readonly string[]) {
  const heard = useRef(calls);
  useEffect(() => {
    const isNew = calls.some((call) => !heard.current.includes(call));
    heard.current = calls;
    if (isNew && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([120, 60, 120]);
    document.title = `${calls.length > 0 ? 'Your turn · ' : ''}Roll to Cast`;
  }, [JSON.stringify(calls)]);
}

/** The table is above, to be read, and all that can be done is below, under the thumb. */
export function SeatScreen({ table, seat, change }: SeatProps) {
  const { view } = seat;
  const isLive = table.contact.value === 'live';
  const isRolledForMe = seat.asked?.question.kind === 'roll' && ownDice.value === 'auto';
  const asked = isRolledForMe ? undefined : seat.asked;
  useLayoutEffect(() => {
    if (seat.asked && isRolledForMe) table.answer(seat.asked.id, null);
  }, [seat.asked?.id, isRolledForMe, isLive]);

  const awaited = view.characters.filter(({ name }) => view.turn.names.includes(name));
  const calls = awaited.map(({ name, offers }) => `${view.clock} ${name} ${offers[0]?.what}`);
  const busy = underWay(table, seat);
  useBuzz(asked && !busy ? [...calls, asked.id] : calls);

  const [chosen, choose] = useState<string>();
  useLayoutEffect(() => {
    if (awaited[0] && !awaited.some(({ name }) => name === chosen)) choose(awaited[0].name);
  }, [JSON.stringify(calls)]);
  const own = view.characters.find(({ name }) => name === chosen) ?? view.characters[0];
  const self = view.party.find(({ name }) => name === own?.name);

  const rolls = view.characters.flatMap(({ roll }) => roll ?? []);
  const scene = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (rolls.length > 0 && scene.current?.scrollTo(0, 0)), [JSON.stringify(rolls)]);
  if (!own || !self) return null;

  const deed = { own, view, send: sender(table, seat) };
  const isOff = !isLive || (!asked && busy !== undefined);
  const isDue = isLive && (awaited.length > 0 || asked !== undefined);
  const call = awaited.find((each) => each === own)?.offers[0]?.what === 'declare' ? 'Declare a spell' : 'Your turn';
  return (
    <div class="seat">
      <header>
        <h1 dir="auto" class={view.characters.length > 1 ? 'unseen' : undefined}>
          {own.name}
        </h1>
        {view.characters.length > 1 && (
          <div class="actions">
            {view.characters.map((each) => (
              <button key={each.name} type="button" aria-pressed={each === own} onClick={() => choose(each.name)}>
                <bdi>{each.name}</bdi>
                {awaited.includes(each) && (
                  <span role="img" aria-label="to act">
                    ▸
                  </span>
                )}
              </button>
            ))}
          </div>
        )}
        <HitPoints of={self} />
        <MenuButton name={own.name} view={view} change={change} />
        <Conditions of={self.conditions} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <main ref={scene} tabIndex={0}>
        <Problem message={seat.problem} />
        {seat.wanted && <p>{wantedLine(seat.wanted)}</p>}
        <div class="rolls" aria-live="polite">
          {rolls.map((roll) => (
            <Moment key={roll.name} roll={roll} named={view.characters.length > 1} />
          ))}
        </div>
        <Foes view={view} />
        <Party view={view} but={[own.name]} />
        <Lines title="Running" lines={view.running} />
        <Lines title="Just now" lines={view.recent.toReversed()} />
        {own.magic && hasDeed(deed) && (
          <fieldset disabled={!isLive || busy !== undefined}>
            <Spells own={own} magic={own.magic} send={deed.send} />
          </fieldset>
        )}
      </main>
      <section class={`hand${isDue ? ' due' : ''}${asked ? ' tall' : ''}`} aria-label="Your move">
        <p class="whose" role="status">
          <b>{isDue ? call : view.turn.line}</b> <span>{view.time}</span>
        </p>
        <Contact table={table}>
          <AloneButtons own={own} />
        </Contact>
        <Receipt table={table} seat={seat} />
        <div class="deeds" tabIndex={isOff ? 0 : undefined}>
          <fieldset disabled={isOff}>
            {asked && <Asking key={asked.id} {...asked} answer={(typed) => table.answer(asked.id, typed)} />}
            <div class="deed" hidden={asked !== undefined}>
              <Hand key={own.name} {...deed} />
            </div>
          </fieldset>
        </div>
      </section>
    </div>
  );
}
