import { clamp, type Point } from "../../../base/geometry.ts";
import { toWirePosition } from "../../../protocol/units.ts";
import type { Args } from "../../../protocol/values/index.ts";
import type { Thing } from "../../tooltips/index.ts";
import { SheetPart } from "../character/sheet-part.ts";
import { Cooldown } from "./cooldown.ts";

/** The game has ten, and as many keys. */
export const MAX_SLOTS = 50;
export const KEYED_SLOTS = 10;
const LEFT_BUTTON = 1;

export interface RowAction {
  readonly thing: Thing;
  readonly cooldown?: Cooldown;
}

/** `fsess`: the moves at hand. It exists for as long as a fight lasts. */
export class ActionRowModel extends SheetPart {
  readonly #slots = new Array<RowAction | undefined>(clamp(this.args.integer(0), 0, MAX_SLOTS)).fill(undefined);
  #queued = -1;
  #queuedNext = -1;

  get slots(): readonly (RowAction | undefined)[] {
    return this.#slots;
  }

  /** The slot that the server will use when it can, or -1. */
  get queued(): number {
    return this.#queued;
  }

  /** The one after that, or -1. */
  get queuedNext(): number {
    return this.#queuedNext;
  }

  /** The move repeats until it is released. `ground` is where the pointer is, in world units. */
  press(slot: number, mods: number, ground?: Point): void {
    this.send("use", slot, LEFT_BUTTON, mods, ...(ground ? [toWirePosition(ground)] : []));
  }

  release(slot: number): void {
    this.send("rel", slot);
  }

  protected take(name: string, args: Args): boolean {
    if (name === "act") {
      const thing = this.optionalThing(args, 1);
      this.#slots[this.#slotIn(args)] = thing && { thing };
    } else if (name === "acool") {
      const slot = this.#slotIn(args);
      const action = this.#slots[slot];
      this.#slots[slot] = action && { ...action, cooldown: new Cooldown(this.context.clock, args.real(1)) };
    } else if (name === "use") [this.#queued, this.#queuedNext] = [args.integer(0), args.integer(1, -1)];
    else return name === "used";
    return true;
  }

  #slotIn(args: Args): number {
    const slot = args.integer(0);
    if (slot < 0 || slot >= this.#slots.length) throw new Error(`there is no slot ${slot}`);
    return slot;
  }
}
