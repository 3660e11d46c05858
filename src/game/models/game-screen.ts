import type { Args } from "../../protocol/values/index.ts";
import { InventoryModel } from "./items/inventory.ts";
import { ItemModel } from "./items/item.ts";
import { MapViewModel } from "./map-view.ts";
import { NoticeModel } from "./notices.ts";

/** `gameui`: it exists while a character is being played, and holds the game's other widgets in named slots. */
export class GameScreenModel extends NoticeModel {
  /** Empty for a character that has no name yet. */
  readonly character = this.args.string(0, "");
  /** Tells the game's worlds apart. It may be empty. */
  readonly worldId = this.args.string(2, "");
  readonly #progressed = this.emitter();
  readonly onProgress = this.#progressed.event;
  readonly #mapMessages = this.emitter<{ readonly name: "map-mark" | "map-icons"; readonly args: Args }>();
  /** For the explored map, which decodes them. */
  readonly onMapMessage = this.#mapMessages.event;
  #progress: number | undefined;

  /** How far the current action has come, 0..1. */
  get progress(): number | undefined {
    return this.#progress;
  }

  get mapView(): MapViewModel | undefined {
    return this.childAt("mapview", MapViewModel);
  }

  get inventory(): InventoryModel | undefined {
    return this.childAt("inv", InventoryModel);
  }

  /** The item on the cursor. */
  get hand(): ItemModel | undefined {
    return this.childAt("hand", ItemModel);
  }

  /** Asks for an action by its command words. */
  act(...words: string[]): void {
    this.send("act", ...words);
  }

  logOut(): void {
    this.act("lo");
  }

  switchCharacter(): void {
    this.act("lo", "cs");
  }

  override receive(name: string, args: Args): boolean {
    if (name === "map-mark" || name === "map-icons") {
      this.#mapMessages.emit({ name, args });
      return true;
    }
    if (name !== "prog") return super.receive(name, args);
    this.#progress = args.has(0) ? args.real(0) / 100 : undefined;
    this.#progressed.emit();
    return true;
  }
}
