import { counted } from '../../base/text.ts';
import { readLabel } from '../../base/values.ts';
import { parseCampaign } from '../../formats/campaign-file.ts';
import { confirmed, dialog } from '../parts/dialog.tsx';
import { bytesOf, downloadCampaign } from '../parts/files.ts';
import { Form, Text, useValues } from '../parts/form.tsx';
import { FileButton } from '../parts/sharing.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { attempt } from '../state/actions.tsx';
import { create, open, openStored, remove, saves, storedCampaigns, update } from '../state/campaign.ts';

function NameForm({ name, save }: { name: string; save: (name: string) => unknown }) {
  const form = useValues({ name });
  return (
    <Form action="OK" onSubmit={() => save(readLabel(form.values.name, 'name'))}>
      <Text form={form} name="name" label="Name" first />
    </Form>
  );
}

const askName = (title: string, name: string, save: (name: string) => Promise<void>) =>
  dialog(title, (close) => <NameForm name={name} save={(chosen) => save(chosen).then(close)} />);

const toTable = () => {
  location.hash = '#table';
};

async function importCampaign(file: File) {
  const contents = parseCampaign(await bytesOf(file, 'campaign file'));
  await create(file.name.replace(/\.json$/i, ''), contents);
  toTable();
}

async function confirmRemoval(id: string, name: string) {
  if (await confirmed(`Delete ${name}?`, 'Its casters and its log go for good, unless you have exported it.', 'Delete'))
    await remove(id);
}

export function Campaigns() {
  const { id: openId, name: openName, campaign } = open.value;
  const { value: heads = [] } = useLoaded(storedCampaigns, [saves.value, openId]);
  const { value: persisted } = useLoaded(async () => navigator.storage?.persisted?.(), [saves.value]);
  const others = heads.filter(({ id }) => id !== openId);
  return (
    <section class="panel">
      <h3>Campaigns</h3>
      <ul class="campaigns">
        {[{ id: openId, name: openName, table: campaign.table }, ...others].map(({ id, name, table }) => (
          <li key={id}>
            <p>
              <b dir="auto">{name}</b>{' '}
              <small>
                {id === openId && 'open, '}
                {counted(table.casters.length, 'caster')}
              </small>
            </p>
            {id === openId ? (
              <button
                type="button"
                onClick={() => askName('Rename the campaign', name, (chosen) => update(() => ({ name: chosen })))}
              >
                Rename
              </button>
            ) : (
              <button
                type="button"
                aria-label={`Open ${name}`}
                onClick={() => attempt(() => openStored(id).then(toTable))}
              >
                Open
              </button>
            )}
            <button type="button" aria-label={`Delete ${name}`} onClick={() => attempt(() => confirmRemoval(id, name))}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      <div class="buttons">
        <button type="button" onClick={() => askName('A new campaign', '', (chosen) => create(chosen).then(toTable))}>
          New campaign
        </button>
        <button type="button" onClick={downloadCampaign}>
          Export campaign
        </button>
        <FileButton label="Import campaign" accept=".json" onFile={importCampaign} />
      </div>
      <p class="fine">
        Each action is saved in this browser,{' '}
        {persisted ? 'which has promised to keep it' : 'which may clear it if space runs short'}. An export is your
        backup, and the command line reads the same file.
      </p>
    </section>
  );
}
