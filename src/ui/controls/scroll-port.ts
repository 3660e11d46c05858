import type { Size } from "../../base/geometry.ts";
import type { WheelInput } from "../input/events.ts";
import type { ChildChange } from "../tree/hooks.ts";
import { scaleLength } from "../tree/placement.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";
import { Scrollbar } from "./range.ts";

const WHEEL_STEP = 15;

/** Room left under the lowest child. */
const TAIL = 10;

class ScrollContent extends Widget {
  override readonly type = "Scrollcont";
  /** The foot of the lowest visible child. */
  bottom = 0;

  constructor(
    tree: Tree,
    size: Size,
    private readonly grew: () => void,
  ) {
    super(tree, size);
  }

  override childChanged(child: Widget, change: ChildChange): void {
    if (change !== "added") this.bottom = this.extentOfChildren().h;
    else if (child.visible) this.bottom = Math.max(this.bottom, child.y + child.h);
    this.grew();
  }
}

/** Shows a part of content that is taller than it. Children land in `content`, which is narrower by the bar. */
export class ScrollPort extends Widget {
  override readonly type: string = "Scrollport";
  readonly bar: Scrollbar;
  readonly #content: ScrollContent;

  constructor(tree: Tree, size: Size) {
    super(tree, size);
    this.bar = new Scrollbar(tree, { length: this.h }, () => this.#content.scrollChildren({ x: 0, y: this.bar.value }));
    this.bar.visible = false;
    this.#content = new ScrollContent(tree, { w: this.w - this.bar.w, h: this.h }, () => this.#dock());
    this.addPart(this.bar, { x: this.w - this.bar.w, y: 0 });
    this.addPart(this.#content);
  }

  override get content(): Widget {
    return this.#content;
  }

  /** Makes the port as wide as its children need. */
  packWidth(): void {
    this.resize({ w: this.#content.extentOfChildren().w + this.bar.w, h: this.h });
  }

  override bringIntoView(widget: Widget): void {
    const top = widget.positionIn(this).y + this.bar.value;
    this.bar.reveal(top, top + widget.h);
  }

  override resized(): void {
    this.#content.resize({ w: this.w - this.bar.w, h: this.h });
    this.#dock();
  }

  override wheel({ notches }: WheelInput): boolean {
    this.bar.step(notches * scaleLength(WHEEL_STEP, this.tree.toolkit.metrics.serverScale));
    return true;
  }

  #dock(): void {
    this.bar.dock(this, this.#content.bottom + TAIL);
  }
}
