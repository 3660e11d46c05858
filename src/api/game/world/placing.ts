import type { Placement } from "../../../game/models/placement.ts";
import { placeRings } from "../../../game/world/footprint.ts";
import { Handle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";
import { type DurableForm, Position, ringsIn } from "./position.ts";

export interface PlacingInfo {
  readonly name?: string;
  readonly position?: DurableForm;
  readonly facing: number;
  readonly exists: boolean;
}

/** The preview of a building on a character's cursor. It answers for whatever is there now, and nil while nothing is. */
export class Placing extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  get #placement(): Placement | undefined {
    return this.#within.game?.screen?.mapView?.placing;
  }

  /** Whether anything is being placed. */
  exists(): boolean {
    return this.#placement !== undefined;
  }

  /** The name of its resource. */
  name(): string | undefined {
    const placement = this.#placement;
    return placement && this.#within.game?.resources.nameOf(placement.sprite.resource);
  }

  /** Where it stands now. */
  position(): Position | undefined {
    const placement = this.#placement;
    return placement && new Position(this.#within, placement.prop.at);
  }

  /** Its angle, in radians. */
  facing(): number | undefined {
    return this.#placement?.prop.angle;
  }

  /** The ground that it would cover, as `Gob.hitbox` gives it. */
  hitbox(): Position[][] | undefined {
    const placement = this.#placement;
    if (!placement) return undefined;
    const { footprint, prop } = placement;
    return ringsIn(this.#within, placeRings(footprint.value?.rings ?? [], prop.at, prop.angle));
  }

  /** A snapshot. */
  info(): PlacingInfo | undefined {
    const facing = this.facing();
    if (facing === undefined) return undefined;
    return snapshot({ name: this.name(), position: this.position()?.info(), facing, exists: true });
  }
}

declareVerbs(Placing, "Placing", {});
