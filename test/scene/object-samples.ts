import { Color, float32 } from "../../src/protocol/values/index.ts";
import { cpf, f16, f32, file, i16, list, png, ref, sized, val } from "../resources/bytes.ts";
import { key, mesh, RED, SAMPLES, SQUARE } from "./samples.ts";

const flat = (id, ...rgb) => ["mat2", i16(id), "vcol", list(new Color(...rgb, 255))];
const [WHITE, BLACK] = [new Color(255, 255, 255, 255), new Color(0, 0, 0, 255)];
/** A level square, 2 units wide and 1 above the ground. */
const SPECK = [
  "vbuf2",
  0,
  i16(4),
  "pos",
  f32(-1, -1, 1, 1, -1, 1, 1, 1, 1, -1, 1, 1),
  "tex",
  f32(0, 0, 1, 0, 1, 1, 0, 1),
];
const code = (role, className, library, ...args) => [
  "codeentry",
  3,
  role,
  className,
  list(...args),
  "",
  "",
  2,
  ref(library, 1),
  "",
];
const up = (name, height) => ["boneoff", name, 16, f32(0, 0, height)];
const SKELETON = ["skel", "lift", cpf(0, 0, 0, 0, 0, 1, 0), ""];
const stance = (...place) => [
  ["props", 1, list("place", place)],
  ["obst", 1, 1, 4, f16(-2, -2, 2, -2, 2, 2, -2, 2)],
];
const frame = (time, height) => [
  3,
  f32(time),
  i16(4, 0, 4),
  f16(0, 0, height, 0, 0, height, 0, 0, height, 0, 0, height),
];
const redSquare = (...layers) => file(1, SQUARE, mesh(-1, 0), RED, ...layers);
const redSpeck = (...layers) => file(1, SPECK, mesh(-1, 0), RED, ...layers);
const TANGENTS = [
  "nrm",
  f32(...Array(4).fill([0, 0, 1]).flat()),
  "tan",
  f32(...Array(4).fill([1, 0, 0]).flat()),
  "bit",
  f32(...Array(4).fill([0, 1, 0]).flat()),
];
const LIT = ["col", list(BLACK, WHITE, BLACK, BLACK, 0)];

export const OBJECT_SAMPLES = {
  ...SAMPLES,
  "test/square": redSquare(up("seat", 30), up("decal", 20)),
  "test/speck": redSpeck(up("s", 20), up("h", -3)),
  "test/green": file(1, flat(0, 0, 255, 0)),
  "test/icon": file(1, ["image", i16(0, 0), 0, i16(-1, 0, 0), png(4, 4, [0, 0, 255, 255])]),
  /** Low until 500 s, 30 higher from 501 s, and over after 1,500 s. */
  "test/morph": redSquare([
    "manim",
    1,
    i16(-1),
    0,
    f32(1500),
    frame(0, 0),
    frame(500, 0),
    frame(501, 30),
    frame(1499, 30),
    0,
  ]),
  "test/variable": file(
    1,
    SQUARE,
    ["mesh", 129, i16(-1, 0), "mat", val(0), "vm", val(1), "", "", i16(2, 0, 1, 2, 0, 2, 3)],
    RED,
  ),
  /** Its state's bit 0 is plain, bit 1 has normals that all face east, and bit 2 reflects the sky. */
  "test/bumpy": file(
    1,
    [...SQUARE, TANGENTS],
    ...[0, 1, 2].map((id) => mesh(id, id)),
    ["mat2", i16(0), LIT],
    ["mat2", i16(1), LIT, "bump", list(0)],
    ["mat2", i16(2), "vcol", list(BLACK), "envref", list(WHITE)],
    ["tex", i16(0, 0, 0, 2, 2), 0, sized(png(2, 2, [255, 128, 128, 255]))],
  ),
  "test/holes": file(
    1,
    [
      "vbuf2",
      0,
      i16(4),
      "pos",
      f32(-30, -30, 1, 30, -30, 1, 30, 30, 1, -30, 30, 1),
      "tex",
      f32(0, 0, 1, 0, 1, 1, 0, 1),
    ],
    mesh(-1, 0),
    ["mat2", i16(0), "tex", list(0)],
    ["tex", i16(0, 0, 0, 2, 2), 0, sized(png(2, 2, [255, 0, 0, 100]))],
  ),
  "test/lamp": file(1, ["light", 1, i16(0), f32(1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1), 1, f32(1, 0, 0.001)]),
  "test/lantern": file(
    1,
    ["light", 1, i16(7), f32(1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1), 1, f32(1, 0, 0.001)],
    ["rlink", 3, i16(0), 3, ref("gfx/fx/flight", 1), list(7)],
  ),
  "test/base": redSquare(...stance("base", "map")),
  "test/plane": redSquare(...stance("o:plane", "map")),
  "test/line": redSquare(...stance("line", "map", "", float32(Math.PI / 2))),
  "test/by-ground": file(1, ["slink", 1, i16(0), "r".charCodeAt(0), ref("test/square", 1), i16(-1, 0)]),
  /** After 100 s it spawns a sound and a square, and adds a speck as an overlay. Bit 0 plays it. */
  "test/cues": file(1, SKELETON, [
    "skan",
    i16(0),
    0,
    1,
    cpf(1000),
    "{ctl}",
    i16(3),
    [cpf(100), 0, ref("test/sound", 1), 0],
    [cpf(100), 2, ref("test/square", 1), 0, 3, "seat"],
    [cpf(100), 3, 0, "spark", ref("test/speck", 1), 0],
  ]),
  "test/in-step": file(1, code("pose", "Synched", "lib/synchro"), [
    "skan",
    i16(-1),
    0,
    0,
    cpf(1500),
    "lift",
    i16(4),
    key(0, 0),
    key(500, 0),
    key(501, 30),
    key(1500, 30),
  ]),
  /** Part 1 is red in spring and green in summer. Part 2, a blue one, is of the second level of detail. */
  "test/tree": file(
    1,
    SQUARE,
    code("spr", "haven.res.lib.tree.Tree", "lib/tree"),
    mesh(0x0011, 4),
    mesh(0x2002, 9),
    flat(4, 255, 0, 0),
    flat(5, 0, 255, 0),
    flat(9, 0, 0, 255),
  ),
  "test/shedding": file(
    1,
    ["vbuf2", 0, i16(4), "pos", f32(-6, -6, 40, 6, -6, 40, 6, 6, 40, -6, 6, 40)],
    code("spr", "haven.res.lib.tree.Factory", "lib/tree", ["leaves", 0, "test/square", 1]),
    mesh(-1, 0),
    flat(0, 0, 255, 0),
  ),
  "test/crop": file(
    1,
    SPECK,
    code("spr", "haven.res.lib.plants.GrowingPlant", "lib/plants", 8),
    mesh(0, 0),
    mesh(10, 1),
    RED,
    flat(1, 0, 0, 255),
  ),
  "test/trellis": file(1, SPECK, code("spr", "haven.res.lib.plants.TrellisPlant", "lib/plants", 2), mesh(0, 0), RED),
  "test/herb": file(
    1,
    SPECK,
    code("spr", "haven.res.lib.gplant.GaussianPlant", "lib/gplant", 6, 6, 8),
    mesh(0, 0),
    RED,
  ),
  "test/endless": file(
    1,
    SPECK,
    code("spr", "haven.res.lib.gplant.GaussianPlant", "lib/gplant", 60, 60, 8),
    mesh(0, 0),
    RED,
    ["rlink", 3, i16(0), 4, ref("test/endless", 1)],
  ),
  "test/orchard": file(1, [
    "rlink",
    3,
    i16(-1),
    3,
    ref("gfx/terobjs/trees/fallenfruit", 1),
    list("test/speck", 1, 5, 5, 8),
  ]),
  "test/carrier": file(1, up("top", 30), [
    "rlink",
    3,
    i16(-1),
    3,
    ref("gfx/fx/eq", 1),
    list("top", "o", "test/square", 1),
  ]),
  "test/chimney": file(1, RED, [
    "rlink",
    3,
    i16(-1),
    3,
    ref("gfx/fx/ismoke", 1),
    list("o", 0, 3, "", new Color(255, 0, 0, 255), 3, 9, 2, 20, 1),
  ]),
  "test/unknown-code": redSquare(["codeentry", 1, "spr", "Unknown", "", ""]),
  "gfx/terobjs/consobj": file(1, flat(0, 0, 0, 255)),
  "gfx/terobjs/sign": redSpeck(),
  "gfx/terobjs/arch/conspole": redSpeck(),
  "gfx/terobjs/barterarea": file(1, flat(0, 0, 0, 255), flat(1, 0, 255, 0)),
  "gfx/terobjs/barterarea-string": file(1, ["mat2", i16(0)]),
  "gfx/terobjs/arch/marketpole": redSpeck(),
  "gfx/terobjs/roastspit": file(1, SQUARE, mesh(0, 0), flat(0, 0, 0, 255)),
  "gfx/terobjs/items/decal": file(1, SQUARE, mesh(0, -1), ["mat2", i16(16)]),
  "gfx/terobjs/peacebreaker": redSpeck(),
  "gfx/terobjs/peacebreaker-skull": redSquare(),
  "gfx/fx/ismoke": file(1, ["mat2", i16(0)]),
  ...Object.fromEntries(
    [
      "gfx/fx/eq",
      "gfx/fx/flight",
      "gfx/fx/cavewarn",
      "gfx/fx/dowse",
      "gfx/fx/bprad",
      "gfx/fx/msradius",
      "gfx/fx/hangrope",
      "gfx/fx/floatimg",
      "ui/gobcp",
      "ui/plob-dir",
      "lib/svaj",
      "gfx/terobjs/trees/fallenfruit",
      "gfx/terobjs/peacebreaker-full",
    ].map((name) => [name, file(1)]),
  ),
};
