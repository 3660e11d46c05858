import type { Rgba } from "../../base/color.ts";
import { Emitter } from "../../base/emitter.ts";
import type { ResourceRef } from "../../protocol/values/index.ts";

/** A ring round what is seen of a thing. */
export interface Outline {
  readonly color: Rgba;
  /** Design pixels, from 1 to 8. */
  readonly width: number;
}

/** A `mat2` layer. Without an id, the resource's first. */
export interface MaterialChoice {
  readonly resource: ResourceRef;
  readonly id?: number | undefined;
}

/** How a thing is drawn on this client alone. */
export interface LocalLook {
  /** About its feet. */
  readonly scale: number;
  /** A hidden object's model is neither drawn nor picked. Its overlays are. */
  readonly visible: boolean;
  /** Each pixel is mixed towards this colour, by its alpha. */
  readonly tint?: Rgba | undefined;
  readonly outline?: Outline | undefined;
  /** In place of the server's variable materials, by slot from 0. */
  readonly materials?: ReadonlyMap<number, MaterialChoice> | undefined;
}

export const NATURAL_LOOK: LocalLook = { scale: 1, visible: true };

/** The looks that scripts have given to objects, by id. A look is replaced when it changes. */
export class LocalLooks {
  readonly #changed = new Emitter<number>();
  /** Gives the object's id. The object need not be in sight. */
  readonly onChange = this.#changed.event;
  readonly #looks = new Map<number, LocalLook>();

  of(id: number): LocalLook {
    return this.#looks.get(id) ?? NATURAL_LOOK;
  }

  set(id: number, look: LocalLook): void {
    if (look === this.of(id)) return;
    if (look === NATURAL_LOOK) this.#looks.delete(id);
    else this.#looks.set(id, look);
    this.#changed.emit(id);
  }
}
