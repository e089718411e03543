import type { ReadonlySignal } from '@preact/signals';
import { listed } from '../../base/text.ts';
import { waitingFoes } from '../../index.ts';
import { confirmed, dialog } from '../parts/dialog.tsx';
import { FoldedPanel } from '../parts/fold.tsx';
import { Form, Select, Text, useValues } from '../parts/form.tsx';
import { Copyable } from '../parts/sharing.tsx';
import { does } from '../state/actions.tsx';
import { campaign } from '../state/campaign.ts';
import { QrCode } from './code.tsx';
import type { Desk } from './desk.ts';
import type { Host } from './host.ts';
import { changeHosted } from './hosted.ts';
import { invitationLink } from './invitation.ts';
import { readRelay, sitesInReach } from './reach.ts';
import { ErrandButtons, Strip } from './strip.tsx';

function Invitation({ host: { hosted, hosting, line, isReplaced } }: { host: Host }) {
  const form = useValues({});
  const { relay, invitation } = hosted.value;
  if (isReplaced.value || (!hosting.value && line.state.value === 'dialling')) return null;
  if (!hosting.value)
    return (
      <p role="alert">
        {line.refusal.value || (
          <>
            No relay is in reach: run <code>rolltocast serve --host 0.0.0.0</code> on a computer and open the address
            that it shows, or name a relay below.
          </>
        )}
      </p>
    );
  const sites = sitesInReach(location.href, relay, hosting.value.addresses);
  const site = sites.find((each) => each === form.values.site) ?? sites[0];
  const link = invitationLink(site ?? location.href, { table: hosting.value.table, invitation, relay });
  return (
    <>
      {site ? (
        <QrCode text={link} />
      ) : (
        <p>
          Only this computer can open this link. For phones on your network, start again with{' '}
          <code>rolltocast serve --host 0.0.0.0</code>, or <code>npm start -- --host 0.0.0.0</code>.
        </p>
      )}
      <Copyable label="Link for players" text={link} />
      {sites.length > 1 && (
        <Select
          form={form}
          name="site"
          label="If phones cannot open it, try another address"
          choices={sites.map((each) => [each, new URL(each).host])}
        />
      )}
    </>
  );
}

const OnOff = ({ label, isOn, onChange }: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) => (
  <label class="tick">
    <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
    <span dir="auto">{label}</span>
  </label>
);

/** A foe who is hidden only once their room is entered has been seen, so those who wait can be hidden too. */
function Hiding() {
  const form = useValues({});
  const { combatants, encounters } = campaign.value.table;
  const rooms = encounters.filter(({ waiting }) => waiting.length > 0);
  const encounter = rooms.find(({ name }) => name === form.values.where)?.name;
  const foes = encounter ? waitingFoes(campaign.value, encounter) : combatants.filter(({ enemy }) => enemy);
  const groups = [...new Set(foes.flatMap(({ group }) => group ?? []))];
  const rows = [
    ...groups.map((group) => ({ label: `Every ${group}`, all: foes.filter((foe) => foe.group === group) })),
    ...foes.map((foe) => ({ label: foe.name, all: [foe] })),
  ];
  const hidden = [...combatants, ...rooms.flatMap(({ waiting }) => waiting)].filter((foe) => foe.hidden);
  return (
    <FoldedPanel title="Hide foes" note={`${hidden.length || 'none'} hidden`}>
      {rooms.length > 0 && (
        <Select
          form={form}
          name="where"
          label="Where"
          choices={[['', 'On the table'], ...rooms.map(({ name }) => [name, name] as const)]}
        />
      )}
      {foes.length === 0 && <p class="fine">No foe is on the table. Players see a room's foes once it is entered.</p>}
      {groups.length > 0 && (
        <p class="fine">Players see names as they are, so a gap in the numbers tells. Hide the last of a group.</p>
      )}
      <div class="ticks">
        {rows.map(({ label, all }) => (
          <OnOff
            key={label}
            label={label}
            isOn={all.every((foe) => foe.hidden)}
            onChange={(hidden) =>
              does({ type: 'together', commands: all.map(({ name }) => ({ type: 'edit', name, encounter, hidden })) })()
            }
          />
        ))}
      </div>
    </FoldedPanel>
  );
}

const Seats = ({ host: { hosted, seating } }: { host: Host }) => (
  <ul class="seats" aria-label="Seats">
    {hosted.value.seats.map(({ id, characters }) => {
      const who = listed(seating.namesOf(characters), 'and') || 'Watching';
      return (
        <li key={id}>
          <p dir="auto">
            <b>{who}</b> <small>{seating.isHere(id) ? 'here' : 'away'}</small>
          </p>
          <button type="button" aria-label={`End seat: ${who}`} onClick={() => seating.end(id)}>
            End seat
          </button>
        </li>
      );
    })}
  </ul>
);

/** Last in the dialog, since players add to it. */
const Errands = ({ host: { errands } }: { host: Host }) => (
  <ul class="seats" aria-label="All that waits">
    {errands.value.map((errand, place) => (
      <li key={`${place} ${errand.words}`}>
        <p dir="auto">{errand.words}</p>
        <ErrandButtons errand={errand} />
      </li>
    ))}
  </ul>
);

function Relay({ desk: { host, moveTo } }: { desk: Desk }) {
  const { relay, seats } = host.hosted.value;
  const form = useValues({ relay: relay ?? '' });
  async function submit() {
    const chosen = readRelay(form.values.relay ?? '');
    if (chosen === relay) return;
    if (seats.length === 0 || (await confirmed('Change the relay?', 'Every seat and link ends.', 'Change')))
      moveTo(chosen);
  }
  return (
    <FoldedPanel
      title="Relay"
      note={relay ?? "this page's server"}
      startsOpen={!host.hosting.value && host.line.state.value === 'down'}
    >
      <Form action="Use this relay" onSubmit={submit}>
        <Text form={form} name="relay" label="A relay elsewhere" hint="wss://example.org/dice/" />
        <p class="fine">A relay can read all that players are shown and send, and is never sent your campaign.</p>
      </Form>
    </FoldedPanel>
  );
}

function Panel({ desk, close }: { desk: Desk; close: () => void }) {
  const { host } = desk;
  const { realDice, foeOdds } = host.hosted.value;
  async function stop() {
    if (!(await confirmed('Stop sharing?', 'Every seat and link ends.', 'Stop sharing'))) return;
    close();
    desk.stop();
  }
  return (
    <div class="invite">
      <Strip desk={desk} />
      <Invitation host={host} />
      {!host.isReplaced.value && (
        <>
          <Seats host={host} />
          <div>
            <OnOff
              label="Players may enter real dice"
              isOn={realDice}
              onChange={(isOn) => changeHosted(host.hosted, { realDice: isOn })}
            />
            <OnOff
              label="Show chances against attackers, which give away foes' numbers"
              isOn={foeOdds}
              onChange={(isOn) => changeHosted(host.hosted, { foeOdds: isOn })}
            />
          </div>
          <Hiding />
          <Relay desk={desk} />
          <div class="buttons">
            <button type="button" onClick={host.endInvitations}>
              End all invitations
            </button>
            <button type="button" onClick={stop}>
              Stop sharing…
            </button>
          </div>
          <p class="fine">Ending invitations makes a new link. Those with a seat keep it.</p>
          <Errands host={host} />
        </>
      )}
    </div>
  );
}

const Current = ({ desk, close }: { desk: ReadonlySignal<Desk | undefined>; close: () => void }) =>
  desk.value ? <Panel desk={desk.value} close={close} /> : null;

export const showPanel = (desk: ReadonlySignal<Desk | undefined>) =>
  dialog('Players', (close) => <Current desk={desk} close={close} />);
