import type { Rgba } from "../../base/color.ts";
import type { Point } from "../../base/geometry.ts";
import type { Thing } from "../../game/tooltips/index.ts";
import {
  faint,
  type KeyBinding,
  type Painter,
  Palette,
  quoteMarkup,
  type Tip,
  type Toolkit,
  Widget,
} from "../../ui/index.ts";
import { clientKey, isClientKey } from "../options/keys.ts";
import type { HudContext } from "../server/view.ts";
import { paintWedge, ThingPainter } from "../tooltips/index.ts";

export const SLOT_SIDE = 40;
const INSET = 4;

const IN_A_ROW = 10;
const PITCH = SLOT_SIDE + 3;
/** Between the places of the plain keys and those with Shift. */
const HAND_GAP = 10;

/** Where a place stands, in the deck and in the row of a fight. */
export function placeOfSlot(slot: number): Point {
  const column = slot % IN_A_ROW;
  return { x: column * PITCH + (column < IN_A_ROW / 2 ? 0 : HAND_GAP), y: Math.floor(slot / IN_A_ROW) * PITCH };
}

/** The key of a place in the row, for those places that have one. */
export function keyOf(toolkit: Toolkit, slot: number): KeyBinding | undefined {
  const id = `fgt/${slot}`;
  return isClientKey(id) ? clientKey(toolkit, id) : undefined;
}

/** Such as `S1` for Shift+1. */
export function shortKeyOf(toolkit: Toolkit, slot: number): string | undefined {
  return keyOf(toolkit, slot)
    ?.toString()
    .replaceAll(/([A-Z])[a-z]+\+/g, "$1");
}

interface SlotLook {
  readonly thing?: Thing;
  /** In the top left corner. */
  readonly key?: string;
  /** In the bottom right corner. */
  readonly figure?: string;
  /** The share of a cooldown that is left. */
  readonly waiting?: number;
  readonly frame?: Rgba;
}

/** A square for a combat move: in the deck, in the row of a fight, or as the last one made. */
export class MoveSlot extends Widget {
  override readonly type = "MoveSlot";
  override readonly site = "menu.slot";
  readonly #things: ThingPainter;
  #shown: SlotLook = {};

  constructor({ tree, pictures }: HudContext) {
    super(tree, { w: SLOT_SIDE, h: SLOT_SIDE });
    this.#things = new ThingPainter(this, pictures);
  }

  get shown(): SlotLook {
    return this.#shown;
  }

  override get text(): string | undefined {
    return this.#shown.thing?.name;
  }

  override get resourceName(): string | undefined {
    return this.#shown.thing?.resourceName;
  }

  show(look: SlotLook): void {
    const before = this.#shown;
    this.#shown = look;
    const parts = ["thing", "key", "figure", "waiting", "frame"] as const;
    if (parts.some((part) => look[part] !== before[part])) this.invalidate();
    if (look.thing === before.thing) return;
    this.#things.prepare(look.thing);
    this.identityChanged();
  }

  override tooltipAt(): Tip | undefined {
    const { thing } = this.#shown;
    if (thing?.name === undefined) return undefined;
    return { markup: [`$b{${quoteMarkup(thing.name)}}`, thing.description?.trim() ?? []].flat().join("\n") };
  }

  override draw(painter: Painter): void {
    const { thing, key, figure, waiting, frame } = this.#shown;
    const { w, h } = this;
    const inside = { x: INSET, y: INSET, w: w - 2 * INSET, h: h - 2 * INSET };
    const lettering = this.look("world.nick");
    painter.surface(this.look(), 0, 0, w, h);
    if (thing) this.#things.paint(painter, thing, inside, { fit: true });
    if (waiting) {
      painter.fill(inside.x, inside.y, inside.w, inside.h, faint(Palette.pitch, 0.55));
      paintWedge(painter, inside, waiting);
    }
    if (frame) painter.box(0, 0, w, h, { stroke: frame, width: 2, radius: 3 });
    if (key) painter.text(key, 3, 1, { ...lettering, font: { ...lettering.font, size: 10 }, color: Palette.paleGold });
    if (figure) painter.text(figure, w - 4, h - 2, lettering, { x: 1, y: 1 });
  }
}
