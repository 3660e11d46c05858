import type { Point } from "../../../base/geometry.ts";
import { Owner } from "../../../base/owner.ts";
import type { MapViewModel } from "../../../game/models/map-view.ts";
import { walkTo } from "../../../game/walking/walk.ts";
import type { GameObject } from "../../../game/world/game-object.ts";
import { MouseButton } from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";

/** What the player or a script does in the world in place of walking on. */
const INTERRUPTIONS = new Set(["click", "itemact", "place"]);
const ESCAPE = 27;

/** One `walkTo` under way. Any other order to the character ends it, and so does disposing it. */
export class Walking extends Owner {
  /** Set once it has ended. */
  arrived: boolean | undefined;

  constructor(scope: Scope, view: MapViewModel, target: Point | GameObject, onEnd: (arrived: boolean) => void) {
    super();
    const { client } = scope;
    const { world, models } = view.context;
    let ordering = false;
    const click = (ground: Point): void => {
      ordering = true;
      view.click({ ground, mods: 0 }, MouseButton.left);
      ordering = false;
    };
    const ticks = walkTo({ world, click, body: () => (view.disposed ? undefined : view.player) }, target);
    let last = client.clock.now();
    this.own(() => {
      this.arrived ??= false;
      onEnd(this.arrived);
    });
    this.own(scope.own(this));
    this.own(
      models.onOutbound(({ model, name, args }) => {
        if (model === view ? !ordering && INTERRUPTIONS.has(name) : name === "gk" && args[0] === ESCAPE) this.dispose();
      }),
    );
    this.own(
      client.onTick(() => {
        const now = client.clock.now();
        const step = ticks.next((now - last) / 1000);
        last = now;
        if (!step.done) return;
        this.arrived = step.value;
        this.dispose();
      }),
    );
  }
}
