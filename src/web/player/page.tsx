import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import type { Admission } from '../live/admission.ts';
import { CANNOT_SHOW, type Joined } from '../live/join.ts';
import { Dialogs } from '../parts/dialog.tsx';
import { AtTable } from './as-it-stands.tsx';
import { Contact } from './contact.tsx';
import { Door } from './door.tsx';
import { SeatScreen } from './seat.tsx';
import { Wall } from './wall.tsx';

function Current({ table }: { table: Joined }) {
  const [isChanging, setChanging] = useState(false);
  const admission = table.admission.value;
  // The referee's page may be of another version.
  const [unshowable, setUnshowable] = useState<Admission>();
  useErrorBoundary(() => setUnshowable(admission));
  if (admission && admission === unshowable) return <Lobby>{CANNOT_SHOW}</Lobby>;
  if (admission?.state === 'ended') return <Lobby>{admission.why}</Lobby>;
  if (!admission)
    return (
      <Lobby>
        <Contact table={table} />
      </Lobby>
    );
  if (admission.state === 'invited' || isChanging)
    return (
      <Lobby>
        <Contact table={table} />
        <Door table={table} admission={admission} close={() => setChanging(false)} />
      </Lobby>
    );
  const Screen = admission.names.length > 0 ? SeatScreen : Wall;
  return <Screen table={table} seat={admission} change={() => setChanging(true)} />;
}

const Lobby = ({ children }: { children: ComponentChildren }) => (
  <main class="lobby">
    <h1>Roll to Cast</h1>
    {typeof children === 'string' ? <p role="alert">{children}</p> : children}
  </main>
);

export const Page = ({ table }: { table: Joined | undefined }) => (
  <AtTable.Provider value={table}>
    {table ? <Current table={table} /> : <Lobby>This link holds no invitation. Ask your referee for a new one.</Lobby>}
    <Dialogs />
  </AtTable.Provider>
);
