import type { Clock } from "../../base/clock.ts";
import type { Cancel, Disposable } from "../../base/owner.ts";
import type { Pending } from "../../base/pending.ts";

export interface Command {
  /** It runs after the latest unfinished command that holds back any of these widget ids. */
  readonly waitsFor: readonly number[];
  readonly holdsBack: readonly number[];
  /** Asked when its turn comes: something that should load first. Must not throw. */
  needs?(): Pending<unknown> | undefined;
  /** Must not throw. */
  run(): void;
}

interface QueuedCommand {
  readonly command: Command;
  /** The commands that directly wait for it. */
  readonly followers: readonly QueuedCommand[] | undefined;
}

interface Entry extends QueuedCommand {
  followers: Entry[] | undefined;
  /** How many unfinished commands it waits for. */
  blockers: number;
  hasWaited: boolean;
  done: boolean;
}

/** A command stops waiting for a resource after this long, so that one that never comes cannot stall the game. */
export const PATIENCE_MILLISECONDS = 10_000;

/** Reading the clock costs about as much as a small command. */
const COMMANDS_PER_CLOCK_READ = 16;

/** Runs the server's widget commands in order, letting unrelated ones overtake one that waits for a resource. */
export class CommandQueue implements Disposable {
  /** Finished commands stay here until the queue is empty, since deleting them one by one costs more than they do. */
  readonly #latest = new Map<number, Entry>();
  readonly #parked = new Map<Entry, Cancel>();
  #runnable: Entry[] = [];
  #size = 0;

  /** `wake` asks for `run` to be called soon. */
  constructor(
    private readonly clock: Clock,
    private readonly wake: () => void,
  ) {}

  /** Commands submitted and not yet run. */
  get size(): number {
    return this.#size;
  }

  submit(command: Command): QueuedCommand {
    const entry: Entry = { command, followers: undefined, blockers: 0, hasWaited: false, done: false };
    for (const id of command.waitsFor) {
      const blocker = this.#latest.get(id);
      if (!blocker || blocker.done) continue;
      if (blocker.followers) blocker.followers.push(entry);
      else blocker.followers = [entry];
      entry.blockers++;
    }
    for (const id of command.holdsBack) this.#latest.set(id, entry);
    this.#size++;
    if (entry.blockers === 0) this.#schedule(entry);
    return entry;
  }

  /** Runs what can run, for about `budget` milliseconds at most. Gives how many commands had their turn. */
  run(budget = Number.POSITIVE_INFINITY): number {
    if (this.#runnable.length === 0) return 0;
    const deadline = this.clock.now() + budget;
    let done = 0;
    while (done < this.#runnable.length) {
      this.#attempt(this.#runnable[done++]!);
      if (done % COMMANDS_PER_CLOCK_READ === 0 && this.clock.now() >= deadline) break;
    }
    this.#runnable = this.#runnable.slice(done);
    if (this.#runnable.length > 0) this.wake();
    return done;
  }

  /** Runs everything that is left, waiting for nothing. */
  drain(): void {
    do {
      for (const entry of [...this.#parked.keys()]) this.#unpark(entry);
      this.run();
    } while (this.#parked.size > 0);
  }

  dispose(): void {
    for (const cancel of this.#parked.values()) cancel();
    this.#parked.clear();
    this.#runnable = [];
  }

  #schedule(entry: Entry): void {
    if (this.#runnable.push(entry) === 1) this.wake();
  }

  #attempt(entry: Entry): void {
    const needed = entry.hasWaited ? undefined : entry.command.needs?.();
    if (needed?.state === "waiting") {
      this.#park(entry, needed);
      return;
    }
    entry.command.run();
    entry.done = true;
    if (--this.#size === 0) this.#latest.clear();
    if (!entry.followers) return;
    for (const follower of entry.followers) if (--follower.blockers === 0) this.#runnable.push(follower);
    entry.followers = undefined;
  }

  #park(entry: Entry, needed: Pending<unknown>): void {
    entry.hasWaited = true;
    const resume = (): void => this.#unpark(entry);
    const stopTimer = this.clock.after(PATIENCE_MILLISECONDS, resume);
    const stopListening = needed.whenSettled(resume);
    this.#parked.set(entry, () => {
      stopTimer();
      stopListening();
    });
  }

  #unpark(entry: Entry): void {
    this.#parked.get(entry)?.();
    this.#parked.delete(entry);
    this.#schedule(entry);
  }
}
