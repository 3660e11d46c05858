import { distance, type Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { TILE_SIZE, toWirePosition } from "../../protocol/units.ts";
import { type Card, SERVED } from "../art/catalogue/index.ts";
import type { Entity } from "../game/objects/entity.ts";
import type { Player } from "../players/player.ts";
import type { RemoteWidget } from "../players/widget.ts";

/** A client follows a target in sight by itself, so the position sent may lag by this much. */
const SLACK = 2 * TILE_SIZE;

/** A pointer on the screen to the nearest of some sorts of thing. It shows only while there is one. */
export class Arrow extends Owner {
  #widget: RemoteWidget | undefined;
  #target: Entity | undefined;
  #told: Point | undefined;

  constructor(
    private readonly player: Player,
    private readonly icon: Card,
    private readonly text: string,
    private readonly sorts: readonly string[],
  ) {
    super();
    if (player.connection.plain) return;
    this.#update();
    this.own(player.onSecond(() => this.#update()));
    this.own(() => this.#widget?.dispose());
  }

  #update(): void {
    const { game, body, screen, connection } = this.player;
    if (!this.#target || this.#target.disposed) {
      this.#widget?.dispose();
      this.#target = game.register.nearest(this.sorts, body.position);
      if (!this.#target) return;
      this.#widget = screen.add(connection.typeOf(SERVED.pointer), ["abt"], connection.bind(this.icon.name));
      this.#widget.tell("tip", this.text);
    } else if (this.#told && distance(this.#told, this.#target.position) < SLACK) return;
    this.#told = this.#target.position;
    this.#widget?.tell("upd", toWirePosition(this.#told), this.#target.id);
  }
}
