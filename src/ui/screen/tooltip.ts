import { clamp, type Point, type Size } from "../../base/geometry.ts";
import type { Hover } from "../input/pointer.ts";
import type { Painter } from "../paint/painter.ts";
import { colorMarkup, quoteMarkup } from "../text/markup.ts";
import { RichText } from "../text/rich-text.ts";
import type { TextBlock } from "../text/text-block.ts";
import { Palette } from "../theme/palette.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";

const WRAP_WIDTH = 300;

/** From the pointer to the tip's corner, which clears an ordinary cursor. */
const POINTER_GAP: Point = { x: 14, y: 18 };

/** What a hover shows: markup with any hotkey named in it, or a widget. */
export function tipContentOf({ tip, tipSource }: Hover): string | Widget | undefined {
  if (tip instanceof Widget) return tip.disposed ? undefined : tip;
  const markup = typeof tip === "string" ? quoteMarkup(tip) : tip?.markup;
  const key = tipSource?.hotkey?.toString();
  if (!key) return markup || undefined;
  const shortcut = colorMarkup(Palette.gold, quoteMarkup(key));
  return markup ? `${markup} (${shortcut})` : `Shortcut: ${shortcut}`;
}

/** The box that shows a tip. It is in no tree: the screen draws it last. */
export class Tooltip extends Widget {
  override readonly type = "Tooltip";
  override readonly site = "tooltip";
  readonly #richText = this.own(new RichText(() => this.fit()));
  #block: TextBlock | undefined;

  constructor(
    tree: Tree,
    readonly shown: string | Widget,
  ) {
    super(tree);
    if (shown instanceof Widget) this.own(shown.listen("damage", () => this.invalidate()));
  }

  override get text(): string | undefined {
    return typeof this.shown === "string" ? this.#block?.pieces.map((piece) => piece.text).join("") : this.shown.text;
  }

  fit(): void {
    const look = this.look();
    const { left, top, right, bottom } = look.padding;
    if (typeof this.shown === "string") {
      this.#block = this.#richText.layout(this.tree, this.shown, look, { markup: true, width: WRAP_WIDTH });
    }
    const { w, h } = this.#block ?? (this.shown as Widget);
    this.resize({ w: left + w + right, h: top + h + bottom });
    if (this.#block) this.invalidate();
  }

  /** Below and to the right of the pointer, or on the other side where the screen ends. */
  positionNear(pointer: Point, screen: Size): Point {
    const along = (at: number, gap: number, length: number, room: number): number =>
      clamp(at + gap + length <= room ? at + gap : at - length - 2, 0, room - length);
    return {
      x: along(pointer.x, POINTER_GAP.x, this.w, screen.w),
      y: along(pointer.y, POINTER_GAP.y, this.h, screen.h),
    };
  }

  override draw(painter: Painter): void {
    const look = this.look();
    painter.surface(look, 0, 0, this.w, this.h);
    if (this.#block) painter.block(this.#block, look.padding.left, look.padding.top);
    else if (this.shown instanceof Widget) painter.widget(this.shown, look.padding.left, look.padding.top);
  }
}
