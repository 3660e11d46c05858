import type { Args } from "../../protocol/values/index.ts";
import { ServerModel } from "../server/model.ts";
import { type Figure, readFigure } from "../world/figure.ts";

export interface Character {
  readonly name: string;
  readonly figure?: Figure;
  /** A line from the server, such as which world the character is in. */
  readonly note?: string;
}

/** `charlist`: the account's characters. */
export class CharacterListModel extends ServerModel {
  readonly #changed = this.emitter();
  readonly onChange = this.#changed.event;
  readonly #characters = new Map<string, Character>();

  get characters(): Character[] {
    return [...this.#characters.values()];
  }

  play(name: string): void {
    this.send("play", name);
  }

  override receive(name: string, args: Args): boolean {
    if (name !== "add" && name !== "ava" && name !== "srv") return false;
    const key = args.string(0);
    const character = name === "add" ? { name: key } : this.#characters.get(key);
    if (!character) return true;
    // The name is listed first, so that a look that cannot be read never keeps a character from being played.
    this.#characters.set(key, character);
    try {
      if (name === "srv") this.#characters.set(key, { ...character, note: args.string(1) });
      else if (args.has(1)) {
        const figure = readFigure(args.list(1), args.has(2) ? args.list(2) : undefined);
        this.#characters.set(key, { ...character, figure });
      }
    } finally {
      this.#changed.emit();
    }
    return true;
  }
}
