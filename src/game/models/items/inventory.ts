import { clamp, type Point, type Size } from "../../../base/geometry.ts";
import { type Args, Coord } from "../../../protocol/values/index.ts";
import { ItemHolder } from "./item.ts";

/** In cells. The largest real inventories are under 20 a side. */
const MAX_SIDE = 256;

/** `inv`: a grid of cells, counted from 0. */
export class InventoryModel extends ItemHolder {
  readonly #changed = this.emitter();
  readonly onChange = this.#changed.event;
  #cells = this.args.coord(0);
  #mask: Uint8Array | undefined;
  #dropsAtPointer = false;

  /** In cells. */
  get size(): Size {
    return { w: clamp(this.#cells.x, 0, MAX_SIDE), h: clamp(this.#cells.y, 0, MAX_SIDE) };
  }

  /** Otherwise a drop goes to the cell nearest the icon's top left corner. */
  get dropsAtPointer(): boolean {
    return this.#dropsAtPointer;
  }

  isBlocked({ x, y }: Point): boolean {
    const bit = x + y * this.#cells.x;
    return (((this.#mask?.[bit >> 3] ?? 0) >> (bit & 7)) & 1) === 1;
  }

  /** Puts the item in hand down. */
  dropAt(cell: Point): void {
    this.send("drop", Coord.of(cell));
  }

  override receive(name: string, args: Args): boolean {
    if (name === "sz") {
      this.#cells = args.coord(0);
      this.#mask = undefined;
    } else if (name === "mask") this.#mask = args.has(0) ? args.bytes(0) : undefined;
    else if (name === "mode") this.#dropsAtPointer = args.flag(0);
    else return false;
    this.#changed.emit();
    return true;
  }
}

/** `ui/stackinv`: the parts of a stack, in one row. */
export class StackModel extends ItemHolder {
  /** Adds the item in hand. */
  drop(): void {
    this.send("drop");
  }
}
