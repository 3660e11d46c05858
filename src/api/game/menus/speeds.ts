import { SPEEDS, SpeedModel } from "../../../game/models/menus/speed.ts";
import { either, handleOf, integer, text } from "../../core/checks.ts";
import { Collection, type Filter, filterParameter } from "../../core/collection.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import type { SessionScope } from "../session-scope.ts";

function selectorOf({ game }: SessionScope): SpeedModel | undefined {
  return game?.models.newest(SpeedModel);
}

/** Crawling, walking, running or sprinting, for one character. */
export class Speed extends Handle {
  readonly #within: SessionScope;
  readonly #wire: number;

  constructor(within: SessionScope, wire: number) {
    super(within.scope);
    this.#within = within;
    this.#wire = wire;
  }

  protected override get identity(): string {
    return this.name();
  }

  /** From 1 to 4. */
  index(): number {
    return this.#wire + 1;
  }

  /** The server's number for it, from 0 to 3. */
  wire(): number {
    return this.#wire;
  }

  /** `Crawl`, `Walk`, `Run` or `Sprint`. */
  name(): string {
    return SPEEDS[this.#wire]!;
  }

  /** Whether it can be picked now. */
  available(): boolean {
    return selectorOf(this.#within)?.allows(this.#wire) ?? false;
  }

  /** Whether the character has a choice of speeds at all. */
  exists(): boolean {
    return selectorOf(this.#within) !== undefined;
  }

  /** A snapshot. */
  info(): { index: number; wire: number; name: string; available: boolean; current: boolean } {
    const current = selectorOf(this.#within)?.current === this.#wire;
    return { index: this.index(), wire: this.#wire, name: this.name(), available: this.available(), current };
  }
}

declareVerbs(Speed, "Speed", {});

const nameOf = (speed: Speed): string => speed.name();

/** The four speeds, slowest first, or none until the server offers them. A string filter matches a part of the name. */
export class Speeds extends Collection<Speed> {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    const all = SPEEDS.map((_, wire) => new Speed(within, wire));
    super(within.scope, () => (selectorOf(within) ? all : []), nameOf);
    this.#within = within;
  }

  /** By its index, or by its whole name in any case. */
  get(key: number | string): Speed | undefined {
    if (typeof key === "number") return this.list()[key - 1];
    return this.list().find((speed) => speed.name().toLowerCase() === key.toLowerCase());
  }

  /** The one that the character is on. */
  current(): Speed | undefined {
    return this.list()[selectorOf(this.#within)?.current ?? -1];
  }

  /** Those that can be picked now. */
  available(filter?: Filter<Speed>): Collection<Speed> {
    return new Collection(this.scope, () => this.list(filter).filter((speed) => speed.available()), nameOf);
  }

  /** Picks one that is available. Finishes when the server has agreed. */
  set(choice: Speed | number | string, options?: WaitOptions): Promise<void> {
    const selector = selectorOf(this.#within);
    if (!selector) throw new ApiError(`Speeds.set: ${this.#within.user} has no choice of speeds yet.`);
    if (choice instanceof Speed && !this.list().includes(choice)) {
      throw new ApiError("Speeds.set: that speed is another character's. Give its index or its name.");
    }
    const speed = choice instanceof Speed ? choice : this.get(choice);
    if (!speed?.available()) {
      const choices = this.available().list().map(nameOf).join(", ") || "none";
      throw new ApiError(
        `Speeds.set: ${speed?.name() ?? JSON.stringify(choice)} cannot be picked. These can: ${choices}.`,
      );
    }
    const request = (): void => selector.request(speed.wire());
    return this.#within.act("the speed to change", request, () => this.current() === speed, options);
  }
}

const KEY = either(integer, text);

declareVerbs(Speeds, "Speeds", {
  get: { args: [["key", KEY]] },
  available: { args: [filterParameter()] },
  set: { permission: "speed.set", args: [["speed", either(handleOf(Speed, "a Speed"), KEY)], WAIT_OPTIONS] },
});
