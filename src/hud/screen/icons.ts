import type { Rect } from "../../base/geometry.ts";
import { type Art, faint, type Paint, type Painter, Palette } from "../../ui/index.ts";
import { canvasPaint } from "../../ui/paint/shapes.ts";

/** The default export of `@iconify-icons/game-icons/NAME.js`: one SVG path on a square sheet. */
export interface Icon {
  readonly body: string;
}

const SHEET = 512;
const GILT: Paint = { colors: [Palette.paleGold, Palette.gold] };
/** Icons are told apart in cache keys by this much of their path, and by its length. */
const KEY_LENGTH = 96;

/** An icon over a thin shadow, as large as fits in the box that it is drawn in. */
export function iconArt({ body }: Icon, fill: Paint = GILT): Art {
  return {
    key: `icon${body.length}${body.slice(-KEY_LENGTH)}${JSON.stringify(fill)}`,
    paint(context, w, h, _pixel, graphics) {
      const path = graphics.createPath(/ d="([^"]*)"/.exec(body)?.[1] ?? "");
      const scale = Math.min(w, h) / SHEET;
      const sheet = { x: 0, y: 0, w: SHEET, h: SHEET };
      context.translate((w - SHEET * scale) / 2, (h - SHEET * scale) / 2);
      context.scale(scale, scale);
      context.strokeStyle = canvasPaint(context, faint(Palette.pitch, 0.55), sheet);
      context.lineWidth = 1.5 / scale;
      context.lineJoin = "round";
      context.stroke(path);
      context.fillStyle = canvasPaint(context, fill, sheet);
      context.fill(path);
    },
  };
}

/** Sharp at any size and scale. The default fill is the theme's gold. */
export function paintIcon(painter: Painter, icon: Icon, { x, y, w, h }: Rect, fill?: Paint): void {
  painter.art(iconArt(icon, fill), x, y, w, h);
}
