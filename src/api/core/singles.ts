/** One instance of each class, made on first use. */
export class Singles<Context> {
  readonly #instances = new Map<unknown, unknown>();

  constructor(private readonly context: Context) {}

  get<T>(kind: new (context: Context) => T): T {
    let instance = this.#instances.get(kind) as T | undefined;
    if (instance === undefined) {
      instance = new kind(this.context);
      this.#instances.set(kind, instance);
    }
    return instance;
  }
}

/** The same object for a key, for as long as anything else holds that object. */
export class WeakValues<Key, Value extends object> {
  readonly #values = new Map<Key, WeakRef<Value>>();
  readonly #collected = new FinalizationRegistry<Key>((key) => {
    if (!this.#values.get(key)?.deref()) this.#values.delete(key);
  });

  constructor(private readonly make: (key: Key) => Value) {}

  get(key: Key): Value {
    let value = this.#values.get(key)?.deref();
    if (!value) {
      value = this.make(key);
      this.#values.set(key, new WeakRef(value));
      this.#collected.register(value, key);
    }
    return value;
  }
}
