import {
  type CombatantStatus,
  type EncounterStatus,
  formatRoutines,
  namesWords,
  sheetLine,
  waitingFoes,
} from '../../../index.ts';
import { dialog } from '../../parts/dialog.tsx';
import { bytesOf } from '../../parts/files.ts';
import { type Bound, Text } from '../../parts/form.tsx';
import { askName } from '../../parts/name-form.tsx';
import { FileButton } from '../../parts/sharing.tsx';
import { takeStep } from '../../state/actions.tsx';
import { attempt } from '../../state/attempt.ts';
import { campaign } from '../../state/campaign.ts';
import { pastedRooms } from '../../state/preferences.ts';
import { now } from '../now.ts';
import { showAdd } from './add.tsx';
import { showEdit } from './edit.tsx';
import { Import, showImport } from './import.tsx';

/** Entering goes on to the table. */
function Door({ room: { name, entered }, toTable }: { room: EncounterStatus; toTable: () => void }) {
  const [type, label] = entered ? (['leave', 'Leave'] as const) : (['enter', 'Enter'] as const);
  const go = () => takeStep({ type, encounter: name }).then(() => entered || toTable());
  return (
    <button type="button" aria-label={`${label} ${name}`} onClick={() => attempt(go)}>
      {label}
    </button>
  );
}

const factsOf = (foe: CombatantStatus) =>
  [
    sheetLine({ ...foe, enemy: false, attacks: [] }),
    foe.hitDice && `Hit Dice ${foe.hitDice}`,
    formatRoutines(foe.routines),
    foe.morale !== null && `morale ${foe.morale}`,
    foe.undead && 'undead',
  ]
    .filter(Boolean)
    .join(', ');

const stateOf = ({ hp, maxHp, conditions }: CombatantStatus) =>
  [...(hp === null ? [] : [`${hp}/${maxHp} hp`]), ...conditions.map(({ name }) => name)].join(', ');

/** Those of a group who are alike share one description. */
function Foes({ foes }: { foes: readonly CombatantStatus[] }) {
  const kinds = new Map<string, CombatantStatus[]>();
  for (const foe of foes) {
    const key = JSON.stringify([foe.group ?? foe.name, factsOf(foe), foe.reminders, foe.notes]);
    kinds.set(key, [...(kinds.get(key) ?? []), foe]);
  }
  return [...kinds].map(([key, all]) => {
    const first = all[0] as CombatantStatus;
    const reminders = first.reminders.map(({ text }) => text).join('; ');
    return (
      <div key={key} class="pieces kind">
        <h3 dir="auto">{namesWords(all.map(({ name }) => name))}</h3>
        <p>{factsOf(first)}</p>
        {reminders && <p class="lines">Not counted: {reminders}</p>}
        {first.notes && first.notes !== reminders && <p class="fine lines">{first.notes}</p>}
        <div class="picks">
          {all.map((foe) => (
            <button key={foe.id} type="button" onClick={() => showEdit(foe.id)}>
              <span class="unseen">Edit </span>
              {foe.name} <small>{stateOf(foe)}</small>
            </button>
          ))}
        </div>
      </div>
    );
  });
}

function Room({ name, close, toTable }: { name: string; close: () => void; toTable: () => void }) {
  const room = now.value.encounters.find((each) => each.name === name);
  if (!room) return <p>Nobody is left in it.</p>;
  const foes = room.entered
    ? now.value.combatants.filter((each) => each.encounter === name)
    : waitingFoes(campaign.value, name);
  const rename = (chosen: string) =>
    takeStep({ type: 'rename-encounter', encounter: name, rename: chosen }).then(close);
  const buttons = {
    'Add a foe…': () => showAdd(name),
    'Rename…': () => askName('Rename the room', name, rename),
    'Remove the room': () => takeStep({ type: 'remove-encounter', encounter: name }).then(close),
  };
  return (
    <div class="manage">
      <Foes foes={foes} />
      <p class="fine">Tap a foe to edit it, or its whole group.</p>
      <div class="elsewhere">
        {Object.entries(buttons).map(([label, press]) => (
          <button key={label} type="button" onClick={() => attempt(press)}>
            {label}
          </button>
        ))}
        <Door room={room} toTable={() => [close(), toTable()]} />
      </div>
    </div>
  );
}

const RoomList = ({ toTable }: { toTable: () => void }) => (
  <ul class="held" aria-label="Rooms">
    {now.value.encounters.map((room) => (
      <li key={room.name}>
        <p>
          <b dir="auto">{room.name}</b>{' '}
          <small>{`${room.entered ? 'On the table: ' : ''}${namesWords(room.foes)}`}</small>
        </p>
        <button
          type="button"
          aria-label={`Look into ${room.name}`}
          onClick={() => dialog(room.name, (close) => <Room name={room.name} close={close} toTable={toTable} />)}
        >
          Look…
        </button>
        <Door room={room} toTable={toTable} />
      </li>
    ))}
  </ul>
);

const EXAMPLE = 'Guard room\n4 goblins: AC 6, HD 1-1, D 1d6\n\nCrypt\n3 ghouls: AC 6, HD 2*, …';

function Rooms({ close }: { close: () => void }) {
  // A phone may reload the page while the referee is away copying.
  const text = pastedRooms.value;
  const form: Bound = { values: { text }, set: (typed) => pastedRooms.set(typed.text ?? '') };
  const isFirst = campaign.value.table.encounters.length === 0;
  const file = (
    <FileButton
      label="From a file"
      accept=".csv,.tsv,.txt,.md"
      onFile={async (chosen) => (await showImport(await bytesOf(chosen, 'roster or actor'))) && close()}
    />
  );
  return (
    <div class="manage">
      <Import content={text.trim() && text} onDone={() => [pastedRooms.set(''), close()]} also={file}>
        <Text
          form={form}
          name="text"
          label="Paste stat lines under room headings, or a sheet with a Room column"
          hint={EXAMPLE}
          lines={isFirst || text ? 5 : 2}
          first={isFirst}
        />
        {!text.trim() && <RoomList toTable={close} />}
      </Import>
    </div>
  );
}

export const showRooms = () => dialog('Rooms', (close) => <Rooms close={close} />);
