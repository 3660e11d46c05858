/** Gives the highest priority first, and among equals the oldest. It suits a handful of distinct priorities. */
export class PriorityQueue<T> {
  readonly #lanes = new Map<number, Set<T>>();
  readonly #priorities = new Map<T, number>();

  get size(): number {
    return this.#priorities.size;
  }

  /** -Infinity when it is empty. */
  get highest(): number {
    return Math.max(...this.#lanes.keys());
  }

  has(item: T): boolean {
    return this.#priorities.has(item);
  }

  /** An item that is there already goes to the back of its new priority. */
  put(item: T, priority: number): void {
    this.#remove(item);
    this.#priorities.set(item, priority);
    this.#lanes.set(priority, (this.#lanes.get(priority) ?? new Set<T>()).add(item));
  }

  take(): T | undefined {
    const [item] = this.#lanes.get(this.highest) ?? [];
    if (item !== undefined) this.#remove(item);
    return item;
  }

  clear(): void {
    this.#lanes.clear();
    this.#priorities.clear();
  }

  #remove(item: T): void {
    const priority = this.#priorities.get(item);
    if (priority === undefined) return;
    this.#priorities.delete(item);
    const lane = this.#lanes.get(priority)!;
    lane.delete(item);
    if (lane.size === 0) this.#lanes.delete(priority);
  }
}
