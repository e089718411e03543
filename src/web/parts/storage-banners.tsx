import type { ComponentChildren } from 'preact';
import { attempt } from '../state/attempt.ts';
import { copyMade, deletedElsewhere, update } from '../state/campaign.ts';
import { backUp } from '../state/keeping.ts';
import { saveFailure } from '../state/save-queue.ts';
import { openCampaignList } from './campaign-name.tsx';

function Banner({
  urgent,
  buttons,
  children,
}: {
  urgent?: boolean;
  buttons: Record<string, () => unknown>;
  children: ComponentChildren;
}) {
  return (
    <div role={urgent ? 'alert' : 'status'} class="problem offer unsaved">
      <p>{children}</p>
      {Object.entries(buttons).map(([label, press]) => (
        <button key={label} type="button" onClick={press}>
          {label}
        </button>
      ))}
    </div>
  );
}

function acceptCopy() {
  copyMade.value = false;
}

// Saving this tab's own copy serves even if the stored one has been erased.
const saveAgain = () => attempt(() => update(() => ({})));

export const StorageBanners = () => (
  <>
    {saveFailure.value && (
      <Banner urgent buttons={{ 'Export now': backUp }}>
        <b>Not saved.</b> {saveFailure.value} You can play on, and each action tries again.
      </Banner>
    )}
    {copyMade.value && (
      <Banner buttons={{ OK: acceptCopy }}>
        The browser held play that this tab had not seen, so you are now in a copy. Both are under <b>Files</b>.
      </Banner>
    )}
    {deletedElsewhere.value && (
      <Banner buttons={{ 'Bring it back': saveAgain, 'Open another': openCampaignList }}>
        This campaign was deleted in another tab. Playing on brings it back.
      </Banner>
    )}
  </>
);
