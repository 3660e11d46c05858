import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { resExtract, resInfo } from "../../src/cli/res.ts";
import { f32, file, i16, png, text } from "../resources/bytes.ts";
import { scratchFolder } from "../support/scratch.ts";

const SAMPLE = file(
  12,
  ["image", 129, i16(-1), "", png(3, 2)],
  ["tooltip", text("Oak\x1b[2J\x9b")],
  ["vbuf2", 0, i16(4), "pos", f32(9, 9, 9, 0, 0, 0, 1, 0, 0, 0, 1.5, 0)],
  ["mesh", 0, i16(1, -1, 1, 2, 3)],
  ["../../up", 1, 2],
  ["src", 1, "../../Up.java", text("class Up {}")],
  ["font", 7],
);

function setUp(bytes = SAMPLE) {
  const folder = scratchFolder();
  const path = join(folder, "oak.res");
  writeFileSync(path, bytes);
  const [stdout] = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  onTestFinished(() => vi.restoreAllMocks());
  return { folder, path, out: join(folder, "out"), printed: () => stdout.mock.calls.map(([chunk]) => chunk).join("") };
}

test("info lists every layer as JSON, unknown and broken ones too", async () => {
  const { path, printed } = setUp();
  await resInfo(path, { json: true });
  expect(JSON.parse(printed())).toMatchObject({
    version: 12,
    layers: [
      { type: "image", format: "png", width: 3, height: 2 },
      { type: "tooltip", text: "Oak\x1b[2J\x9b" },
      { type: "vbuf2", vertices: 4, attributes: ["pos"] },
      { type: "mesh", triangles: 1 },
      { type: "../../up", bytes: 2, unknown: true },
      { type: "src", fileName: "../../Up.java" },
      { type: "font", error: "unknown version 7" },
    ],
  });
});

test("info prints a line for each layer, and no control characters", async () => {
  const { path, printed } = setUp();
  await resInfo(path);
  expect(printed()).toMatch(/version 12, 7 layers\n(\P{Cc}+\n){7}$/u);
});

test("errors name the file and the cause", async () => {
  const { folder, path } = setUp(text("hello"));
  await expect(resInfo(path)).rejects.toThrow(/oak\.res is not a valid resource file.*signature/);
  await expect(resInfo(join(folder, "elm.res"))).rejects.toThrow(/elm\.res: no such file/);
  await expect(resExtract(folder, folder)).rejects.toThrow(/is not a file/);
});

test("extract writes each layer in a useful form, inside the folder", async () => {
  const { folder, path, out } = setUp();
  await resExtract(path, out);
  expect(readdirSync(folder).sort()).toEqual(["oak.res", "out"]);
  expect(readdirSync(out).sort().join(" ")).toBe(
    "000-image.png 001-tooltip.txt 002-vbuf2.bin 003-mesh.obj 004-______up.bin 005-src.java 006-font.bin",
  );
  expect(readFileSync(join(out, "000-image.png")).equals(png(3, 2))).toBe(true);
  expect(readFileSync(join(out, "003-mesh.obj"), "utf8")).toBe("v 0 0 0\nv 1 0 0\nv 0 1.5 0\nf 1 2 3\n");
});

test("extract can be repeated, but never overwrites a different file", async () => {
  const { path, out } = setUp();
  await resExtract(path, out);
  await resExtract(path, out);
  writeFileSync(join(out, "001-tooltip.txt"), "my edit");
  await expect(resExtract(path, out)).rejects.toThrow(/001-tooltip\.txt already exists and is different/);
  expect(readFileSync(join(out, "001-tooltip.txt"), "utf8")).toBe("my edit");
});
