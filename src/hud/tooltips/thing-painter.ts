import type { Rgba } from "../../base/color.ts";
import type { Rect } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Pending } from "../../base/pending.ts";
import type { Icon, Thing } from "../../game/tooltips/index.ts";
import type { ImageLayer } from "../../resources/layers/image.ts";
import { type Painter, Palette, type Picture, type Widget } from "../../ui/index.ts";
import type { PictureCache } from "../pictures.ts";
import { stoneArt } from "./stone-art.ts";

export interface ThingStyle {
  /** Scales the icon to the box and centres it. Otherwise it is drawn at its own size, from the box's corner. */
  readonly fit?: boolean;
  /** Multiplies its colours and its alpha. */
  readonly tint?: Rgba;
}

/** An animation gets no more frames than a screen shows. */
const SHORTEST_FRAME_MILLISECONDS = 16;

/** Paints the icons of things for one widget, and has it redrawn as they arrive and move. */
export class ThingPainter {
  #waits: Map<Pending<unknown>, Cancel> | undefined;
  #timer: { readonly due: number; readonly cancel: Cancel } | undefined;

  constructor(
    private readonly widget: Widget,
    private readonly pictures: PictureCache,
  ) {
    widget.own(this);
  }

  /** Decodes a thing's pictures before they are first painted. */
  prepare(thing: Thing | undefined): void {
    if (!thing || !this.pictures.graphics) return;
    const icon = this.#arrived(thing.icon, () => this.prepare(thing));
    for (const image of icon?.layers.flatMap(({ frames }) => frames.flat()) ?? []) this.#pictureOf(image, thing);
    if (icon?.stone) this.#stoneOf(icon, thing);
  }

  /** One that is still loading leaves the box empty, and one that has failed shows a question mark. */
  paint(painter: Painter, thing: Thing, box: Rect, { fit, tint }: ThingStyle = {}): void {
    const icon = this.#arrived(thing.icon);
    if (!icon?.layers.length) {
      if (thing.icon.state !== "waiting") this.#paintMissing(painter, box);
      return;
    }
    const scale = fit ? Math.min(box.w / icon.w, box.h / icon.h) : 1;
    const left = fit ? box.x + Math.round((box.w - icon.w * scale) / 2) : box.x;
    const top = fit ? box.y + Math.round((box.h - icon.h * scale) / 2) : box.y;
    for (const { frames, frameMilliseconds } of icon.layers) {
      for (const image of frames[this.#frameNow(frames.length, frameMilliseconds)]!) {
        const { drawnOffset: at, drawnSize: size } = image;
        const pending = this.#pictureOf(image, thing);
        if (pending.state === "failed") this.#paintMissing(painter, box);
        if (!pending.value) continue;
        const effects = tint && { tint };
        painter.picture(
          pending.value,
          left + at.x * scale,
          top + at.y * scale,
          size.w * scale,
          size.h * scale,
          effects,
        );
      }
    }
    const stone = icon.stone && this.#stoneOf(icon, thing);
    if (stone) painter.art(stone, left, top, icon.w * scale, icon.h * scale);
  }

  /** Asked for while painting, so it lapses once the widget is out of sight. */
  redrawIn(milliseconds: number): void {
    const { clock } = this.widget.tree.toolkit;
    const due = clock.now() + milliseconds;
    if (this.#timer && this.#timer.due <= due) return;
    this.#timer?.cancel();
    const cancel = clock.after(milliseconds, () => {
      this.#timer = undefined;
      this.widget.invalidate();
    });
    this.#timer = { due, cancel };
  }

  dispose(): void {
    this.#timer?.cancel();
    for (const stop of this.#waits?.values() ?? []) stop();
  }

  #frameNow(count: number, milliseconds: number): number {
    if (count < 2) return 0;
    const length = Math.max(milliseconds, SHORTEST_FRAME_MILLISECONDS);
    const now = this.widget.tree.toolkit.clock.now();
    this.redrawIn(length - (now % length));
    return Math.floor(now / length) % count;
  }

  #pictureOf(layer: Pick<ImageLayer, "picture" | "scale">, thing: Thing): Pending<Picture> {
    const picture = this.pictures.ofLayer(layer, thing.resourceName ?? "");
    this.#arrived(picture, () => {
      if (picture.state === "failed") this.widget.tree.report(`icon ${thing.resourceName}`, picture.error);
    });
    return picture;
  }

  #stoneOf({ stone, w, h }: Icon, thing: Thing) {
    const { body, highlight, texture } = stone!;
    const [bodyPicture, shine] = [body, highlight].map((image) => this.#pictureOf(image, thing).value);
    const colors = texture && this.#pictureOf({ picture: texture.color, scale: 1 }, thing).value;
    if (!bodyPicture || !shine) return undefined;
    const placed = (picture: Picture, { drawnOffset }: ImageLayer) => ({ picture, at: drawnOffset });
    return stoneArt({ w, h }, placed(bodyPicture, body), placed(shine, highlight), colors);
  }

  #paintMissing(painter: Painter, { x, y, w, h }: Rect): void {
    const look = this.widget.look("heading");
    const style = { ...look, font: { ...look.font, size: Math.min(20, h) }, color: Palette.faded };
    painter.text("?", x + (w >> 1), y + (h >> 1), style, { x: 0.5, y: 0.5 });
  }

  #arrived<T>(pending: Pending<T>, then?: () => void): T | undefined {
    if (pending.state === "waiting" && !this.#waits?.has(pending)) {
      const stop = pending.whenSettled(() => {
        this.#waits?.delete(pending);
        then?.();
        this.widget.invalidate();
      });
      this.#waits ??= new Map();
      this.#waits.set(pending, stop);
    }
    return pending.value;
  }
}
