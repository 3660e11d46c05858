import { Emitter } from "../../base/emitter.ts";
import { messageOf } from "../../base/errors.ts";
import type { Cancel, Disposable } from "../../base/owner.ts";
import type { AddonCategory } from "../../base/profiler-frame.ts";
import type { Session } from "../session.ts";
import { Callers } from "./callers.ts";
import { ApiError, type Handle } from "./handle.ts";
import type { ClientHost, SessionHost } from "./host.ts";
import type { Language } from "./language.ts";
import type { Caller } from "./permissions.ts";
import { Singles } from "./singles.ts";
import { Steps } from "./steps.ts";

/** What a callback's time is counted under. */
export type Category = AddonCategory;

/** A callback that fails in every frame would flood the log, so the same error is logged this many milliseconds apart. */
const REPEAT_MILLISECONDS = 5000;
const MAX_REMEMBERED_ERRORS = 100;
/** Several for each widget and object of a crowded town. An addon that gets there is leaking. */
const MAX_HELD = 200_000;

/** One caller's view of the client. It has handles of its own, runs the caller's callbacks, and owns what they take. */
export class Scope implements Disposable {
  readonly callers: Callers;
  /** Milliseconds spent in its callbacks so far, without those of other callers that ran inside. */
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
    readonly language: Language,
    private readonly makeSession: (scope: Scope, account: SessionHost | string) => Session,
  ) {
    this.callers = Callers.of(client);
    this.callers.scopes.add(this);
  }

  get disposed(): boolean {
    return this.#disposed;
  }

  /** For the handles that a Session is made of, which cannot import it. */
  sessionOf(account: SessionHost | string): Session {
    return this.makeSession(this, account);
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
    // A caller may keep the result for ever, as in a Sub, and that must not keep the thing alive.
    const kept = [thing];
    const release = (): void => {
      if (!this.#held.delete(release)) return;
      const taken = kept.pop()!;
      if (typeof taken === "function") taken();
      else taken.dispose();
    };
    this.#held.add(release);
    if (this.#disposed) release();
    if (this.#held.size <= MAX_HELD) return release;
    release();
    throw new ApiError(`${this.caller.name} holds more than ${MAX_HELD} timers, subscriptions and the like.`);
  }

  /** Runs one of the caller's functions on the caller's account. Errors pass through. */
  charge<Args extends unknown[], Result>(category: Category, callee: (...args: Args) => Result, ...args: Args): Result {
    const { callers } = this;
    const { running, nestedTime } = callers;
    const { clock, profiler } = this.client;
    const part = profiler.recording ? profiler.begin({ kind: "addon", addon: this.caller.name, name: category }) : 0;
    const start = clock.now();
    if (!running) callers.runningSince = start;
    callers.running = this;
    callers.nestedTime = 0;
    try {
      return callee(...args);
    } finally {
      const elapsed = clock.now() - start;
      profiler.end(part);
      this.time += elapsed - callers.nestedTime;
      callers.running = running;
      callers.nestedTime = nestedTime + elapsed;
      callers.onActivity?.();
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
  log(line: string, isError = false): void {
    this.client.notify(`[${this.caller.name}] ${line}`, isError);
  }

  report(error: unknown): void {
    const message = messageOf(error);
    const now = this.client.clock.now();
    if (now - (this.#lastLogged.get(message) ?? -Infinity) >= REPEAT_MILLISECONDS) {
      if (this.#lastLogged.size >= MAX_REMEMBERED_ERRORS) this.#lastLogged.clear();
      this.#lastLogged.set(message, now);
      this.log(`error: ${message}`, true);
      if (error instanceof Error && "traceback" in error) this.client.log(String(error.traceback));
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
