import type { Clock } from "../../../base/clock.ts";
import { type Rgba, rgba } from "../../../base/color.ts";
import type { Cancel, Disposable } from "../../../base/owner.ts";
import { chain, Deferred, type Pending, ready } from "../../../base/pending.ts";
import type { MapResources } from "../../../game/explored/map-resources.ts";
import type { Ground, Tiling } from "../../../protocol/hmap/index.ts";
import { GRID_TILES } from "../../../protocol/units.ts";
import { Args } from "../../../protocol/values/index.ts";
import type { Resource } from "../../../resources/resource.ts";
import { tileKindOf } from "../../../resources/tile-kinds.ts";
import { Picture } from "../../../ui/index.ts";
import type { PictureCache } from "../../pictures.ts";
import { paintCover, paintGround, type TileLook } from "./paint-ground.ts";

/** Pictures are painted between frames, for about this long at a time. */
const SLICE_MILLISECONDS = 3;
/** Four screens full. What is asked for beyond it is asked for again at the next drawing. */
const MAX_WAITING = 4096;

const UNKNOWN_GROUND: TileLook = {
  width: 1,
  height: 1,
  pixels: Uint8ClampedArray.of(96, 92, 84, 255),
  ridgeHeight: Infinity,
};
const UNKNOWN_COVER = rgba(255, 255, 255);

/** The colour of a ground overlay is that of its material. */
function colorOf(overlay: Resource): Rgba {
  const parts = overlay.find("mat2", overlay.first("overlay")?.fillMaterialId ?? 0)?.parts ?? [];
  const part = parts.findLast(({ name }) => name === "vcol") ?? parts.findLast(({ name }) => name === "col");
  try {
    return new Args(part?.args ?? []).color(part?.name === "col" ? 1 : 0, UNKNOWN_COVER);
  } catch {
    return UNKNOWN_COVER;
  }
}

/**
 * The pictures of the explored ground, 100 pixels square, for all sessions. Each lasts as long as its tiling is kept.
 * Asking starts the work and gives `undefined`, and `revision` rises when there is something new.
 */
export class MapPictures implements Disposable {
  revision = 0;
  /** By what is pictured. `undefined` while it is being made. */
  readonly #pictures = new WeakMap<Tiling, Map<string, Picture | undefined>>();
  readonly #looks = new WeakMap<Pending<Resource>, Pending<TileLook>>();
  readonly #icons = new WeakMap<Resource, Pending<Picture>>();
  /** The newest comes first, since it is the likeliest to be still in view. */
  readonly #paintings: (() => void)[] = [];
  #waiting = 0;
  #timer: Cancel | undefined;

  constructor(
    private readonly cache: PictureCache,
    private readonly clock: Clock,
  ) {}

  get busy(): boolean {
    return this.#waiting > 0;
  }

  ground(tiling: Tiling | Ground, resources: MapResources): Picture | undefined {
    return this.#picture(tiling, "", () => {
      const looks = tiling.tilesets.map(({ name }) => (name === "" ? undefined : this.#lookOf(resources.load(name))));
      const heights = "heights" in tiling ? tiling.heights : undefined;
      return {
        needs: looks.filter((look) => look !== undefined),
        paint: (pixels) =>
          paintGround(
            pixels,
            tiling,
            looks.map((look) => look?.value),
            heights,
          ),
      };
    });
  }

  /** The overlays with a tag, in their own colours, if it has any. `washed` lets the ground show inside their outlines. */
  cover(tiling: Tiling, tag: string, resources: MapResources, washed: boolean): Picture | undefined {
    if (!tiling.covers.some(({ resource }) => resources.tagsOf(resource.name).includes(tag))) return undefined;
    return this.#picture(tiling, `${washed} ${tag}`, () => {
      const loads = tiling.covers.map(({ resource }) => resources.load(resource.name));
      return {
        needs: loads,
        paint(pixels) {
          for (const [index, { value }] of loads.entries()) {
            if (!value?.first("overlay")?.tags.includes(tag)) continue;
            paintCover(pixels, tiling.covers[index]!.bits, colorOf(value), washed);
          }
        },
      };
    });
  }

  /** A resource's first image. */
  icon(resource: Resource): Picture | undefined {
    let icon = this.#icons.get(resource);
    if (!icon) {
      icon = this.cache.of(ready(resource));
      this.#icons.set(resource, icon);
      icon.whenSettled(() => this.revision++);
    }
    return icon.value;
  }

  dispose(): void {
    this.#timer?.();
  }

  #picture(
    tiling: Tiling,
    what: string,
    plan: () => { readonly needs: readonly Pending<unknown>[]; paint(pixels: Uint8ClampedArray): void },
  ): Picture | undefined {
    const made = this.#pictures.get(tiling) ?? new Map<string, Picture | undefined>();
    if (made.has(what) || this.#waiting >= MAX_WAITING) return made.get(what);
    this.#pictures.set(tiling, made.set(what, undefined));
    this.#waiting++;
    const { needs, paint } = plan();
    let left = needs.length + 1;
    const count = (): void => {
      if (--left > 0) return;
      this.#paintings.push(() => made.set(what, this.#paint(paint)));
      this.#timer ??= this.clock.after(0, () => this.#work());
    };
    for (const need of needs) need.whenSettled(count);
    count();
    return undefined;
  }

  #work(): void {
    const deadline = this.clock.now() + SLICE_MILLISECONDS;
    do {
      this.#waiting--;
      this.#paintings.pop()?.();
    } while (this.#paintings.length > 0 && this.clock.now() < deadline);
    this.revision++;
    this.#timer = this.#paintings.length > 0 ? this.clock.after(0, () => this.#work()) : undefined;
  }

  /** Where nothing is ever painted, a picture is only its size. */
  #paint(paint: (pixels: Uint8ClampedArray) => void): Picture {
    const canvas = this.cache.graphics?.createCanvas(GRID_TILES, GRID_TILES);
    if (!canvas) return new Picture({ width: GRID_TILES, height: GRID_TILES });
    const context = canvas.getContext("2d");
    const image = context.createImageData(GRID_TILES, GRID_TILES);
    paint(image.data);
    context.putImageData(image, 0, 0);
    return new Picture(canvas);
  }

  /** It never fails: a tileset with no picture is grey. */
  #lookOf(tileset: Pending<Resource>): Pending<TileLook> {
    const known = this.#looks.get(tileset);
    if (known) return known;
    const look = new Deferred<TileLook>();
    this.#looks.set(tileset, look);
    const picture = this.cache.of(tileset);
    const read = chain(picture, ({ bitmap }) => {
      const [width, height] = [Math.min(bitmap.width, GRID_TILES), Math.min(bitmap.height, GRID_TILES)];
      const context = this.cache.graphics?.createCanvas(width, height).getContext("2d");
      context?.drawImage(bitmap, 0, 0);
      return ready(context ? { width, height, pixels: context.getImageData(0, 0, width, height).data } : undefined);
    });
    read.whenSettled(() => {
      const ridgeHeight = tileset.value ? tileKindOf(tileset.value).ridgeHeight : Infinity;
      look.resolve({ ...UNKNOWN_GROUND, ...read.value, ridgeHeight });
    });
    return look;
  }
}
