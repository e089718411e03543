import { useLayoutEffect, useRef } from 'preact/hooks';
import { BackupAtRest } from '../parts/keep-safe.tsx';
import { campaign, open } from '../state/campaign.ts';
import { isWide } from '../state/wide.ts';
import { Head } from './head.tsx';
import { oddsAreStale, refreshOdds } from './live-odds.ts';
import { Earlier, News } from './news.tsx';
import { Roster } from './roster.tsx';
import { UndoRedo, Walk } from './walk.tsx';
import { Welcome } from './welcome.tsx';

function Seated() {
  const { table } = campaign.value;
  const element = useRef<HTMLDivElement>(null);
  // The button that was pressed is often gone, and a keyboard must not lose its place.
  const hadFocus = element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      element.current?.querySelector<HTMLElement>('.onward')?.focus({ preventScroll: true });
  });
  // Now, and not in an effect, so that the worker is at it while the screen is drawn.
  refreshOdds();
  return (
    <div ref={element} class="table" aria-busy={oddsAreStale}>
      <Head />
      <BackupAtRest />
      <Roster />
      <div class="rail">
        <Walk key={`${open.value.id} ${table.mode} ${table.mode === 'fighting' && table.clock}`} />
        {isWide.value && <Earlier />}
      </div>
    </div>
  );
}

/** With nobody at the table, there is still a step to undo or redo. */
const Emptied = () => (
  <>
    <Welcome />
    <div class="dock">
      <News />
      <div class="buttons">
        <UndoRedo />
      </div>
    </div>
  </>
);

export const InPlay = () => (campaign.value.table.combatants.length > 0 ? <Seated /> : <Emptied />);
