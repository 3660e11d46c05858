import type { Rect } from "../../base/geometry.ts";
import type { ExploredMap } from "../../game/explored/explored-map.ts";
import { type Square, squareKey } from "../../game/explored/overview.ts";
import type { Art, Painter, Picture } from "../../ui/index.ts";
import type { MapPictures } from "./pictures/map-pictures.ts";
import type { Viewport } from "./viewport.ts";

/** The last level's pictures stand in for the next one's only if they are within this many levels of it. */
const MAX_LEVEL_GAP = 3;

interface Sheet {
  readonly square: Square;
  readonly picture: Picture;
}

/** Enlarged, a tile stays a sharp square. */
function paintSheet(painter: Painter, picture: Picture, { x, y, w, h }: Rect): void {
  if (w * painter.scale <= picture.pixelWidth) painter.picture(picture, x, y, w, h);
  else {
    const paint: Art["paint"] = (context, width, height) => {
      context.imageSmoothingEnabled = w * painter.scale < 2 * picture.pixelWidth;
      context.drawImage(picture.bitmap, 0, 0, width, height);
    };
    painter.art({ key: `sheet${picture.key}`, paint }, x, y, w, h);
  }
}

/** Draws the ground of one map widget. Until a picture has come, the one that was there before stays. */
export class GroundLayer {
  #sheets = new Map<string, Sheet>();
  /** Those of the last level that was shown. */
  #earlier: Sheet[] = [];

  constructor(private readonly pictures: MapPictures) {}

  paint(painter: Painter, map: ExploredMap, viewport: Viewport, tags: readonly string[]): void {
    const before = this.#sheets;
    const [sample] = before.values();
    if (sample && sample.square.level !== viewport.level) this.#earlier = [...before.values()];
    this.#sheets = new Map();
    const covers: Sheet[] = [];
    for (const square of viewport.squares()) {
      const key = squareKey(square);
      const tiling = map.grounds.tiling(square);
      const fresh = tiling && this.pictures.ground(tiling, map.resources);
      const picture = fresh ?? (tiling || map.grounds.busy ? before.get(key)?.picture : undefined);
      if (picture) this.#sheets.set(key, { square, picture });
      for (const tag of tags) {
        const cover = tiling && this.pictures.cover(tiling, tag, map.resources, true);
        if (cover) covers.push({ square, picture: cover });
      }
    }
    if (!map.grounds.busy && !this.pictures.busy) this.#earlier = [];
    const standIns = this.#earlier.filter(
      ({ square }) => square.segment === viewport.segment && Math.abs(square.level - viewport.level) <= MAX_LEVEL_GAP,
    );
    for (const { square, picture } of [...standIns, ...this.#sheets.values(), ...covers]) {
      paintSheet(painter, picture, viewport.boxOf(square));
    }
  }
}
