import { createHash } from "node:crypto";
import type { Canvas, Graphics } from "../ui/paint/graphics.ts";
import { FONT_FILES } from "../ui/text/font.ts";
import { dependencyFile } from "./package-files.ts";

interface NodeGraphics extends Graphics {
  /** Encodes a canvas that `createCanvas` made. */
  encodePng(canvas: Canvas): Promise<Uint8Array>;
}

/** Loads the native canvas and the fonts, which takes long enough to put off until pixels or true widths are needed. */
export async function loadNodeGraphics(): Promise<NodeGraphics> {
  const native = await import("@napi-rs/canvas");
  for (const { specifier, family } of FONT_FILES) {
    if (!native.GlobalFonts.has(family)) native.GlobalFonts.registerFromPath(dependencyFile(specifier), family);
  }
  return {
    // The native types are wider than the toolkit's in places, such as what can be drawn, and narrower in others.
    createCanvas: (width, height) => native.createCanvas(width, height) as unknown as Canvas,
    createPath: (data) => new native.Path2D(data),
    async addFont(bytes) {
      // The native side never frees a font, so a file that is loaded again, as on each reload, shares the first copy.
      const family = `font-${createHash("sha256").update(bytes).digest("hex")}`;
      if (!native.GlobalFonts.has(family) && !native.GlobalFonts.register(Buffer.from(bytes), family)) {
        throw new Error("it is not a font that can be drawn");
      }
      return { family, remove() {} };
    },
    decode: (bytes) => native.loadImage(bytes),
    encodePng: (canvas) => (canvas as unknown as InstanceType<typeof native.Canvas>).encode("png"),
  };
}
