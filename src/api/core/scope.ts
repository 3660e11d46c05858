import { Emitter } from "../../base/emitter.ts";
import { messageOf } from "../../base/errors.ts";
import type { Cancel, Disposable } from "../../base/owner.ts";
import { Callers } from "./callers.ts";
import type { Handle } from "./handle.ts";
import type { ClientHost } from "./host.ts";
import { type Language, TYPESCRIPT } from "./language.ts";
import type { Caller } from "./permissions.ts";
import { Singles } from "./singles.ts";
import { Steps } from "./steps.ts";

/** What a callback's time is counted under. `hooks` is hotkeys, commands and grabs; `widgets` is all but painting. */
export type Category = "events" | "timers" | "draw" | "hooks" | "widgets" | "exports";

export interface Cost {
  calls: number;
  /** Milliseconds, without the callbacks that ran inside. */
  time: number;
}

/** A callback that fails in every frame would flood the log, so the same error is logged this many milliseconds apart. */
const REPEAT_MILLISECONDS = 5000;
const MAX_REMEMBERED_ERRORS = 100;

/** One caller's view of the client. It has handles of its own, runs the caller's callbacks, and owns what they take. */
export class Scope implements Disposable {
  readonly callers: Callers;
  /** Running totals since the caller was loaded. */
  readonly costs: Readonly<Record<Category, Cost>> = {
    events: { calls: 0, time: 0 },
    timers: { calls: 0, time: 0 },
    draw: { calls: 0, time: 0 },
    hooks: { calls: 0, time: 0 },
    widgets: { calls: 0, time: 0 },
    exports: { calls: 0, time: 0 },
  };
  /** The sum of the costs' times. */
  time = 0;

  readonly #failed = new Emitter<unknown>();
  /** Fires for every error that was contained. */
  readonly onFailure = this.#failed.event;
  readonly #handles = new Map<unknown, WeakMap<object, Handle>>();
  readonly #singles = new Singles<Scope>(this);
  readonly #held = new Set<Cancel>();
  readonly #lastLogged = new Map<string, number>();
  readonly #unfinished = new Set<Promise<unknown>>();
  #disposed = false;

  constructor(
    readonly client: ClientHost,
    readonly caller: Caller,
    readonly language: Language = TYPESCRIPT,
  ) {
    this.callers = Callers.of(client);
    this.callers.scopes.add(this);
  }

  get disposed(): boolean {
    return this.#disposed;
  }

  /** This caller's one instance of a class, such as a section. */
  single<T>(kind: new (scope: Scope) => T): T {
    return this.#singles.get(kind);
  }

  /** The client's one instance of a class, for what lies between callers. It must not hold a caller past teardown. */
  shared<T>(kind: new (client: ClientHost) => T): T {
    return this.callers.shared.get(kind);
  }

  /** The same handle each time for the same kind and subject. */
  intern<H extends Handle>(kind: abstract new (...args: never[]) => H, subject: object, make: () => H): H {
    let handles = this.#handles.get(kind);
    if (!handles) {
      handles = new WeakMap();
      this.#handles.set(kind, handles);
    }
    let handle = handles.get(subject) as H | undefined;
    if (!handle) {
      handle = make();
      handles.set(subject, handle);
    }
    return handle;
  }

  /** Releases the thing at teardown, last first. The result releases it now and forgets it; either happens once. */
  own(thing: Disposable | Cancel): Cancel {
    const release = (): void => {
      if (!this.#held.delete(release)) return;
      if (typeof thing === "function") thing();
      else thing.dispose();
    };
    this.#held.add(release);
    if (this.#disposed) release();
    return release;
  }

  /** Runs one of the caller's functions on the caller's account. Errors pass through. */
  charge<Args extends unknown[], Result>(category: Category, callee: (...args: Args) => Result, ...args: Args): Result {
    const { callers } = this;
    const { running, nestedTime } = callers;
    const { clock } = this.client;
    const start = clock.now();
    callers.running = this;
    callers.nestedTime = 0;
    try {
      return callee(...args);
    } finally {
      const elapsed = clock.now() - start;
      const own = elapsed - callers.nestedTime;
      const cost = this.costs[category];
      cost.calls++;
      cost.time += own;
      this.time += own;
      callers.running = running;
      callers.nestedTime = nestedTime + elapsed;
    }
  }

  /** Runs a callback. An error is logged under the caller's name and gives `undefined`. After teardown nothing runs. */
  run<Args extends unknown[], Result>(
    category: Category,
    callee: (...args: Args) => Result,
    ...args: Args
  ): Result | undefined {
    if (this.#disposed) return undefined;
    try {
      const result = this.charge(category, callee, ...args);
      if (result instanceof Promise) result.catch((error) => this.report(error));
      return result;
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  /** Runs a task on the next step, unless it is cancelled or the caller is torn down first. */
  onNextStep(task: () => void): Cancel {
    const release: Cancel = this.own(
      this.shared(Steps).next(() => {
        release();
        try {
          task();
        } catch (error) {
          this.report(error);
        }
      }),
    );
    return release;
  }

  /** Writes a line for the player, tagged with the caller's name. */
  log(line: string): void {
    this.client.log(`[${this.caller.name}] ${line}`);
  }

  report(error: unknown): void {
    const message = messageOf(error);
    const now = this.client.clock.now();
    if (now - (this.#lastLogged.get(message) ?? -Infinity) >= REPEAT_MILLISECONDS) {
      if (this.#lastLogged.size >= MAX_REMEMBERED_ERRORS) this.#lastLogged.clear();
      this.#lastLogged.set(message, now);
      this.log(`error: ${message}`);
    }
    this.#failed.emit(error);
  }

  /** For work that a release starts, such as a last write. A reload and the client's exit wait for it. */
  finishLater(work: Promise<unknown>): void {
    const settled: Promise<unknown> = work
      .catch((error) => this.report(error))
      .then(() => this.#unfinished.delete(settled));
    this.#unfinished.add(settled);
  }

  async finished(): Promise<void> {
    await Promise.all(this.#unfinished);
  }

  /** Gives back everything. One failing release does not stop the others. */
  dispose(): void {
    this.#disposed = true;
    this.callers.scopes.delete(this);
    for (const release of [...this.#held].reverse()) {
      try {
        release();
      } catch (error) {
        this.report(error);
      }
    }
  }
}
