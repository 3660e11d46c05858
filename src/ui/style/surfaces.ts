import type { Rect } from "../../base/geometry.ts";
import type { Painter } from "../paint/painter.ts";
import { type Picture, tiledArt } from "../paint/picture.ts";
import {
  type Border,
  type BoxPieces,
  insets,
  type Look,
  positionAt,
  type Surface,
  type SurfaceState,
} from "./style.ts";

export function paintBackground(
  painter: Painter,
  look: Look,
  x: number,
  y: number,
  w: number,
  h: number,
  state?: SurfaceState,
): void {
  const layers = look.picture ?? look.bg;
  if (!layers) return;
  if ("length" in layers) for (const layer of layers) paintSurface(painter, layer, x, y, w, h, state);
  else paintSurface(painter, layers, x, y, w, h, state);
}

export function paintSurface(
  painter: Painter,
  base: Surface,
  x: number,
  y: number,
  w: number,
  h: number,
  state?: SurfaceState,
): void {
  const surface = (state && base[state]) ?? base;
  const { color, art, image } = surface;
  if (color) painter.fill(x, y, w, h, color);
  if (art) painter.art(art, x, y, w, h);
  if (!image) return;
  const { at, mode } = surface;
  const size = {
    w: !at || (mode && (at === "top" || at === "bottom")) ? w : image.w,
    h: !at || (mode && (at === "left" || at === "right")) ? h : image.h,
  };
  const corner = positionAt(surface, size, { w, h });
  if (mode === "tile") tile(painter, image, { x: x + corner.x, y: y + corner.y, ...size });
  else painter.picture(image, x + corner.x, y + corner.y, size.w, size.h);
}

export function paintBorder(painter: Painter, border: Border, x: number, y: number, w: number, h: number): void {
  paintEdge(painter, border, x, y, w, h);
  for (const part of border.parts ?? []) paintSurface(painter, part, x, y, w, h);
}

function paintEdge(painter: Painter, border: Border, x: number, y: number, w: number, h: number): void {
  if ("color" in border) {
    if (border.width > 0) painter.outline(x, y, w, h, border.color, border.width);
    return;
  }
  if ("art" in border) {
    painter.art(border.art, x, y, w, h);
    return;
  }
  if ("pieces" in border) {
    paintPieces(painter, border.pieces, border.mode, { x, y, w, h });
    return;
  }
  const { image, mode } = border;
  const { left, top, right, bottom } = insets(border.slice);
  const cut = (edges: Rect, column: number, row: number): Rect => {
    const xs = [0, left, edges.w - right, edges.w];
    const ys = [0, top, edges.h - bottom, edges.h];
    return {
      x: edges.x + xs[column]!,
      y: edges.y + ys[row]!,
      w: xs[column + 1]! - xs[column]!,
      h: ys[row + 1]! - ys[row]!,
    };
  };
  for (let index = 0; index < 9; index++) {
    const part = cut({ x: 0, y: 0, w: image.w, h: image.h }, index % 3, Math.floor(index / 3));
    const box = cut({ x, y, w, h }, index % 3, Math.floor(index / 3));
    if (index === 4 || part.w <= 0 || part.h <= 0) continue;
    if (mode === "tile") tile(painter, image, box, part);
    else painter.picture(image, box.x, box.y, box.w, box.h, { part });
  }
}

function paintPieces(painter: Painter, pieces: BoxPieces, mode: Surface["mode"], { x, y, w, h }: Rect): void {
  const { topleft, topright, bottomleft, bottomright, top, bottom, left, right } = pieces;
  const side = (image: Picture, across: number, down: number, width: number, height: number): void => {
    if (width > 0 && height > 0) paintSurface(painter, { image, mode }, x + across, y + down, width, height);
  };
  side(top, topleft.w, 0, w - topleft.w - topright.w, top.h);
  side(bottom, bottomleft.w, h - bottom.h, w - bottomleft.w - bottomright.w, bottom.h);
  side(left, 0, topleft.h, left.w, h - topleft.h - bottomleft.h);
  side(right, w - right.w, topright.h, right.w, h - topright.h - bottomright.h);
  for (const at of ["topleft", "topright", "bottomleft", "bottomright"] as const) {
    paintSurface(painter, { image: pieces[at], at }, x, y, w, h);
  }
}

function tile(painter: Painter, image: Picture, box: Rect, part?: Rect): void {
  painter.art(tiledArt(image, part), box.x, box.y, box.w, box.h);
}
