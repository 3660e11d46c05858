import { encode } from "fast-png";
import type { Rgba } from "../../../base/color.ts";
import { lerp } from "../../../base/geometry.ts";

/** Pixels. A texture, which repeats in both directions, is a square whose side is a power of two. */
export class Picture {
  readonly #data: Uint8ClampedArray;

  constructor(
    readonly side: number,
    colorAt: (x: number, y: number) => Rgba,
    readonly height = side,
  ) {
    this.#data = new Uint8ClampedArray(side * height * 4);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < side; x++) {
        const { r, g, b, a } = colorAt(x, y);
        this.#data[at++] = r;
        this.#data[at++] = g;
        this.#data[at++] = b;
        this.#data[at++] = a;
      }
    }
  }

  /** Paints an ellipse that fades out towards its edge. The colour's alpha is its strength in the middle. */
  dab(centreX: number, centreY: number, radiusX: number, radiusY: number, { r, g, b, a }: Rgba): void {
    const data = this.#data;
    const wrap = this.side - 1;
    for (let y = Math.ceil(centreY - radiusY); y <= centreY + radiusY; y++) {
      for (let x = Math.ceil(centreX - radiusX); x <= centreX + radiusX; x++) {
        const share = (a / 255) * (1 - ((x - centreX) / radiusX) ** 2 - ((y - centreY) / radiusY) ** 2);
        if (share <= 0) continue;
        const at = ((y & wrap) * this.side + (x & wrap)) * 4;
        data[at] = lerp(data[at]!, r, share);
        data[at + 1] = lerp(data[at + 1]!, g, share);
        data[at + 2] = lerp(data[at + 2]!, b, share);
      }
    }
  }

  /** Files go over loopback, so compressing them would cost more time than it saves. */
  png(): Uint8Array {
    return encode({ width: this.side, height: this.height, data: this.#data }, { zlib: { level: 0 } });
  }
}
