const MOST_ANSWERS = 1000;

/** Remembers only so many answers, so that a stream of new questions cannot fill memory. */
export class Memo<Key, Value> {
  private readonly known = new Map<Key, Value>();

  get(key: Key): Value | undefined {
    return this.known.get(key);
  }

  keep(key: Key, value: Value): Value {
    if (this.known.size >= MOST_ANSWERS) this.known.clear();
    this.known.set(key, value);
    return value;
  }
}

/** Works something out once for each object, and forgets it with the object. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, make(key)).get(key) as Value);
}

const MOST_BRANCHES = 10_000;

/** A `Memo` keyed by several values in turn, which is far quicker than joining them into text. */
export class MemoTree<Value> {
  value: Value | undefined = undefined;
  private readonly counts: MemoTree<Value>[] = [];
  private others: Map<unknown, MemoTree<Value>> | undefined = undefined;
  private readonly root: MemoTree<Value>;
  private size = 0;

  constructor(root?: MemoTree<Value>) {
    this.root = root ?? this;
  }

  at(key: number | string | undefined): MemoTree<Value> {
    const isCount = typeof key === 'number' && key >= 0 && key < 256;
    return (isCount ? this.counts[key] : this.others?.get(key)) ?? this.grow(key, isCount);
  }

  private grow(key: unknown, isCount: boolean): MemoTree<Value> {
    const { root } = this;
    if (++root.size > MOST_BRANCHES) [root.size, root.counts.length, root.others] = [0, 0, undefined];
    const branch = new MemoTree(root);
    if (isCount) this.counts[key as number] = branch;
    else this.others = (this.others ?? new Map()).set(key, branch);
    return branch;
  }
}
