import type { Point } from "../../../base/geometry.ts";
import { fromWirePosition } from "../../../protocol/units.ts";
import type { Args } from "../../../protocol/values/index.ts";
import type { Thing } from "../../tooltips/index.ts";
import type { GameObject } from "../../world/game-object.ts";
import { SheetPart } from "./sheet-part.ts";

/** `ui/locptr`: where a quest leads. */
export class QuestPointerModel extends SheetPart {
  #icon = this.optionalThing(this.args, 0);
  #place: Point | undefined;
  #objectId: number | undefined;
  #label: string | undefined;
  #clickable = false;

  get icon(): Thing | undefined {
    return this.#icon;
  }

  get label(): string | undefined {
    return this.#label;
  }

  /** What it points at, while that is in sight. */
  get object(): GameObject | undefined {
    return this.#objectId === undefined ? undefined : this.context.world.objects.get(this.#objectId);
  }

  /** In world units. `undefined` while it points nowhere. */
  get position(): Point | undefined {
    return this.#place && (this.object?.position ?? this.#place);
  }

  /** Whether the server wants to hear of clicks on it. */
  get clickable(): boolean {
    return this.#clickable;
  }

  click(button: number, mods: number): void {
    this.send("click", button, mods);
  }

  protected take(name: string, args: Args): boolean {
    if (name === "upd") {
      this.#place = args.has(0) ? fromWirePosition(args.coord(0)) : undefined;
      this.#objectId = args.has(1) ? args.objectId(1) : undefined;
    } else if (name === "icon") this.#icon = this.optionalThing(args, 0);
    else if (name === "cl") this.#clickable = args.flag(0);
    else if (name === "tip" && typeof args.values[0] === "string") this.#label = args.string(0);
    else return false;
    return true;
  }
}
