import { Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";

/** A named section of an addon's code, whose time shows in the profile and in the addon's row of `addons()`. */
export class ProfileScope extends Handle {
  readonly #name: string;
  #depth = 0;
  #frame = 0;
  #token = 0;

  constructor(scope: Scope, name: string) {
    super(scope);
    this.#name = name;
  }

  protected override get identity(): string {
    return this.#name;
  }

  /** The name that it was asked for by. */
  name(): string {
    return this.#name;
  }

  /** Starts the section. Of a recursion, only the outermost pair counts. One left open ends with its callback. */
  begin(): this {
    const { profiler } = this.scope.client;
    if (!profiler.recording) return this;
    if (this.#frame !== profiler.frameNumber) this.#depth = 0;
    this.#frame = profiler.frameNumber;
    if (this.#depth++ === 0)
      this.#token = profiler.begin({ kind: "scope", name: this.#name, addon: this.scope.caller.name });
    return this;
  }

  /** Ends the section. Without a `begin` it does nothing. */
  finish(): this {
    if (this.#depth > 0 && --this.#depth === 0) this.scope.client.profiler.end(this.#token);
    return this;
  }
}

declareVerbs(ProfileScope, "ProfileScope", {});
