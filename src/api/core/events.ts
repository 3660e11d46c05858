import type { Cancel } from "../../base/owner.ts";
import { type Check, callback, text } from "./checks.ts";
import { ApiError, Handle } from "./handle.ts";
import type { Category, Scope } from "./scope.ts";
import { declareVerbs, type Parameter } from "./verbs.ts";

/** A subscription. It ends with `off`, or when its addon does. */
export class Sub extends Handle {
  readonly #key: string;
  readonly #release: Cancel;

  /** The scope owns `cancel` from here on. */
  constructor(scope: Scope, key: string, cancel: Cancel) {
    super(scope);
    this.#key = key;
    this.#release = scope.own(cancel);
  }

  protected override get identity(): string {
    return this.#key;
  }

  /** What it listens to. */
  key(): string {
    return this.#key;
  }

  /** Stops listening. Safe to repeat. */
  off(): this {
    this.#release();
    return this;
  }
}

declareVerbs(Sub, "Sub", {});

export type Handler = (...args: never[]) => unknown;

/** Starts listening to the client on behalf of one handler. `fire` runs that handler, contained. */
export type Source<H = Handler> = (fire: H) => Cancel;

/** A source for each key of an interface whose methods are the handlers' signatures. */
export type Sources<Events> = { readonly [Key in keyof Events]: Source<Events[Key]> };

/** The arguments of every `on(key, handler)`. */
export const ON = {
  args: [
    ["key", text as Check<never>],
    ["handler", callback<never>()],
  ],
} as const satisfies {
  args: Parameter<never>[];
};

/** The body of an `on` whose keys are a closed set: any other raises, and lists them. */
export function subscribe<Events>(
  scope: Scope,
  verb: string,
  sources: Partial<Sources<Events>>,
  key: keyof Events & string,
  handler: unknown,
  category: Category = "events",
): Sub {
  const source = Object.hasOwn(sources, key) ? (sources[key] as Source | undefined) : undefined;
  if (!source) {
    throw new ApiError(`${verb}: there is no event ${JSON.stringify(key)}, only ${Object.keys(sources).join(", ")}.`);
  }
  return new Sub(
    scope,
    key,
    source((...args) => scope.run(category, handler as Handler, ...args)),
  );
}
