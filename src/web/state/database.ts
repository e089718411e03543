import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Campaign, Step, Table } from '../../campaign/state.ts';

// A campaign is a small head and a record for each step, so saving an action costs the same after years of play.

const STACKS = ['history', 'undone'] as const;
const STORES = ['heads', ...STACKS] as const;

export interface Head {
  readonly id: string;
  readonly name: string;
  /** Rises with each save, so a tab can tell that another has written. */
  readonly revision: number;
  readonly table: Table;
  readonly lengths: Readonly<Record<(typeof STACKS)[number], number>>;
}

interface StepStore {
  key: [string, number];
  value: { id: string; index: number; revision: number; step: Step };
  indexes: { revision: [string, number] };
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  history: StepStore;
  undone: StepStore;
}

export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export interface Stored {
  readonly id: string;
  readonly name: string;
  readonly revision: number;
  readonly campaign: Campaign;
}

let connection: IDBPDatabase<Schema> | undefined;

function disconnect(): void {
  connection?.close();
  connection = undefined;
}

export async function begin(): Promise<Transaction> {
  connection ??= await openDB<Schema>('rolltocast', 1, {
    upgrade(database) {
      database.createObjectStore('heads', { keyPath: 'id' });
      for (const stack of STACKS) {
        database.createObjectStore(stack, { keyPath: ['id', 'index'] }).createIndex('revision', ['id', 'revision']);
      }
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  const transaction = connection.transaction(STORES, 'readwrite', { durability: 'strict' });
  transaction.done.catch(() => {});
  return transaction;
}

const from = (id: string, first: number) => IDBKeyRange.bound([id, first], [id, Infinity]);

/** The stored campaign, reading only the steps that `known` lacks. */
export async function read(transaction: Transaction, head: Head, known?: Stored): Promise<Stored> {
  const { id, name, revision, table, lengths } = head;

  const base = known && known.revision < revision ? known : undefined;
  const [history = [], undone = []] = await Promise.all(
    STACKS.map(async (stack) => {
      const store = transaction.objectStore(stack);
      const records = await (base
        ? store.index('revision').getAll(from(id, base.revision + 1))
        : store.getAll(from(id, 0)));
      const steps = base?.campaign[stack].slice(0, lengths[stack]) ?? [];
      for (const { index, step } of records) steps[index] = step;
      return steps;
    }),
  );
  return { id, name, revision, campaign: { table, history, undone } };
}

/** Writes what differs from `old`, and commits. */
export async function write(
  transaction: Transaction,
  { id, name, revision, campaign }: Stored,
  old?: Campaign,
): Promise<void> {
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    for (const stack of STACKS) {
      const store = transaction.objectStore(stack);
      const steps = campaign[stack];
      for (let index = steps.length - 1; index >= 0 && steps[index] !== old?.[stack][index]; index--) {
        requests.push(store.put({ id, index, revision, step: steps[index] as Step }));
      }
      if (steps.length < (old?.[stack].length ?? 0)) requests.push(store.delete(from(id, steps.length)));
    }
    const lengths = { history: campaign.history.length, undone: campaign.undone.length };
    requests.push(transaction.objectStore('heads').put({ id, name, revision, table: campaign.table, lengths }));
    transaction.commit();
  } catch (error) {
    requests.unshift(Promise.reject(error));
    transaction.abort();
  }
  await Promise.all(requests);
}

export async function erase(id: string): Promise<void> {
  const transaction = await begin();
  const steps = STACKS.map((stack) => transaction.objectStore(stack).delete(from(id, 0)));
  await Promise.all([transaction.objectStore('heads').delete(id), ...steps, transaction.done]);
}

export const listHeads = async (): Promise<Head[]> => (await begin()).objectStore('heads').getAll();
