interface Known<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** What is known for this key. The first time, that is what `make` gives. */
export function remembered<Key, Value>(known: Known<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  const old = known.get(key);
  if (old !== undefined || known.has(key)) return old as Value;
  const value = make(key);
  known.set(key, value);
  return value;
}

const MOST_ANSWERS = 1000;

/** Holds only so many answers, so that a stream of new questions cannot fill memory. */
export class Memo<Value> extends Map<string, Value> {
  override set(key: string, value: Value): this {
    if (this.size >= MOST_ANSWERS) this.clear();
    return super.set(key, value);
  }
}

/** Remembers what a text means, for a reader that meets the same few texts over and over. */
export function oncePerText<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Memo<Value>();
  return (text) => remembered(known, text, read);
}

/** Works something out once for each object, and forgets it with the object. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => remembered(known, key, make);
}
