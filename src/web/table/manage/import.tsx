import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fail, orError } from '../../../base/errors.ts';
import { counted } from '../../../base/text.ts';
// Not `act`, which would load the checker of rule files.
import { applyCommand } from '../../../campaign/apply-command.ts';
import { parseParty } from '../../../formats/index.ts';
import {
  type Campaign,
  type EncountersPreview,
  importLines,
  previewEncounters,
  type Step,
  sheetGuide,
} from '../../../index.ts';
import { answered } from '../../parts/casting-fields.tsx';
import { dialog } from '../../parts/dialog.tsx';
import { Form, Text, Tick, useValues } from '../../parts/form.tsx';
import { type Command, takeStepWith } from '../../state/actions.tsx';
import { campaign } from '../../state/campaign.ts';
import '../../styles/manage.css';

/** A roster, an actor or a page of stat lines. */
export type Content = Parameters<typeof parseParty>[0];

interface Plan {
  readonly command: Command;
  readonly action: string;
  readonly preview: ComponentChildren;
  /** Hit points that were rolled for the preview are the ones that count. */
  readonly answers?: Step['answers'] | undefined;
  readonly hasLooseLines?: boolean;
}

const Lines = ({ title, lines, look }: { title: string; lines: readonly string[]; look?: string }) =>
  lines.length === 0 ? null : (
    <div class={look ?? 'pieces'}>
      <h3 dir="auto">{title}</h3>
      <ul>
        {lines.map((line, i) => (
          <li key={`${i} ${line}`}>{line}</li>
        ))}
      </ul>
    </div>
  );

const Warnings = ({ title, lines }: { title: string; lines: readonly string[] }) =>
  lines.length === 0 ? null : (
    <section aria-label="Warnings">
      <Lines title={title} lines={lines} look="pieces problem" />
    </section>
  );

type Room = EncountersPreview['encounters'][number];

const groupLine = (now: Campaign, { read, notes, class: printed }: Room['groups'][number]) =>
  [
    `${read.join('; ')}.`,
    notes && `Kept as a note: ${notes}.`,
    printed && sheetGuide(now, { class: printed }).magic?.needsRank && 'No rank yet, so any hit loses the spell.',
  ]
    .filter(Boolean)
    .join(' ');

function planPage(now: Campaign, text: string): Plan {
  const { encounters, passedOver, problems } = previewEncounters(now, text);
  const rooms = encounters.filter(({ name }) => name !== null).length;
  const warnings = [
    ...problems.map(({ line, message }) => `Line ${line} is left out. ${message}`),
    ...encounters.flatMap(({ name, isPrepared }) =>
      isPrepared ? `${name} is prepared already, so these are added to it.` : [],
    ),
  ];
  return {
    // The referee has seen the warnings, so they are not asked again.
    command: { type: 'prepare', text, ...(warnings.length > 0 && { force: true }) },
    action: `${rooms > 0 ? `Prepare ${counted(rooms, 'room')}` : 'Add them'}${warnings.length > 0 ? ' anyway' : ''}`,
    hasLooseLines: rooms < encounters.length,
    preview: (
      <>
        <Warnings title="Check these" lines={warnings} />
        {encounters.map(({ name, groups }) => (
          <Lines key={name} title={name ?? 'Under no heading'} lines={groups.map((group) => groupLine(now, group))} />
        ))}
        <Lines
          title="Passed over"
          lines={passedOver.map(({ line, text }) => `Line ${line}: ${text}`)}
          look="pieces passed"
        />
      </>
    ),
  };
}

function plan(now: Campaign, content: Content, update: boolean): Plan {
  const party = parseParty(content, now, { update });
  if (party.page !== undefined) return planPage(now, party.page);
  const command = { type: 'import', party, update } as const;
  const after = applyCommand(now, command);
  const { warnings, changes } = importLines(now, after, party.notes);
  const preview = (
    <>
      <Warnings title="Check these" lines={warnings} />
      <Lines title="What it does" lines={changes} />
    </>
  );
  return { command, action: 'Import', preview, answers: after.history[now.history.length]?.answers };
}

interface ImportProps {
  readonly content: Content;
  readonly onDone: () => void;
  readonly children?: ComponentChildren;
  readonly also?: ComponentChildren;
}

/** Shows what some content would bring, and brings it as one step. */
export function Import({ content, onDone, children, also }: ImportProps) {
  const form = useValues({});
  // The step changes the campaign a moment before the dialog closes, and all would be read again for nothing.
  const [pinned, pin] = useState<Campaign>();
  const [now, update] = [pinned ?? campaign.value, Boolean(form.values.update)];
  const planned = useMemo(
    () => (content ? orError(() => plan(now, content, update)) : undefined),
    [now, content, update],
  );
  const ready = planned instanceof Error ? undefined : planned;
  const hasFoes = now.table.encounters.length > 0 || now.table.combatants.some(({ enemy }) => enemy);

  async function bring() {
    if (!content) fail('missing-value', 'Paste something first.', { field: 'text' });
    const { command, answers, hasLooseLines } = ready ?? plan(now, content, update);
    const room = answered(form.values, hasLooseLines ? ['encounter'] : []);
    const whole = { ...command, ...room } as Command;
    pin(now);
    await takeStepWith((before, given, options) => applyCommand(before, given, { ...options, answers }), whole)
      .then(onDone)
      .finally(() => pin(undefined));
  }
  return (
    <Form action={ready?.action ?? (content ? 'Import' : 'Prepare')} onSubmit={bring} also={also}>
      {children}
      {planned && hasFoes && ready?.command.type !== 'prepare' && (
        <Tick form={form} name="update" label="Update foes of the same name, in place of adding new ones" />
      )}
      {ready?.hasLooseLines && (
        <Text form={form} name="encounter" label="Room for those under no heading" hint="none: on the table" />
      )}
      {planned instanceof Error ? <p class="problem">{planned.message}</p> : planned?.preview}
    </Form>
  );
}

/** Gives whether it was imported. */
export const showImport = (content: Content) =>
  dialog<boolean>('Import this?', (close) => (
    <div class="manage">
      <Import content={content} onDone={() => close(true)} />
    </div>
  ));
