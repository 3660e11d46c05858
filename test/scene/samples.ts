import { Color } from "../../src/protocol/values/index.ts";
import { cpf, f32, file, i16, list, png, ref, sized } from "../resources/bytes.ts";

/** A level square, 12 units wide and 1 above the ground. Its one bone matters only with a skeleton. */
export const SQUARE = [
  "vbuf2",
  [0, i16(4), "pos", f32(-6, -6, 1, 6, -6, 1, 6, 6, 1, -6, 6, 1), "tex", f32(0, 0, 1, 0, 1, 1, 0, 1)],
  ["bones", 1, "lift", i16(4, 0), f32(1, 1, 1, 1), i16(0, 0), ""],
];
export const mesh = (id, material) => ["mesh", 2, i16(2, material, id), i16(0, 1, 2, 0, 2, 3)];
const texture = (id, color) => ["tex", i16(id, 0, 0, 2, 2), 0, sized(png(2, 2, color))];
export const RED = ["mat2", i16(0), "vcol", list(new Color(255, 0, 0, 255))];
export const key = (time, height) => cpf(time, 0, 0, height, 0, 0, 0, 1);

export const SAMPLES = {
  /** Bit 0 shows a red square, bit 1 a blue one through a link, and bit 2 one that is all holes. */
  "test/mats": file(
    1,
    SQUARE,
    ...[0, 1, 2].map((id) => mesh(id, id)),
    RED,
    ["mat2", i16(1), "mlink", list("test/blue", 1)],
    ["mat2", i16(2), "tex", list(0)],
    texture(0, [255, 0, 0, 100]),
  ),
  "test/blue": file(1, ["mat2", i16(9), "tex", list(), "nofacecull", list()], texture(4, [0, 0, 255, 255])),
  /** A red square that waits, jumps up by 30 after 500 s, and ends after 1,500 s. */
  "test/lift": file(
    1,
    SQUARE,
    mesh(-1, 0),
    RED,
    ["skel", "lift", cpf(0, 0, 0, 0, 0, 1, 0), ""],
    ["skan", i16(-1), 0, 0, cpf(1500), "lift", i16(4), key(0, 0), key(500, 0), key(501, 30), key(1500, 30)],
  ),
  "test/ring": file(
    1,
    SQUARE,
    mesh(-1, 0),
    ["mat2", i16(0), "mlink", list(0)],
    ["rlink", 3, i16(-1), 4, ref("test/ring", 1)],
  ),
  "test/served": file(1, ["codeentry", 1, "spr", "Unknown", "", ""]),
  "test/sound": file(1, ["audio2", 1, "cl"]),
  "test/lava": file(1, ["tileset2", 0, "lava", list()], ["image", 129, i16(-1), "", png(2, 2, [200, 20, 20, 255])]),
};
