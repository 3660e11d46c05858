import type { Rgba } from "../../base/color.ts";
import { FULL_TURN, type Point, type Rect } from "../../base/geometry.ts";
import { Random } from "../../base/random.ts";
import { type Art, type Context2D, cssColor } from "../paint/graphics.ts";
import { type BoxStyle, canvasPaint, crisp, type Paint, paintBox } from "../paint/shapes.ts";
import { faint, mix, Palette } from "./palette.ts";

type Corner = readonly [x: number, y: number];

/** Theme art: `draw` gets a brush and the whole box. */
export function artwork(name: string, draw: (brush: Brush, box: Rect) => void): Art {
  return {
    key: `theme:${name}`,
    paint: (context, w, h, pixel) => draw(new Brush(context, pixel), { x: 0, y: 0, w, h }),
  };
}

/** The materials that the theme is made of. Lengths are design pixels, and straight edges land on device pixels. */
export class Brush {
  constructor(
    readonly context: Context2D,
    readonly pixel: number,
  ) {}

  /** A box made smaller on each side: left, top, right, bottom. */
  inset({ x, y, w, h }: Rect, left: number, top = left, right = left, bottom = top): Rect {
    const snap = (length: number): number => Math.round(length / this.pixel) * this.pixel;
    return { x: x + snap(left), y: y + snap(top), w: w - snap(left) - snap(right), h: h - snap(top) - snap(bottom) };
  }

  box(box: Rect, style: BoxStyle): void {
    paintBox(this.context, box, style, this.pixel);
  }

  clipped({ x, y, w, h }: Rect, radius: number, draw: () => void): void {
    if (w <= 0 || h <= 0) return;
    this.context.save();
    this.context.beginPath();
    this.context.roundRect(x, y, w, h, radius);
    this.context.clip();
    draw();
    this.context.restore();
  }

  /** Whatever `draw` paints gets a halo. */
  glowing(color: Rgba, blur: number, draw: () => void): void {
    this.context.save();
    this.context.shadowColor = cssColor(color);
    this.context.shadowBlur = blur / this.pixel;
    draw();
    this.context.restore();
  }

  polygon(corners: readonly Corner[], fill: Paint, stroke?: Rgba): void {
    const { context } = this;
    const ys = corners.map(([, y]) => y);
    const top = Math.min(...ys);
    this.#trace(corners);
    context.closePath();
    context.fillStyle = canvasPaint(context, fill, { x: 0, y: top, w: 1, h: Math.max(...ys) - top });
    context.fill();
    if (stroke) this.#stroke(stroke, crisp(1, this.pixel));
  }

  line(corners: readonly Corner[], color: Rgba, width: number, cap: "butt" | "round" = "round"): void {
    this.#trace(corners);
    this.context.lineCap = cap;
    this.#stroke(color, width);
  }

  diamond({ x, y }: Point, across: number, down: number, fill: Paint, stroke?: Rgba): void {
    this.polygon(
      [
        [x, y - down],
        [x + across, y],
        [x, y + down],
        [x - across, y],
      ],
      fill,
      stroke,
    );
  }

  /** Wavering grain along the box's longer side. The same seed gives the same plank. */
  grain(box: Rect, seed: number, strength: number, upright = box.h > box.w): void {
    const random = new Random(seed);
    const [length, breadth] = upright ? [box.h, box.w] : [box.w, box.h];
    this.clipped(box, 0, () => {
      for (let across = 0; across < breadth; across += random.between(0.9, 2.6)) {
        const dark = random.next() < 0.62;
        const color = faint(
          dark ? Palette.pitch : Palette.oldParchment,
          strength * random.between(0.2, dark ? 1 : 0.36),
        );
        const width = random.between(0.35, 1.1);
        const phase = random.between(0, FULL_TURN);
        const wavelength = random.between(22, 60);
        const corners: Corner[] = [];
        for (let along = -12; along < length + 12; along += 12) {
          const drift =
            across + 1.1 * Math.sin(phase + along / wavelength) + 1.4 * Math.sin(seed + across / 9 + along / 47);
          corners.push(upright ? [box.x + drift, box.y + along] : [box.x + along, box.y + drift]);
        }
        this.line(corners, color, width);
      }
    });
  }

  /** Light from above on a raised box, or shade from above in a sunken one. */
  bevel(box: Rect, radius: number, sunken = false): void {
    const light = faint(Palette.paleGold, sunken ? 0.14 : 0.34);
    const shade = faint(Palette.pitch, 0.6);
    this.box(box, {
      radius,
      stroke: { colors: sunken ? [shade, faint(shade, 0.2), light] : [light, faint(light, 0.06), shade] },
    });
  }

  /** A recess, as for typing into. */
  well(box: Rect, rim: Rgba, radius = 2): void {
    this.box(box, { radius, fill: { colors: [faint(Palette.pitch, 0.94), faint(Palette.soot, 0.88)] }, stroke: rim });
    this.box(this.inset(box, 1), { radius: Math.max(0, radius - 1), stroke: faint(Palette.pitch, 0.7) });
  }

  iron(box: Rect, radius: number, tone: Rgba = Palette.iron): void {
    const colors = [mix(tone, Palette.steel, 0.45), tone, mix(tone, Palette.pitch, 0.55)];
    this.box(box, { radius, fill: { colors }, stroke: Palette.pitch });
    this.bevel(this.inset(box, 1), Math.max(0, radius - 1));
  }

  rivet({ x, y }: Point, radius: number, metal: Rgba = Palette.gold): void {
    const disc = (r: number, down: number): Rect => ({ x: x - r, y: y - r + down, w: 2 * r, h: 2 * r });
    this.box(disc(radius + 0.6, 0.3), { radius: radius + 0.6, fill: faint(Palette.pitch, 0.85) });
    this.box(disc(radius, 0), {
      radius,
      fill: { colors: [mix(metal, Palette.white, 0.55), metal, mix(metal, Palette.pitch, 0.55)] },
    });
  }

  /** A plait of three strands, carved along a level band. */
  plait(band: Rect, color: Rgba): void {
    if (band.w <= 0) return;
    const thickness = band.h * 0.2;
    const reach = (band.h - thickness) / 2 - 0.6;
    const crossings = Math.max(1, Math.round(band.w / (band.h * 0.5)));
    const step = band.w / crossings;
    const sixth = FULL_TURN / 6;
    // Two strands cross in the middle of each step, and which lies on top alternates along each strand.
    for (let crossing = 0; crossing < crossings; crossing++) {
      const phases = [0, 2, 4].map((strand) => (crossing + strand) * sixth);
      for (const phase of phases.sort((a, b) => Math.sin(2 * a + sixth) - Math.sin(2 * b + sixth))) {
        const strand = (overlap: number, lift = 0): Corner[] =>
          [-overlap, 0.25, 0.5, 0.75, 1 + overlap].map((share) => [
            band.x + (crossing + share) * step,
            band.y + band.h / 2 + reach * Math.sin(phase + share * sixth) - lift,
          ]);
        this.line(strand(0), faint(Palette.pitch, 0.9), thickness + 1.5, "butt");
        this.line(strand(0.12), color, thickness, "butt");
        this.line(strand(0.12, thickness * 0.22), mix(color, Palette.paleGold, 0.35), thickness * 0.35, "butt");
      }
    }
  }

  #trace(corners: readonly Corner[]): void {
    this.context.beginPath();
    for (const [x, y] of corners) this.context.lineTo(x, y);
  }

  #stroke(color: Rgba, width: number): void {
    this.context.strokeStyle = cssColor(color);
    this.context.lineWidth = width;
    this.context.lineJoin = "round";
    this.context.stroke();
  }
}
