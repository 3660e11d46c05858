import type { Point } from "../../base/geometry.ts";
import type { Game } from "../../game/game.ts";
import { Inspections } from "../../game/models/served/inspections.ts";
import { tileOf } from "../../protocol/units.ts";
import type { ResourceKey } from "../../protocol/values/index.ts";
import { idOrName } from "../../protocol/values/index.ts";
import { StandIn } from "../server/stand-in.ts";
import type { HudContext, WidgetType } from "../server/view.ts";
import { WorldPane } from "./frames.ts";

class Lens extends WorldPane {
  override readonly type = "LocalInspect";
  readonly #game: Game;
  /** A resource that failed would be asked for again at each motion of the pointer. */
  readonly #titles = new Map<number | string, string | undefined>();

  constructor({ tree, game }: HudContext) {
    super(tree);
    this.#game = game;
  }

  override tooltipAt(at: Point): string | undefined {
    const { world, models } = this.#game;
    const target = this.view?.pick(at);
    const object = target?.hit && world.objects.get(target.hit.objectId);
    if (object) {
      const name = this.#titleOf(object.icon?.resource) ?? world.nameOf(object)?.split("/").at(-1);
      return [name, ...models.shared(Inspections).of(object)].filter(Boolean).join("\n") || undefined;
    }
    const tile = target && world.map.tile(tileOf(target.ground));
    return tile === undefined ? undefined : this.#titleOf(world.map.tileset(tile));
  }

  #titleOf(key: ResourceKey | undefined): string | undefined {
    if (key === undefined) return undefined;
    const known = idOrName(key);
    if (!this.#titles.has(known)) {
      const resource = this.#game.resources.load(key);
      const learn = (): void => {
        this.#titles.set(known, resource.value?.first("tooltip")?.text);
        this.tree.requestFrame();
      };
      this.#titles.set(known, undefined);
      this.own(resource.whenSettled(learn));
    }
    return this.#titles.get(known);
  }
}

/** `ui/inspect`: while it lasts, the pointer names what it is over, with what inspecting that has told. */
export const INSPECT: WidgetType = {
  create: (context) => ({ widget: new Lens(context).showWith(new StandIn(context.tree), context) }),
};
