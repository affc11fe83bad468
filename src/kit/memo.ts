/** Works something out once for each object, which must never change. */
export function remembering<Key extends object, Value>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

/** Keeps what was worked out lately, and starts afresh when it is full. */
export class Recent<Value> {
  private readonly kept = new Map<string, Value>();
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  get(key: string, make: () => Value): Value {
    const known = this.kept.get(key);
    if (known !== undefined) return known;
    if (this.kept.size === this.most) this.kept.clear();
    const value = make();
    this.kept.set(key, value);
    return value;
  }
}
