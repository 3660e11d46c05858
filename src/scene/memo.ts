interface Node<T> {
  made?: T;
  next?: WeakMap<object, Node<T>>;
}

/** Remembers a result for a list of objects, for no longer than all of them live. */
export class Memo<T extends object> {
  readonly #root: Node<T> = {};

  get(keys: readonly object[], make: () => T): T {
    let node = this.#root;
    for (const key of keys) {
      node.next ??= new WeakMap();
      const next = node.next.get(key) ?? {};
      node.next.set(key, next);
      node = next;
    }
    node.made ??= make();
    return node.made;
  }
}
