/** Remembers up to `size` answers, so that a stream of new questions cannot fill memory. */
export class Memo<Key, Value> {
  private readonly known = new Map<Key, Value>();
  private readonly size: number;

  constructor(size = 1000) {
    this.size = size;
  }

  get(key: Key): Value | undefined {
    return this.known.get(key);
  }

  keep(key: Key, value: Value): Value {
    if (this.known.size >= this.size) this.known.clear();
    this.known.set(key, value);
    return value;
  }
}

/** Works something out once for each object, and forgets it with the object. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key);
    return value ?? (known.set(key, make(key)).get(key) as Value);
  };
}
