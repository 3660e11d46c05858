import spanner from "@iconify-icons/game-icons/spanner.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { Emitter } from "../../base/emitter.ts";
import type { MacroSource } from "../../game/models/menus/action-bar.ts";
import { LocalAction } from "../../game/models/menus/actions.ts";
import type { Preferences } from "../../ui/index.ts";
import { iconArt } from "../screen/icons.ts";

export const MACRO_PREFIX = "macro/";
const MACRO_ART = iconArt(spanner);
/** Nearly twice the slots of the action bar. */
export const MAX_MACROS = 256;

/** The preference that lists the tokens. Each token is a preference too: the name, a line break, and the body. */
const LIST = "macros";

/** The player's own snippets of Lua, for every character. A macro's button is named by a random token. */
export class Macros implements MacroSource {
  readonly #changed = new Emitter();
  readonly #ran = new Emitter<LocalAction>();
  readonly onChange = this.#changed.event;
  /** A macro's button has been pressed. */
  readonly onRun = this.#ran.event;
  readonly #byToken = new Map<string, LocalAction>();

  constructor(private readonly preferences: Preferences) {
    for (const token of preferences.get(LIST)?.split(" ") ?? []) {
      const [name] = preferences.get(token)?.split("\n", 1) ?? [];
      if (name && token.startsWith(MACRO_PREFIX)) this.#adopt(token, name);
    }
  }

  /** Oldest first. */
  get all(): LocalAction[] {
    return [...this.#byToken.values()];
  }

  get(token: string): LocalAction | undefined {
    return this.#byToken.get(token);
  }

  bodyOf({ resourceName }: LocalAction): string {
    const saved = this.preferences.get(resourceName) ?? "";
    return saved.slice(saved.indexOf("\n") + 1);
  }

  create(): LocalAction {
    const macro = this.#adopt(MACRO_PREFIX + bytesToHex(randomBytes(16)), "New macro");
    this.save(macro, macro.name, "");
    this.#saveList();
    return macro;
  }

  /** `name` is one line, and is not empty. */
  save(macro: LocalAction, name: string, body: string): void {
    this.preferences.set(macro.resourceName, `${name}\n${body}`);
    macro.change({ name });
    this.#changed.emit();
  }

  delete({ resourceName }: LocalAction): void {
    this.#byToken.delete(resourceName);
    this.#saveList();
    this.preferences.set(resourceName, undefined);
    this.#changed.emit();
  }

  #adopt(token: string, name: string): LocalAction {
    const macro = new LocalAction(token, { name, picture: MACRO_ART });
    macro.pressed.event(() => this.#ran.emit(macro));
    this.#byToken.set(token, macro);
    return macro;
  }

  #saveList(): void {
    this.preferences.set(LIST, [...this.#byToken.keys()].join(" ") || undefined);
  }
}
