import { namesWords } from '../../../index.ts';
import { dialog } from '../../parts/dialog.tsx';
import { does } from '../../state/actions.tsx';
import { now } from '../now.ts';
import { closing } from './menu.tsx';

const fightIn = (encounter: string) =>
  does({ type: 'together', commands: [{ type: 'enter', encounter }, { type: 'fight' }] });

/** The rooms that wait, as a fight starts. */
export function showWaiting() {
  const { encounters, mode } = now.value;
  return dialog('A fight in which room?', (close) => (
    <div class="menu waiting">
      {encounters.map(
        ({ name, entered, foes }) =>
          !entered && (
            <button key={name} type="button" onClick={closing(close, fightIn(name))}>
              <b dir="auto">{name}</b> <small>{namesWords(foes)}</small>
            </button>
          ),
      )}
      {mode === 'exploring' && (
        <button type="button" class="clear" onClick={closing(close, does({ type: 'fight' }))}>
          None of these
        </button>
      )}
    </div>
  ));
}
