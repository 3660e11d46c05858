import { ORIGIN, subtract } from "../../../base/geometry.ts";
import { type Cancel, Owner } from "../../../base/owner.ts";
import * as ui from "../../../ui/index.ts";
import type { ClientHost } from "../../core/host.ts";
import type { Scope } from "../../core/scope.ts";
import { resourcePicture } from "../../data/index.ts";
import { currentPool } from "../../data/resources/resource-loads.ts";

/** The one forced cursor of a client. It is a picture that the layer carries, with the system's own hidden. */
export class ForcedCursor {
  #forced: { readonly scope: Scope; readonly name: string; readonly end: Cancel } | undefined;

  constructor(private readonly client: ClientHost) {}

  nameFor(scope: Scope): string | undefined {
    return this.#forced?.scope === scope ? this.#forced.name : undefined;
  }

  /** Without a name, drops the caller's own. */
  force(scope: Scope, name: string | undefined): void {
    if (name === this.nameFor(scope)) return;
    this.#forced?.end();
    if (name === undefined) return;
    const owner = new Owner();
    const end = scope.own(owner);
    this.#forced = { scope, name, end };
    owner.own(() => {
      this.#forced = undefined;
    });
    const resource = name.includes("/") ? name : `gfx/hud/curs/${name}`;
    const picture = resourcePicture(scope, resource);
    const arrived = (): void => {
      if (picture.value) owner.own(this.#show(picture.value, resource));
      else {
        scope.log(`there is no cursor called ${resource}`);
        end();
      }
    };
    owner.own(picture.whenSettled(arrived));
  }

  #show(picture: ui.Picture, resource: string): Cancel {
    const { screen } = this.client;
    const hotSpot = currentPool(this.client)?.load(resource).value?.first("neg")?.centre ?? ORIGIN;
    const image = new ui.Image(screen.layer, picture);
    image.sealed = true;
    ui.carry(image, hotSpot);
    // During a grab no widget hears of motion.
    const stop = screen.beforeDraw(() => image.move(subtract(screen.pointer, hotSpot)));
    screen.forcedCursor = "none";
    return () => {
      stop();
      image.dispose();
      screen.forcedCursor = undefined;
    };
  }
}
