import backpack from "@iconify-icons/game-icons/backpack.js";
import barefoot from "@iconify-icons/game-icons/barefoot.js";
import belt from "@iconify-icons/game-icons/belt.js";
import boots from "@iconify-icons/game-icons/boots.js";
import breastplate from "@iconify-icons/game-icons/breastplate.js";
import cape from "@iconify-icons/game-icons/cape.js";
import mask from "@iconify-icons/game-icons/domino-mask.js";
import coat from "@iconify-icons/game-icons/fur-shirt.js";
import necklace from "@iconify-icons/game-icons/gem-necklace.js";
import gloves from "@iconify-icons/game-icons/gloves.js";
import hand from "@iconify-icons/game-icons/hand.js";
import legArmor from "@iconify-icons/game-icons/leg-armor.js";
import lips from "@iconify-icons/game-icons/lips.js";
import hat from "@iconify-icons/game-icons/pointy-hat.js";
import ring from "@iconify-icons/game-icons/ring.js";
import robe from "@iconify-icons/game-icons/robe.js";
import shirt from "@iconify-icons/game-icons/shirt.js";
import shoulder from "@iconify-icons/game-icons/shoulder-armor.js";
import trousers from "@iconify-icons/game-icons/trousers.js";
import helmet from "@iconify-icons/game-icons/viking-helmet.js";
import { contains, type Point } from "../../base/geometry.ts";
import { ANY_SLOT, EquipmentModel, SLOT_NAMES, slotsOf } from "../../game/models/items/equipment.ts";
import { CELL } from "../../game/models/items/item.ts";
import { readFigure } from "../../game/world/figure.ts";
import { type BoxStyle, faint, mix, type Painter, Palette, placeChild, type Tip, Widget } from "../../ui/index.ts";
import { Portrait } from "../entry/portrait.ts";
import { type Icon, iconArt } from "../screen/icons.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { ICON_SIZE, paintCell, SQUARE } from "./cells.ts";
import { HeldItemUse } from "./held-item-use.ts";
import { ItemIcon } from "./item-icon.ts";

const DOLL = { x: SQUARE.w, y: 0, w: 290, h: 11 * CELL };
const [LEFT, INNER, RIGHT] = [0, DOLL.x, DOLL.x + DOLL.w];
const GLYPH = mix(Palette.wood, Palette.faded, 0.3);

/** By the slots' numbers on the wire, in the official client's places. */
const SLOTS = (
  [
    [LEFT, 0, helmet],
    [LEFT, 1, necklace],
    [LEFT, 3, shirt],
    [RIGHT, 3, breastplate],
    [LEFT, 4, gloves],
    [RIGHT, 4, belt],
    [LEFT, 5, hand],
    [RIGHT, 5, hand],
    [LEFT, 6, ring],
    [RIGHT, 6, ring],
    [LEFT, 7, robe],
    [RIGHT, 7, backpack],
    [LEFT, 9, trousers],
    [RIGHT, 9, legArmor],
    [LEFT, 10, cape],
    [RIGHT, 10, boots],
    [INNER, 0, hat],
    [RIGHT, 1, mask],
    [RIGHT, 2, lips],
    [LEFT, 8, barefoot],
    [RIGHT, 8, barefoot],
    [RIGHT, 0, shoulder],
    [LEFT, 2, coat],
  ] satisfies [x: number, row: number, glyph: Icon][]
).map(([x, row, glyph]) => ({ x, y: row * CELL, ...SQUARE, glyph: iconArt(glyph, GLYPH) }));

const ALCOVE: BoxStyle = {
  radius: 6,
  fill: { colors: [faint(Palette.lightWood, 0.55), faint(Palette.pitch, 0.6)], direction: "outward" },
  stroke: faint(Palette.bronze, 0.4),
};
const FITS = faint(Palette.gold, 0.35);

/** The empty slots, which lie over the portrait and under the items. Those that the item in hand fits are lit. */
class Slots extends Widget {
  override passThrough = true;

  constructor(
    private readonly context: HudContext,
    private readonly model: EquipmentModel,
  ) {
    super(context.tree, { w: RIGHT + SQUARE.w, h: DOLL.h + 1 });
    this.own(model.onItems(() => this.invalidate()));
  }

  override draw(painter: Painter): void {
    const look = this.look("inventory.slot");
    const filled = new Set(this.model.items.flatMap(slotsOf));
    const fitting = this.context.game.screen?.hand?.info.facts.fitsSlots ?? 0;
    for (const [slot, { x, y, glyph }] of SLOTS.entries()) {
      paintCell(painter, look, x, y);
      if (fitting & (1 << slot)) painter.fill(x + 1, y + 1, ICON_SIZE, ICON_SIZE, FITS);
      if (!filled.has(slot)) painter.art(glyph, x + 5, y + 5, ICON_SIZE - 8, ICON_SIZE - 8);
    }
  }
}

/** A figure between two columns of slots. */
export class Equipment extends Widget {
  override readonly type = "Equipory";
  override readonly role = "inventory";
  readonly portrait: Portrait;

  constructor(
    private readonly context: HudContext,
    readonly model: EquipmentModel,
  ) {
    super(context.tree);
    this.portrait = this.addPart(new Portrait(context, DOLL, "equcam"), DOLL);
    this.setSize(this.addPart(new Slots(context, model)));
  }

  /** An item in no slot that this client knows is kept out of sight. */
  wear(icon: ItemIcon): void {
    const places = slotsOf(icon.model).flatMap((slot) => SLOTS[slot] ?? []);
    if (places.length === 0) this.add(icon).visible = false;
    for (const [index, { x, y }] of places.entries()) {
      const copy = index === 0 ? icon : icon.own(new ItemIcon(this.context, icon.model, icon));
      this.add(copy.confine(), { x: x + 1, y: y + 1 });
    }
  }

  override draw(painter: Painter): void {
    painter.box(DOLL.x + 3, 1, DOLL.w - 6, DOLL.h - 1, ALCOVE);
  }

  override tooltipAt(at: Point): Tip | undefined {
    return SLOT_NAMES[slotAt(at)] ?? this.tooltip;
  }

  override drop(use: unknown, at: Point): boolean {
    if (!(use instanceof HeldItemUse && use.kind === "drop")) return false;
    this.model.dropAt(slotAt(at));
    return true;
  }
}

function slotAt(at: Point): number {
  const slot = SLOTS.findIndex((box) => contains(box, at));
  return slot < 0 ? ANY_SLOT : slot;
}

export const EQUIPMENT = viewOf(EquipmentModel, (context, model) => {
  const widget = new Equipment(context, model);
  const { args } = model;
  const wearer = args.length === 0 ? context.game.screen?.playerId : args.has(0) ? args.objectId(0) : undefined;
  widget.portrait.follow(wearer);
  return {
    widget,
    messages: { pop: (look) => widget.portrait.show(readFigure(look)) },
    place(child, { placement }) {
      if (child instanceof ItemIcon) widget.wear(child);
      else placeChild(widget, child, placement.values);
    },
  };
});
