import { messageOf } from '../../base/errors.ts';
import type { OwnCharacter, PlayerView } from '../../players/shape.ts';
import { dialog, tell } from '../parts/dialog.tsx';
import { Switch } from '../parts/switch.tsx';
import { theme } from '../state/preferences.ts';
import { AsItStands } from './as-it-stands.tsx';
import { OwnDiceSwitch } from './asking.tsx';

/** These need the engine, which is fetched only now. */
export function AloneButtons({ own: { name, magic } }: { own: OwnCharacter }) {
  if (!magic) return null;
  const show = (what: 'showQuickRoll' | 'showOdds') => () =>
    import('./alone.tsx').then(
      (alone) => alone[what](name),
      (error) =>
        tell(
          'That could not be fetched',
          `It needs a connection the first time, so reload once you have one. ${messageOf(error)}`,
        ),
    );
  return (
    <>
      <button type="button" onClick={show('showQuickRoll')}>
        Quick roll
      </button>
      <button type="button" onClick={show('showOdds')}>
        Odds
      </button>
    </>
  );
}

const ThemeSwitch = () => (
  <Switch
    label="Colours"
    value={theme.value}
    onChoose={theme.set}
    choices={[
      ['auto', 'As this device'],
      ['light', 'Light'],
      ['dark', 'Dark'],
    ]}
  />
);

const Sheet = ({ own }: { own: OwnCharacter }) => (
  <>
    <dl class="own-sheet">
      {own.sheet.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
    <div class="actions">
      <AloneButtons own={own} />
    </div>
    <OwnDiceSwitch />
  </>
);

interface Props {
  /** A seat that watches has no character. */
  readonly name?: string;
  readonly view: PlayerView;
  readonly change: () => void;
}

export function MenuButton({ name, view, change }: Props) {
  const show = () =>
    dialog<boolean>(name ?? 'Watching', (close) => (
      <div class="menu">
        {name && <AsItStands name={name}>{(own) => <Sheet own={own} />}</AsItStands>}
        <ThemeSwitch />
        <button type="button" onClick={() => close(true)}>
          Change who you play
        </button>
        <p class="fine">The rules in force: {view.rules.name}.</p>
      </div>
    )).then((isChanging) => isChanging && change());
  return (
    <button type="button" onClick={show}>
      {name ? 'Sheet' : 'Menu'}
    </button>
  );
}
