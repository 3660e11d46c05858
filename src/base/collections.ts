/** Adds to the list under a key, and starts one if there is none. */
export function appendTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** Throws if a collection that holds `count` can take no more. `what` is a plural. */
export function requireRoom(count: number, limit: number, what: string): void {
  if (count >= limit) throw new Error(`there are more than ${limit} ${what}`);
}
