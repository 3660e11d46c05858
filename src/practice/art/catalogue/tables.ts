/** As `Object.entries`, but with the table's own types. */
export function rowsOf<Key extends string, Row>(table: Readonly<Partial<Record<Key, Row>>>): [Key, Row][] {
  return Object.entries(table) as [Key, Row][];
}

/** The word as a key of the table, if it is one. Words come from clients, so `constructor` must not be. */
export function keyIn<Key extends string>(table: Readonly<Record<Key, unknown>>, word: string): Key | undefined {
  return Object.hasOwn(table, word) ? (word as Key) : undefined;
}
