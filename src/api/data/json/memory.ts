/** A table's JSON, for as long as neither it nor any table in it has changed. */
export interface Remembered {
  readonly text: string;
  /** Levels of tables, itself included. */
  readonly height: number;
  readonly isUnchanged: () => boolean;
  readonly inner: readonly Remembered[];
}

/** What was last encoded, by table. Looking a table over is several times faster than encoding it. */
export type EncodingMemory = WeakMap<object, Remembered>;

export function stillHolds({ isUnchanged, inner }: Remembered): boolean {
  return isUnchanged() && inner.every(stillHolds);
}
