import type { Cancel } from "../../../base/owner.ts";
import { boolean, callback, name, oneOf } from "../../core/checks.ts";
import { Sub } from "../../core/events.ts";
import { Handle } from "../../core/handle.ts";
import type { ClientHost } from "../../core/host.ts";
import type { Scope } from "../../core/scope.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { Bindings, hotkeyId, keysOf } from "./binding.ts";

const SECTIONS = ["menu", "map", "camera", "mapwnd", "speed", "actionbar", "combat"] as const;

type SectionId = (typeof SECTIONS)[number];

/** A section stays hidden while any caller hides it. */
class HiddenSections {
  readonly #holds = new Map<string, number>();

  constructor(private readonly client: ClientHost) {}

  hold(id: string): Cancel {
    this.#count(id, 1);
    return () => this.#count(id, -1);
  }

  #count(id: string, change: number): void {
    const holds = (this.#holds.get(id) ?? 0) + change;
    this.#holds.set(id, holds);
    this.client.optionPages.hiddenKeySections[holds > 0 ? "add" : "delete"](id);
  }
}

/** A block of the client's own rows on the page of keys. */
export class KeySection extends Handle {
  readonly #id: SectionId;
  #release: Cancel | undefined;

  constructor(scope: Scope, id: SectionId) {
    super(scope);
    this.#id = id;
  }

  protected override get identity(): string {
    return this.#id;
  }

  /** What it was asked for by. */
  id(): string {
    return this.#id;
  }

  /** Whether the page lists it. It is hidden while any addon hides it, and its keys work either way. */
  get visible() {
    const { scope } = this;
    return this.property(
      () => !scope.client.optionPages.hiddenKeySections.has(this.#id),
      (visible: boolean) => {
        this.#release?.();
        this.#release = visible ? undefined : scope.own(scope.shared(HiddenSections).hold(this.#id));
      },
    );
  }

  /** A snapshot. */
  info(): { id: string; visible: boolean } {
    return { id: this.#id, visible: this.visible() };
  }
}

declareVerbs(KeySection, "KeySection", { visible: { args: [["visible", boolean]] } });

/** The caller's hotkeys, and every key binding. */
export class Keybindings extends Handle {
  readonly #hotkeys = new Map<string, Sub>();
  readonly #sections = new Map(SECTIONS.map((id) => [id, new KeySection(this.scope, id)]));

  /**
   * Declares a hotkey, which has no key until the player gives it one. It consumes its key, and does not fire while
   * a text field has the keyboard. Declaring a name again replaces the handler.
   */
  on(name: string, handler: () => void): Sub {
    const { scope } = this;
    this.#hotkeys.get(name)?.off();
    const withdraw = keysOf(scope).claim(hotkeyId(scope, name), () => void scope.run("hooks", handler));
    const sub = new Sub(scope, name, () => {
      withdraw();
      this.#hotkeys.delete(name);
    });
    this.#hotkeys.set(name, sub);
    return sub;
  }

  /** The bindings of the client and of all addons. */
  binding(): Bindings {
    return this.scope.single(Bindings);
  }

  /** One of the client's sections on the page of keys. */
  section(id: SectionId): KeySection {
    return this.#sections.get(id)!;
  }
}

declareVerbs(Keybindings, "Keybindings", {
  on: {
    args: [
      ["name", name],
      ["handler", callback<never>()],
    ],
  },
  section: { args: [["id", oneOf(SECTIONS)]] },
});
