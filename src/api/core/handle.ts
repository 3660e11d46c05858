import type { Scope } from "./scope.ts";

/** `x()` reads. `x(value)` writes, and gives the receiver so that writes chain. */
export interface Property<Receiver, Value, Written extends unknown[] = [value: Value]> {
  (): Value;
  (...written: Written): Receiver;
}

/** Anything that a script can hold. Its methods are the API's verbs. */
export abstract class Handle {
  readonly #scope: Scope;
  #counterpart: object | undefined;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  static scopeOf(handle: Handle): Scope {
    return handle.#scope;
  }

  /** The name that `declareVerbs` gave its class. */
  static kindOf(handle: Handle): string {
    return String(Reflect.get(handle, Symbol.toStringTag));
  }

  /** What stands for the handle in the caller's language. The two live and die together. */
  static counterpartOf<T extends object>(handle: Handle, make: (handle: Handle) => T): T {
    handle.#counterpart ??= make(handle);
    return handle.#counterpart as T;
  }

  protected get scope(): Scope {
    return this.#scope;
  }

  /** What tells it from others of its kind, when it is printed. */
  protected get identity(): string | number | undefined {
    return undefined;
  }

  /** For a getter to return. The getter's entry in `declareVerbs` holds the checks and the permission of the write. */
  protected property<Value, Written extends unknown[]>(
    read: () => Value,
    write: (...written: Written) => void,
  ): Property<this, Value, Written> {
    return ((...written: Written) => {
      if (written.length === 0) return read();
      write(...written);
      return this;
    }) as Property<this, Value, Written>;
  }

  toString(): string {
    const kind = Handle.kindOf(this);
    return this.identity === undefined ? kind : `${kind}(${this.identity})`;
  }
}

/** A handle to something of the client's that ends. It does not keep that thing alive. */
export abstract class LiveHandle<Subject extends { readonly disposed: boolean }> extends Handle {
  readonly #subject: WeakRef<Subject>;

  constructor(scope: Scope, subject: Subject) {
    super(scope);
    this.#subject = new WeakRef(subject);
  }

  /** `undefined` once it has ended. */
  static subjectOf<Subject extends { readonly disposed: boolean }>(handle: LiveHandle<Subject>): Subject | undefined {
    return handle.subject;
  }

  /** `undefined` once it has ended. */
  protected get subject(): Subject | undefined {
    const subject = this.#subject.deref();
    return subject?.disposed ? undefined : subject;
  }
}

/** A call that was refused or could not be finished. The message names the verb and the cause. */
export class ApiError extends Error {
  override readonly name = "ApiError";
}
