import { Emitter } from "../../../base/emitter.ts";
import { type Cancel, Owner } from "../../../base/owner.ts";
import { type Sources, subscribe } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";

type Argument<Handler> = Handler extends (argument: infer Value) => void ? Value : never;

/** The handlers of something that ends. The caller's scope lets go of them when it does, or each request would leak. */
export class Listeners<Events> extends Owner {
  readonly #emitters: Record<string, Emitter<unknown>>;

  constructor(
    private readonly scope: Scope,
    private readonly verb: string,
    keys: readonly (keyof Events & string)[],
  ) {
    super();
    this.#emitters = Object.fromEntries(keys.map((key) => [key, new Emitter<unknown>()]));
  }

  /** `wrap` makes the subscription that the caller gets. */
  add<Wrapped extends { off(): unknown }>(
    key: keyof Events & string,
    handler: unknown,
    wrap: (cancel: Cancel) => Wrapped,
  ) {
    const sources: object = Object.fromEntries(
      Object.entries(this.#emitters).map(([name, { event }]) => [name, event]),
    );
    const inner = subscribe<Events>(this.scope, this.verb, sources as Sources<Events>, key, handler);
    const sub = wrap(() => void inner.off());
    this.own(() => void sub.off());
    return sub;
  }

  emit<Key extends keyof Events & string>(key: Key, value: Argument<Events[Key]>): void {
    this.#emitters[key]?.emit(value);
  }
}
