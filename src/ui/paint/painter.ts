import type { Rgba } from "../../base/color.ts";
import { clamp, FULL_TURN, type Point, type Rect } from "../../base/geometry.ts";
import type { Look, SurfaceState } from "../style/style.ts";
import { paintBackground, paintBorder } from "../style/surfaces.ts";
import type { TextBlock, TextStyle } from "../text/text-block.ts";
import type { Typesetter } from "../text/typesetter.ts";
import type { Widget } from "../tree/widget.ts";
import type { Art } from "./graphics.ts";
import type { Picture, PictureEffects } from "./picture.ts";
import { type BoxStyle, boundsOf, boxArt, pathArt, type ShapeStyle } from "./shapes.ts";

/**
 * Draws in design pixels from the corner of the current widget, clipped to it. Edges land on whole device pixels.
 * A backend supplies `fill`, `picture`, `art` and `block`; everything else is made of those.
 */
export abstract class Painter {
  // The origin and the clip, in the coordinates of the whole target.
  protected originX = 0;
  protected originY = 0;
  protected left = 0;
  protected top = 0;
  protected right = 0;
  protected bottom = 0;

  /** `scale` is device pixels to a design pixel. */
  constructor(
    readonly typesetter: Typesetter,
    readonly scale: number,
  ) {}

  abstract fill(x: number, y: number, w: number, h: number, color: Rgba): void;
  /** At its own size, unless `w` and `h` are given. */
  abstract picture(picture: Picture, x: number, y: number, w?: number, h?: number, effects?: PictureEffects): void;
  abstract art(art: Art, x: number, y: number, w: number, h: number): void;
  /** Text that has been laid out, by its top left corner. */
  abstract block(block: TextBlock, x: number, y: number): void;

  /** Draws a widget at the origin from the pixels that it keeps, if this painter does that. */
  protected copyRetained?(widget: Widget): boolean;

  /** Where the current widget's corner lies on the target. */
  get origin(): Point {
    return { x: this.originX, y: this.originY };
  }

  /** The part that is being redrawn. What lies outside it may be skipped. */
  get clip(): Rect {
    const { left, top } = this;
    return { x: left - this.originX, y: top - this.originY, w: this.right - left, h: this.bottom - top };
  }

  /** Starts over at the target's corner, clipped to `area`. */
  reset(area: Rect): void {
    this.originX = 0;
    this.originY = 0;
    this.left = area.x;
    this.top = area.y;
    this.right = area.x + area.w;
    this.bottom = area.y + area.h;
  }

  /** Runs `draw` with the origin at the corner of a box and clipped to it, unless nothing of the box would show. */
  within(x: number, y: number, w: number, h: number, draw: (painter: Painter) => void): void {
    this.#inside(x, y, w, h, draw);
  }

  /** Draws a widget and everything in it with its corner at `x, y`. A widget that throws costs only itself. */
  widget(widget: Widget, x: number, y: number): void {
    this.#inside(x, y, widget.w, widget.h, widget);
  }

  #inside(x: number, y: number, w: number, h: number, subject: Widget | ((painter: Painter) => void)): void {
    const { originX, originY, left, top, right, bottom } = this;
    const innerLeft = Math.max(left, originX + x);
    const innerTop = Math.max(top, originY + y);
    const innerRight = Math.min(right, originX + x + w);
    const innerBottom = Math.min(bottom, originY + y + h);
    if (!(innerLeft < innerRight && innerTop < innerBottom)) return;
    this.originX += x;
    this.originY += y;
    this.left = innerLeft;
    this.top = innerTop;
    this.right = innerRight;
    this.bottom = innerBottom;
    try {
      if (typeof subject === "function") subject(this);
      else if (!(subject.retained && this.copyRetained?.(subject))) this.#drawWidget(subject);
    } finally {
      this.originX = originX;
      this.originY = originY;
      this.left = left;
      this.top = top;
      this.right = right;
      this.bottom = bottom;
    }
  }

  #drawWidget(widget: Widget): void {
    const { profiler } = widget.tree.toolkit;
    const part = profiler.beginWidget("draw", widget);
    try {
      widget.draw?.(this);
    } catch (error) {
      widget.tree.fault(widget, "draw", error);
    }
    if (widget.hears("underlay")) widget.signal("underlay", this);
    const isOverlaid = widget.hears("overlay");
    for (const child of widget.children) if (!(isOverlaid && child.sealed)) this.#drawChild(widget, child);
    if (widget.drawOver) widget.tree.contain(widget, "drawOver", () => widget.drawOver?.(this));
    if (isOverlaid) {
      widget.signal("overlay", this);
      for (const child of widget.children) if (child.sealed) this.#drawChild(widget, child);
    }
    profiler.end(part);
  }

  #drawChild(widget: Widget, child: Widget): void {
    if (!child.visible || child.parent !== widget) return;
    this.#inside(child.x - widget.scrollX, child.y - widget.scrollY, child.w, child.h, child);
  }

  /** One line of plain text. `anchor` is the fraction of the text's box that lies at `x, y`: 0.5, 0.5 centres it. */
  text(text: string, x: number, y: number, style: TextStyle, anchor?: Point): void {
    const block = this.typesetter.line(text, style);
    this.block(block, x - Math.round(block.w * (anchor?.x ?? 0)), y - Math.round(block.h * (anchor?.y ?? 0)));
  }

  /** A site's background and border, as `widget.look(site)` gives them. */
  surface(look: Look, x: number, y: number, w: number, h: number, state?: SurfaceState): void {
    paintBackground(this, look, x, y, w, h, state);
    if (look.border) paintBorder(this, look.border, x, y, w, h);
  }

  /** A frame inside a box. The default width is one device pixel. */
  outline(x: number, y: number, w: number, h: number, color: Rgba, width = 0): void {
    const edge = Math.max(1, Math.round(width * this.scale)) / this.scale;
    this.fill(x, y, w, edge, color);
    this.fill(x, y + h - edge, w, edge, color);
    this.fill(x, y + edge, edge, h - 2 * edge, color);
    this.fill(x + w - edge, y + edge, edge, h - 2 * edge, color);
  }

  /** A box that may have rounded corners, a gradient and a stroke. With a large radius it is a circle or a pill. */
  box(x: number, y: number, w: number, h: number, style: BoxStyle): void {
    this.art(boxArt(style), x, y, w, h);
  }

  /** SVG path data, in pixels from the corner of `box`, and clipped to it. */
  path(data: string, box: Rect, style: ShapeStyle): void {
    this.art(pathArt(data, style), box.x, box.y, box.w, box.h);
  }

  line(from: Point, to: Point, color: Rgba, width = 1): void {
    this.polygon([from, to], { stroke: color, width });
  }

  polygon(points: readonly Point[], style: ShapeStyle): void {
    if (points.length < 2) return;
    const box = boundsOf(points, style.width);
    this.path(`M${points.map(({ x, y }) => `${x - box.x} ${y - box.y}`).join("L")}Z`, box, style);
  }

  /** A slice of a disc, clockwise from the top. */
  pie(centre: Point, radius: number, fraction: number, style: ShapeStyle): void {
    if (!(fraction > 0)) return;
    const corners = [-radius, radius].map((reach) => ({ x: centre.x + reach, y: centre.y + reach }));
    const box = boundsOf(corners, style.width);
    const x = centre.x - box.x;
    const y = centre.y - box.y;
    const arcTo = (share: number): string => {
      const angle = clamp(fraction, 0, 1) * share * FULL_TURN;
      return `A${radius} ${radius} 0 0 1 ${(x + radius * Math.sin(angle)).toFixed(2)} ${(y - radius * Math.cos(angle)).toFixed(2)}`;
    };
    this.path(`M${fraction < 1 ? `${x} ${y}L` : ""}${x} ${y - radius}${arcTo(0.5)}${arcTo(1)}Z`, box, style);
  }
}
