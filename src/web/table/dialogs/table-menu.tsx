import { invitePlayers } from '../../live/entry.ts';
import { does } from '../../state/actions.tsx';
import { TIDY_UP, tidyWords } from '../asides.tsx';
import { addCombatants, showRooms } from '../manage/index.ts';
import { now } from '../now.ts';
import { showCondition } from './condition.tsx';
import { menu } from './menu.tsx';
import { showSave } from './save.tsx';
import { showTime, showTimer } from './time.tsx';
import { showWounds } from './wounds.tsx';

export function showTableMenu() {
  const fighting = now.value.mode === 'fighting';
  const tidy = tidyWords();
  return menu(
    'The table',
    [
      ['Add someone…', addCombatants],
      ['Invite players…', invitePlayers],
      ['Rooms…', showRooms],
      ['Hit several…', () => showWounds('hit')],
      ['Heal several…', () => showWounds('heal')],
      ['A condition for several…', () => showCondition()],
      ['A save for several…', () => showSave()],
      ['Add a timer…', showTimer],
      ['Pass time…', showTime],
      fighting && ['Roll initiative', does({ type: 'initiative' })],
      fighting && ['End the round', does({ type: 'next' })],
      fighting && ['End the fight', does({ type: 'end-fight' })],
      !!tidy && [tidy, does(TIDY_UP)],
      ['Rest, and regain spells', does({ type: 'rest' })],
    ],
    'actions two',
  );
}
