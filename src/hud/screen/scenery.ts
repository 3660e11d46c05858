import type { Size } from "../../base/geometry.ts";
import { Random } from "../../base/random.ts";
import type { Art, Context2D, Painter } from "../../ui/index.ts";

// The picture behind the login screen and the character list: standing stones by a loch, at dusk.
// It is composed on a sheet of this size, and scaled to cover the screen.
const WIDTH = 1600;
const HEIGHT = 900;
const HORIZON = 585;
const SUN = { x: 1165, y: 545 };

type Stop = readonly [offset: number, color: string];
type Corner = readonly [x: number, y: number];

export function paintScenery(painter: Painter, { w, h }: Size): void {
  painter.art(SCENERY, 0, 0, w, h);
}

const SCENERY: Art = {
  key: "scenery",
  paint(context, w, h) {
    const scale = Math.max(w / WIDTH, h / HEIGHT);
    context.translate((w - WIDTH * scale) * 0.65, h - HEIGHT * scale);
    context.scale(scale, scale);
    const random = new Random(5);
    sky(context, random);
    ridge(context, random, (x) => 150 - x * 0.085, "#6a4a6c", "#b5705f");
    ridge(context, random, (x) => Math.abs(x - SUN.x) * 0.085 - 8, "#43355a", "#7c4f5c");
    loch(context, random);
    shore(context, random);
  },
};

function band(context: Context2D, top: number, bottom: number, stops: readonly Stop[]): object {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  return gradient;
}

function glow(context: Context2D, x: number, y: number, radius: number, stops: readonly Stop[]): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function shape(context: Context2D, fill: string | object, corners: readonly Corner[]): void {
  context.fillStyle = fill;
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  context.fill();
}

/** A long, thin diamond: a cloud, or a glint on the water. */
function streak(context: Context2D, fill: string, x: number, y: number, reach: number, thickness: number): void {
  shape(context, fill, [
    [x - reach, y],
    [x - reach * 0.3, y - thickness],
    [x + reach, y],
    [x + reach * 0.2, y + thickness * 0.6],
  ]);
}

function sky(context: Context2D, random: Random): void {
  const dusk: Stop[] = [
    [0, "#10183a"],
    [0.35, "#2c2f5e"],
    [0.62, "#7a4a6e"],
    [0.83, "#dd7f55"],
    [1, "#ffc877"],
  ];
  context.fillStyle = band(context, 0, HORIZON, dusk);
  context.fillRect(-1, -1, WIDTH + 2, HORIZON + 2);
  for (let star = 0; star < 170; star++) {
    const y = random.next() ** 1.7 * 330;
    context.fillStyle = `rgba(255,244,220,${random.between(0.2, 0.9) * (1 - y / 340)})`;
    const [x, side] = [random.between(0, WIDTH), random.between(1.1, 2.6)];
    context.fillRect(x, y, side, side);
  }
  glow(context, SUN.x, SUN.y, 460, [
    [0, "#ffe2a0d0"],
    [0.25, "#ffb06050"],
    [1, "#ff905000"],
  ]);
  glow(context, SUN.x, SUN.y, 50, [
    [0, "#fffbe6"],
    [0.9, "#fff0b8"],
    [1, "#fff0b800"],
  ]);
  for (let cloud = 0; cloud < 22; cloud++) {
    const y = random.between(230, 500);
    const fill = y > 380 ? "#ffc48c48" : "#c8788a30";
    streak(context, fill, random.between(0, WIDTH), y, random.between(110, 300), random.between(5, 15));
  }
}

function ridge(context: Context2D, random: Random, height: (x: number) => number, top: string, foot: string): void {
  const crest: Corner[] = [];
  for (let x = -60; x < WIDTH + 120; x += random.between(45, 110)) {
    crest.push([x, HORIZON - Math.max(2, height(x) * random.between(0.65, 1.25))]);
  }
  const fill = band(context, HORIZON - 150, HORIZON, [
    [0, top],
    [1, foot],
  ]);
  shape(context, fill, [...crest, [WIDTH + 60, HORIZON + 1], [-60, HORIZON + 1]]);
}

function loch(context: Context2D, random: Random): void {
  context.fillStyle = band(context, HORIZON, HEIGHT, [
    [0, "#d98a62"],
    [0.22, "#7d5170"],
    [0.7, "#262a52"],
  ]);
  context.fillRect(-1, HORIZON, WIDTH + 2, HEIGHT - HORIZON + 1);
  for (let glint = 0; glint < 130; glint++) {
    const depth = random.next() ** 1.5 * 170;
    const inSunlight = glint % 2 === 0;
    const x = inSunlight ? SUN.x + random.between(-1, 1) * (22 + depth * 0.6) : random.between(0, WIDTH);
    const fill = inSunlight ? "#ffe7ab90" : "#ffc9a020";
    streak(context, fill, x, HORIZON + 3 + depth, random.between(14, 46) + depth * 0.2, 1 + depth * 0.012);
  }
}

function groundAt(x: number): number {
  return 752 - 46 * Math.exp(-(((x - 1230) / 380) ** 2)) - 92 * Math.exp(-(((x - 60) / 360) ** 2));
}

function shore(context: Context2D, random: Random): void {
  for (let tree = 0; tree < 26; tree++) {
    const x = random.between(-20, 380);
    spruce(context, x, groundAt(x) + 14, random.between(90, 190) * (1.25 - x / 520), "#232544");
  }
  const stones = [
    [985, 118, 30],
    [1075, 208, 46],
    [1262, 262, 56],
    [1372, 176, 42],
    [1466, 108, 32],
  ] as const;
  for (const [x, height, width] of stones) standingStone(context, x, height, width);
  const edge = Array.from({ length: 42 }, (_, step): Corner => [step * 40 - 20, groundAt(step * 40 - 20)]);
  const turf = band(context, 660, HEIGHT, [
    [0, "#222540"],
    [1, "#0b0d1a"],
  ]);
  shape(context, turf, [...edge, [WIDTH + 20, HEIGHT + 1], [-20, HEIGHT + 1]]);
  for (let blade = 0; blade < 520; blade++) {
    const x = random.between(0, WIDTH);
    const y = groundAt(x) + 3;
    shape(context, "#1d2038", [
      [x - 2, y],
      [x + random.between(-5, 5), y - random.between(6, 16)],
      [x + 2, y],
    ]);
  }
  hearth(context, random, 1165, groundAt(1165) + 34);
  for (const [x, height] of [
    [30, 470],
    [150, 350],
    [-40, 380],
    [255, 240],
  ] as const)
    spruce(context, x, 850, height, "#0e1020");
}

function spruce(context: Context2D, x: number, foot: number, height: number, fill: string): void {
  for (let tier = 0; tier < 7; tier++) {
    const top = foot - height * (1 - tier * 0.125);
    const reach = height * (0.055 + tier * 0.027);
    const hem = top + height * 0.2;
    shape(context, fill, [
      [x, top],
      [x + reach, hem],
      [x, hem - height * 0.025],
      [x - reach, hem],
    ]);
  }
  context.fillRect(x - height * 0.015, foot - height * 0.2, height * 0.03, height * 0.22);
}

/** A tall slab with a slanted top. The edge that faces the sun catches its light. */
function standingStone(context: Context2D, x: number, height: number, width: number): void {
  const foot = groundAt(x) + 10;
  const sunward = (Math.sign(SUN.x - x) * width) / 2;
  const litEdge: Corner[] = [
    [x + sunward * 1.15, foot],
    [x + sunward, foot - height * 0.5],
    [x + sunward * 0.85, foot - height * 0.84],
  ];
  const farEdge: Corner[] = [
    [x - sunward * 0.75, foot - height],
    [x - sunward * 0.9, foot - height * 0.55],
    [x - sunward * 1.15, foot],
  ];
  shape(
    context,
    band(context, foot - height, foot, [
      [0, "#37314e"],
      [1, "#1d1f38"],
    ]),
    [...litEdge, ...farEdge],
  );
  const inner = litEdge.map(([edgeX, y]): Corner => [edgeX - sunward * 0.28, y - height * 0.025]).reverse();
  shape(
    context,
    band(context, foot - height, foot, [
      [0, "#f0a468"],
      [1, "#6a4458"],
    ]),
    [...litEdge, ...inner],
  );
}

function hearth(context: Context2D, random: Random, x: number, y: number): void {
  glow(context, x, y - 10, 130, [
    [0, "#ff9a3c90"],
    [0.35, "#e2642428"],
    [1, "#e2642400"],
  ]);
  for (const [fill, size] of [
    ["#e8642a", 1],
    ["#ffb340", 0.7],
    ["#fff0b0", 0.38],
  ] as const) {
    const flame: Corner[] = [
      [-13, 0],
      [-15, -14],
      [-7, -22],
      [-5, -16],
      [1, -40],
      [8, -20],
      [12, -25],
      [15, -10],
      [12, 0],
    ];
    shape(
      context,
      fill,
      flame.map(([across, up]) => [x + across * size, y + up * size]),
    );
  }
  for (const lean of [-1, 1])
    shape(context, "#1a1010", [
      [x - 22 * lean, y + 6],
      [x + 18 * lean, y - 4],
      [x + 20 * lean, y + 1],
      [x - 20 * lean, y + 10],
    ]);
  context.fillStyle = "#ffc060";
  for (let spark = 0; spark < 9; spark++)
    context.fillRect(x + random.between(-14, 20), y - random.between(42, 105), 2, 2);
}
