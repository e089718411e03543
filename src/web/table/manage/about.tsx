import type { ComponentChildren } from 'preact';
import { orError } from '../../../base/errors.ts';
// Not `act`, which would load the checker of rule files.
import { applyCommand, type Command } from '../../../campaign/apply-command.ts';
import {
  type CampaignEvent,
  type Caster,
  combatantWith,
  eventLine,
  type Found,
  type RolltocastError,
} from '../../../index.ts';
import { dialog } from '../../parts/dialog.tsx';
import { campaign } from '../../state/campaign.ts';
import '../../styles/manage.css';

/** What a dialog about one combatant is given. */
export type About<Who = Found['who']> = Omit<Found, 'who'> & { readonly who: Who; readonly close: () => void };

type Body<Who = Found['who']> = (about: About<Who>) => ComponentChildren;

function Current({ id, body, close }: { id: number; body: Body; close: () => void }) {
  const found = combatantWith(campaign.value, id);
  return <div class="manage">{found ? body({ ...found, close }) : <p>They have left the table.</p>}</div>;
}

/** A dialog that follows its combatant, whom another dialog or another tab may change meanwhile. */
export const dialogAbout = (id: number, title: string, body: Body) =>
  dialog(title, (close) => <Current id={id} body={body} close={close} />);

export const dialogAboutCaster = ({ id, name }: Pick<Caster, 'id' | 'name'>, what: string, body: Body<Caster>) =>
  dialogAbout(id, `${name}'s ${what}`, (about) =>
    about.who.casts ? body(about as About<Caster>) : <p>They have no magic.</p>,
  );

/** What a command would do, with nothing kept, or why it would fail. */
export const tried = (command: Command): readonly CampaignEvent[] | RolltocastError =>
  orError(() => applyCommand({ ...campaign.value, history: [] }, command).history[0]?.events ?? []);

/** Past any refusal. A fault is left to the answer to report. */
export function eventsIf(command: Command): readonly CampaignEvent[] {
  const events = tried({ ...command, force: true });
  return events instanceof Error ? [] : events;
}

/** The lines that events of some kinds would add to the log. */
export const Foreseen = ({ events, types }: { events: readonly CampaignEvent[]; types: CampaignEvent['type'][] }) => (
  <>
    {[...new Set(events.filter(({ type }) => types.includes(type)).map(eventLine))].map((line) => (
      <p key={line} class="fine">
        {line}
      </p>
    ))}
  </>
);
