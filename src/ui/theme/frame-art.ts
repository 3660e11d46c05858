import type { Rgba } from "../../base/color.ts";
import type { Rect } from "../../base/geometry.ts";
import type { Art } from "../paint/graphics.ts";
import type { Insets } from "../style/style.ts";
import { artwork, type Brush } from "./brush.ts";
import { faint, mix, Palette } from "./palette.ts";

const { pitch, soot, darkWood, wood, lightWood, bronze, gold, paleGold, parchment, oldParchment, ember, blood } =
  Palette;

/** The room round a window's timbers, which its shadow falls in. It evens out the official frame's uneven sides. */
export const FRAME_SHADOW: Insets = { left: 9, top: 4, right: 4, bottom: 9 };

const PLANK_WIDTH = 46;

/** Dark upright planks, quiet enough to read on. */
function boards(brush: Brush, box: Rect): void {
  brush.box(box, { fill: { colors: [faint(darkWood, 0.98), faint(mix(darkWood, soot, 0.7), 0.98)] } });
  brush.clipped(box, 0, () => {
    for (let x = 0, plank = 1; x < box.w; x += PLANK_WIDTH, plank++) {
      const board = brush.inset(box, x, 0, box.w - x - PLANK_WIDTH, 0);
      brush.box(board, { fill: faint(plank % 3 === 0 ? lightWood : pitch, plank % 2 ? 0.03 : 0.08) });
      brush.grain(board, plank, 0.16, true);
      brush.box({ ...board, w: brush.pixel }, { fill: faint(pitch, 0.4) });
    }
    for (const width of [10, 7, 5, 3, 2]) brush.box(box, { stroke: faint(pitch, 0.13), width });
  });
}

function beam(brush: Brush, box: Rect, seed: number): void {
  const colors = [mix(wood, lightWood, 0.55), wood, mix(wood, darkWood, 0.6)];
  brush.box(box, { fill: { colors, direction: box.h > box.w ? "right" : "down" } });
  brush.grain(box, seed, 0.4);
  brush.box(box, { stroke: pitch });
  brush.bevel(brush.inset(box, 1), 0);
}

/** An iron strap bent round a bottom corner. `side` is 1 on the left and -1 on the right. */
function cornerStrap(brush: Brush, x: number, y: number, side: number): void {
  const outline = [
    [0, 0],
    [27, 0],
    [32, 6],
    [27, 12],
    [14, 12],
    [9, 17],
    [9, 26],
    [4.5, 31],
    [0, 26],
  ] as const;
  const colors = [mix(Palette.iron, Palette.steel, 0.3), Palette.iron, Palette.darkIron];
  brush.polygon(
    outline.map(([across, up]) => [x + side * across, y - up]),
    { colors },
    pitch,
  );
  for (const [across, up] of [
    [6, 6.5],
    [24, 6],
    [4.5, 23],
  ] as const)
    brush.rivet({ x: x + side * across, y: y - up }, 1.5);
}

function windowFrame(name: string, carving: Rgba): Art {
  return artwork(name, (brush, whole) => {
    const box = brush.inset(whole, FRAME_SHADOW.left, FRAME_SHADOW.top, FRAME_SHADOW.right, FRAME_SHADOW.bottom);
    // Rings, not a blur, which is slow at the size of a window that is being resized.
    for (const reach of [1, 2, 3, 4]) {
      const ring = brush.inset(box, -reach, 2 - reach, -reach, -2 - reach);
      brush.box(ring, { radius: reach + 1, stroke: faint(pitch, 0.14), width: reach + 3 });
    }
    const inner = brush.inset(box, 9, 26, 9, 12);
    boards(brush, inner);
    brush.box(inner, { stroke: faint(bronze, 0.45) });
    beam(brush, brush.inset(box, 0, 20, box.w - 9, 0), 3);
    beam(brush, brush.inset(box, box.w - 9, 20, 0, 0), 5);
    beam(brush, brush.inset(box, 0, box.h - 12, 0, 0), 7);
    const lintel = brush.inset(box, -2, 0, -2, box.h - 26);
    beam(brush, lintel, 11);
    const groove = brush.inset(lintel, 14, 5);
    brush.box(groove, { fill: faint(pitch, 0.62) });
    brush.clipped(groove, 0, () => brush.plait(brush.inset(groove, 0, 1), carving));
    brush.bevel(brush.inset(groove, -1), 0, true);
    for (const cap of [
      brush.inset(lintel, -1, -1, lintel.w - 12, -1),
      brush.inset(lintel, lintel.w - 12, -1, -1, -1),
    ]) {
      brush.iron(cap, 2);
      for (const down of [7, cap.h - 7]) brush.rivet({ x: cap.x + cap.w / 2, y: cap.y + down }, 1.6);
    }
    cornerStrap(brush, box.x, box.y + box.h, 1);
    cornerStrap(brush, box.x + box.w, box.y + box.h, -1);
  });
}

export const WINDOW_FRAME = windowFrame("frame", mix(lightWood, wood, 0.15));
export const FOCUSED_WINDOW_FRAME = windowFrame("frame.focused", mix(bronze, gold, 0.3));

/** A strip of parchment nailed to the lintel. */
export const TITLE_PLATE = artwork("title", (brush, { w, h }) => {
  const middle = h / 2;
  const outline = [
    [7, 1],
    [w - 7, 1],
    [w - 1, middle],
    [w - 7, h - 1],
    [7, h - 1],
    [1, middle],
  ] as const;
  brush.glowing(pitch, 2, () =>
    brush.polygon(outline, { colors: [parchment, mix(parchment, oldParchment, 0.4), oldParchment] }, pitch),
  );
  brush.grain({ x: 8, y: 2, w: w - 16, h: h - 4 }, 2, 0.07, false);
  for (const x of [8.5, w - 8.5]) brush.rivet({ x, y: middle }, 1.4, Palette.steel);
});

/** A small round shield. */
export function closeButton(state: "rest" | "hover" | "pressed"): Art {
  return artwork(`close.${state}`, (brush, box) => {
    const paint = state === "hover" ? mix(blood, ember, 0.6) : state === "pressed" ? mix(blood, pitch, 0.4) : blood;
    brush.iron(box, box.w / 2, mix(Palette.iron, Palette.steel, 0.2));
    brush.box(brush.inset(box, 2.5), {
      radius: box.w / 2,
      fill: { colors: [paint, mix(paint, pitch, 0.45)] },
      stroke: pitch,
    });
    const [x, y, reach] = [box.w / 2, box.h / 2, box.w * 0.15];
    for (const slant of [reach, -reach])
      brush.line(
        [
          [x - reach, y - slant],
          [x + reach, y + slant],
        ],
        paleGold,
        1.7,
      );
  });
}

export const SIZER = artwork("sizer", (brush, { w, h }) => {
  brush.polygon(
    [
      [w - 0.5, 0.5],
      [w - 0.5, h - 0.5],
      [0.5, h - 0.5],
    ],
    { colors: [gold, bronze, wood] },
    pitch,
  );
  for (const from of [0.38, 0.62])
    brush.line(
      [
        [w - 2.5, h * from],
        [w * from, h - 2.5],
      ],
      faint(pitch, 0.75),
      1.1,
    );
});

/** Boards in a thin wooden rim, with a rivet at each corner. */
export const PANEL = artwork("panel", (brush, box) => {
  boards(brush, brush.inset(box, 2));
  rim(brush, box);
});

/** The rim of a panel alone, to go over a picture or a map. */
export const RIM = artwork("rim", rim);

function rim(brush: Brush, box: Rect): void {
  brush.box(box, { radius: 3, stroke: pitch, width: 5 });
  brush.box(brush.inset(box, 1), {
    radius: 2,
    stroke: { colors: [lightWood, wood, mix(wood, darkWood, 0.3)] },
    width: 3,
  });
  brush.bevel(brush.inset(box, 1), 2);
  for (const x of [3.5, box.w - 3.5]) for (const y of [3.5, box.h - 3.5]) brush.rivet({ x, y }, 1.7);
}

/** Dark, because the server colours its tooltips for a dark ground. */
export const TOOLTIP = artwork("tooltip", (brush, box) => {
  brush.box(box, { radius: 3, fill: { colors: [darkWood, pitch] }, stroke: pitch });
  brush.box(brush.inset(box, 1), { radius: 2, stroke: { colors: [gold, bronze] } });
});

export const SPEECH = artwork("speech", (brush, box) => {
  brush.box(box, { radius: 7, fill: { colors: [parchment, mix(parchment, oldParchment, 0.5)] }, stroke: Palette.ink });
});
