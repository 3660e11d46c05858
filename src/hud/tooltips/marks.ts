import { rgba } from "../../base/color.ts";
import { clampShare, type Rect, type Size } from "../../base/geometry.ts";
import type { Info } from "../../game/tooltips/index.ts";
import { faint, type Painter, Palette, type TextBlock, type Widget } from "../../ui/index.ts";

const WEDGE = { fill: faint(Palette.white, 0.3) };
/** A wedge is rasterised for each step that it takes. */
const WEDGE_STEPS = 100;
const RESERVED = { me: rgba(0, 255, 0, 56), another: rgba(255, 128, 0, 64) };

/** A clock's wedge over a box, clockwise from the top. */
export function paintWedge(painter: Painter, { x, y, w, h }: Rect, share: number): void {
  const stepped = Math.ceil(share * WEDGE_STEPS) / WEDGE_STEPS;
  painter.within(x, y, w, h, () => painter.pie({ x: w / 2, y: h / 2 }, Math.hypot(w, h) / 2, stepped, WEDGE));
}

/** The number for the corner of one of a widget's icons. Gear that can still be gilded has it in blue. */
export function numberBlock(widget: Widget, number: number, info?: Info): TextBlock {
  const look = widget.look("world.nick");
  const color = (info?.facts.gilding?.slotsLeft ?? 0) > 0 ? Palette.frost : Palette.white;
  return widget.tree.toolkit.text.line(String(number), { ...look, font: { ...look.font, size: 11 }, color });
}

/** What a tooltip puts on an icon, apart from its number and its wedge. */
export function paintMarks(painter: Painter, { w, h }: Size, { facts }: Info): void {
  const { level, reservedBy, leashed, onBelt } = facts;
  if (reservedBy) painter.fill(0, 0, w, h, RESERVED[reservedBy]);
  if (level) {
    painter.fill(1, h - 5, w - 2, 4, Palette.pitch);
    painter.fill(2, h - 4, Math.round((w - 4) * clampShare(level.cur / level.max)), 2, level.color ?? Palette.frost);
  }
  if (leashed) painter.box(1, 1, 8, 8, { radius: 4, stroke: Palette.ember, width: 2 });
  else if (onBelt) painter.box(2, 2, 5, 5, { radius: 3, fill: Palette.gold, stroke: Palette.pitch });
}
