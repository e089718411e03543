import { computed, signal } from '@preact/signals';
import { messageOf } from '../../base/errors.ts';
import { newCampaign } from '../../campaign/history.ts';
import type { Campaign } from '../../campaign/state.ts';
import { storedRules } from '../../rules/rule-set.ts';
import { begin, erase, listHeads, read, type Stored, type Transaction, write } from './database.ts';
import { lastCampaign } from './preferences.ts';

const blank = (id: string, name: string, campaign = newCampaign()): Stored => ({ id, name, revision: 0, campaign });
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** What is on screen. It runs ahead of `saved` only while saving fails. */
export const open = signal(blank(lastCampaign.value, 'My campaign'));
let saved = open.value;

export const campaign = computed(() => open.value.campaign);
export const rules = computed(() => storedRules(campaign.value.table.rules));
export const saveFailure = signal('');
/** Rises whenever any tab saves. */
export const saves = signal(0);

const otherTabs = new BroadcastChannel('rolltocast');
let queue: Promise<unknown> = Promise.resolve();
let askedToPersist = false;

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

function failed(error: unknown): undefined {
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  saveFailure.value = full ? "The browser's storage is full." : `The browser's storage failed (${messageOf(error)}).`;
}

function show(stored: Stored): void {
  saved = stored;
  open.value = stored;
  if (lastCampaign.value !== stored.id) lastCampaign.set(stored.id);
}

function announce(): void {
  saves.value++;
  otherTabs.postMessage('saved');
}

/** Takes in what other tabs have written, and gives what the database now holds. */
async function catchUp(transaction: Transaction): Promise<Campaign | undefined> {
  const head = await transaction.objectStore('heads').get(saved.id);
  if (!head && saved.revision > 0) {
    saved = { ...saved, revision: 0 };
    saveFailure.value = "The browser's storage no longer holds this campaign.";
  }
  if (!head) return undefined;
  if (head.revision === saved.revision) return saved.campaign;
  if (open.value === saved) {
    show(await read(transaction, head, saved));
    return saved.campaign;
  }
  // Both tabs have played on from one point, so this tab's unsaved steps become a campaign of their own.
  const { name, campaign: unsaved } = open.value;
  show(blank(newId(), `${name} (copy)`));
  open.value = { ...saved, campaign: unsaved };
  return undefined;
}

/** Applies a change to the newest state, whichever tab wrote that. It shows at once, and is then saved. */
export function update(change: (stored: Stored) => Partial<Stored>): Promise<void> {
  return new Promise((shown, refused) => {
    inTurn(async () => {
      const opened = await begin()
        .then(async (transaction) => ({ transaction, old: await catchUp(transaction) }))
        .catch(failed);
      // The clock keeps a revision from being reused after a campaign is deleted and saved again.
      const next = { ...open.value, ...change(open.value), revision: Math.max(saved.revision + 1, Date.now()) };
      open.value = next;
      shown();
      if (opened) await save(opened.transaction, next, opened.old);
    }).catch(refused);
  });
}

async function save(transaction: Transaction, next: Stored, old: Campaign | undefined): Promise<void> {
  try {
    await write(transaction, next, old);
  } catch (error) {
    return failed(error);
  }
  show(next);
  saveFailure.value = '';
  announce();
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

export const changeCampaign = (change: (now: Campaign) => Campaign): Promise<void> =>
  update((stored) => ({ campaign: change(stored.campaign) }));

function refuseIfUnsaved(): void {
  if (open.value !== saved)
    throw new Error('This campaign is not saved, and leaving it would lose it. Export it, then reload the page.');
}

export const openStored = (id: string): Promise<void> =>
  inTurn(async () => {
    refuseIfUnsaved();
    const transaction = await begin();
    const heads = transaction.objectStore('heads');
    const head = (await heads.get(id)) ?? (await heads.getAll(null, 1))[0];
    show(head ? await read(transaction, head) : blank('first', 'My campaign'));
  });

export async function create(name: string, contents?: Campaign): Promise<void> {
  await inTurn(async () => {
    // With nothing played yet there is nothing to lose, so a campaign file opens even where storage is barred.
    if (campaign.value.history.length > 0) refuseIfUnsaved();
    show(blank(newId(), name, contents));
  });
  await update(() => ({}));
}

export async function remove(id: string): Promise<void> {
  await inTurn(() => erase(id));
  announce();
  if (id !== saved.id) return;
  saved = open.value;
  saveFailure.value = '';
  await openStored(id);
}

export const storedCampaigns = () => inTurn(listHeads);

function refresh(): void {
  saves.value++;
  inTurn(async () => open.value === saved && catchUp(await begin())).catch(() => {});
}

export async function start(): Promise<void> {
  await openStored(lastCampaign.value).catch(failed);
  otherTabs.onmessage = refresh;
  // A phone freezes tabs in the background, and they miss messages.
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  addEventListener('beforeunload', (event) => saveFailure.value && open.value !== saved && event.preventDefault());
}
