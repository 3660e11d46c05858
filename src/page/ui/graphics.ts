import type { Canvas, Graphics } from "../../ui/paint/graphics.ts";
import { FONT_FILES } from "../../ui/text/font.ts";

export interface PageGraphics extends Graphics {
  /** The canvas that a `Screen` paints on. */
  adopt(element: HTMLCanvasElement): Canvas;
}

interface PageGraphicsOptions {
  /** Keeps canvases in main memory, which is much faster where the browser only emulates a GPU. */
  readonly software?: boolean;
}

/** Loads the fonts from `/fonts/`. */
export async function loadPageGraphics({ software = false }: PageGraphicsOptions = {}): Promise<PageGraphics> {
  await Promise.all(
    FONT_FILES.map(async ({ family, fileName, weight, style }) => {
      document.fonts.add(await new FontFace(family, `url(/fonts/${fileName})`, { weight, style }).load());
    }),
  );
  const prepare = (canvas: OffscreenCanvas | HTMLCanvasElement): Canvas => {
    // The first call fixes a context's settings.
    (canvas as OffscreenCanvas).getContext("2d", { willReadFrequently: software });
    return canvas as unknown as Canvas;
  };
  return {
    adopt: prepare,
    createCanvas: (width, height) => prepare(new OffscreenCanvas(width, height)),
    createPath: (data) => new Path2D(data),
    async addFont(bytes) {
      const face = await new FontFace(`font-${crypto.randomUUID()}`, bytes.slice()).load();
      document.fonts.add(face);
      return { family: face.family, remove: () => void document.fonts.delete(face) };
    },
    decode: (bytes) => createImageBitmap(new Blob([bytes.slice()])),
  };
}
