import type { ClientHost } from "./host.ts";
import type { Caller } from "./permissions.ts";

/** One caller's view of the client. Each caller has handles of its own, so a handle knows whose permissions apply. */
export class Scope {
  readonly #handles = new Map<unknown, WeakMap<object, Handle>>();

  constructor(
    readonly client: ClientHost,
    readonly caller: Caller,
  ) {}

  /** The same handle each time for the same kind and subject. */
  intern<H extends Handle>(kind: abstract new (...args: never[]) => H, subject: object, make: () => H): H {
    const handles = this.#handles.get(kind) ?? new WeakMap<object, Handle>();
    this.#handles.set(kind, handles);
    if (!handles.has(subject)) handles.set(subject, make());
    return handles.get(subject) as H;
  }
}

/** Anything that a script can hold. Its methods are the API's verbs. */
export abstract class Handle {
  readonly #scope: Scope;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  static scopeOf(handle: Handle): Scope {
    return handle.#scope;
  }

  protected get scope(): Scope {
    return this.#scope;
  }
}

/** A call that was refused or could not be finished. The message names the verb and the cause. */
export class ApiError extends Error {
  override readonly name = "ApiError";
}
