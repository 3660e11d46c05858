import { packColor, type Rgba } from "../../base/color.ts";
import type { Rect, Size } from "../../base/geometry.ts";
import type { TextBlock } from "../text/text-block.ts";
import type { Typesetter } from "../text/typesetter.ts";
import { overlaps } from "./damage.ts";
import type { Art } from "./graphics.ts";
import { Painter } from "./painter.ts";
import { type Picture, type PictureEffects, pictureArt } from "./picture.ts";

/** As a box, it is the whole pixels that the stroke can touch, after clipping. */
interface Stroke extends Rect {
  /** What is drawn. With the two boxes, it decides the pixels. A fill's is its packed colour. */
  readonly key: string | number;
  readonly box: Rect;
  draw(painter: Painter, x: number, y: number): void;
}

/** Far more than a frame can show. It stops a painting loop that never ends from taking all memory. */
const MAX_STROKES = 100_000;

/** What a callback painted, kept so that it can be painted again and compared with what it paints next. */
export class DisplayList {
  static readonly empty = new DisplayList([]);

  private constructor(private readonly strokes: readonly Stroke[]) {}

  /** Needs no canvas. `scale` is that of the painter that will replay it. */
  static record(typesetter: Typesetter, { w, h }: Size, scale: number, paint: (painter: Painter) => void): DisplayList {
    const recorder = new Recorder(typesetter, scale);
    recorder.reset({ x: 0, y: 0, w, h });
    paint(recorder);
    return new DisplayList(recorder.finish());
  }

  get isEmpty(): boolean {
    return this.strokes.length === 0;
  }

  replay(painter: Painter): void {
    const { clip } = painter;
    for (const stroke of this.strokes) {
      if (!overlaps(stroke, clip)) continue;
      const { x, y, w, h, box, draw } = stroke;
      painter.within(x, y, w, h, () => draw(painter, box.x - x, box.y - y));
    }
  }

  /** Boxes outside which this list and `earlier` give the same pixels. */
  differences(earlier: DisplayList): Rect[] {
    const [now, before] = [this.strokes, earlier.strokes];
    const shared = Math.min(now.length, before.length);
    let head = 0;
    let tail = 0;
    while (head < shared && same(now[head], before[head])) head++;
    while (head + tail < shared && same(now.at(-1 - tail), before.at(-1 - tail))) tail++;
    const [added, removed] = [now.slice(head, now.length - tail), before.slice(head, before.length - tail)];
    const changed = (strokes: Stroke[], others: Stroke[]): Stroke[] =>
      strokes.filter((stroke, index) => !same(stroke, others[index]));
    return [...changed(added, removed), ...changed(removed, added)].map(({ x, y, w, h }) => ({ x, y, w, h }));
  }
}

function same(a: Stroke | undefined, b: Stroke | undefined): boolean {
  return a !== undefined && a.key === b?.key && sameBox(a.box, b.box) && sameBox(a, b);
}

function sameBox(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.w === b.w && a.h === b.h;
}

class Recorder extends Painter {
  #strokes: Stroke[] = [];

  /** Whatever is painted after this goes nowhere. */
  finish(): Stroke[] {
    const strokes = this.#strokes;
    this.#strokes = [];
    this.reset({ x: 0, y: 0, w: 0, h: 0 });
    return strokes;
  }

  fill(x: number, y: number, w: number, h: number, color: Rgba): void {
    const { r, g, b, a } = color;
    this.#note(packColor(color), { x, y, w, h }, 0, (painter, left, top) =>
      painter.fill(left, top, w, h, { r, g, b, a }),
    );
  }

  picture(picture: Picture, x: number, y: number, w = picture.w, h = picture.h, effects?: PictureEffects): void {
    const { key } = pictureArt(picture, effects);
    this.#note(key, { x, y, w, h }, 0, (painter, left, top) => painter.picture(picture, left, top, w, h, effects));
  }

  art(art: Art, x: number, y: number, w: number, h: number): void {
    this.#note(art.key, { x, y, w, h }, 0, (painter, left, top) => painter.art(art, left, top, w, h));
  }

  block(block: TextBlock, x: number, y: number): void {
    this.#note(block.key, { x, y, w: block.w, h: block.h }, block.bleed, (painter, left, top) =>
      painter.block(block, left, top),
    );
  }

  #note(key: Stroke["key"], local: Rect, bleed: number, draw: Stroke["draw"]): void {
    const box = { x: this.originX + local.x, y: this.originY + local.y, w: local.w, h: local.h };
    const x = Math.floor(Math.max(this.left, box.x - bleed));
    const y = Math.floor(Math.max(this.top, box.y - bleed));
    const w = Math.ceil(Math.min(this.right, box.x + box.w + bleed)) - x;
    const h = Math.ceil(Math.min(this.bottom, box.y + box.h + bleed)) - y;
    if (!(w > 0 && h > 0)) return;
    if (this.#strokes.length >= MAX_STROKES) throw new RangeError(`A drawing may have at most ${MAX_STROKES} strokes.`);
    this.#strokes.push({ x, y, w, h, key, box, draw });
  }
}
