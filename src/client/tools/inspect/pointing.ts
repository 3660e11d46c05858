import { clamp, contains, type Point, type Rect } from "../../../base/geometry.ts";
import { FullScreen } from "../../../hud/screen/layout.ts";
import {
  Band,
  type ButtonInput,
  faint,
  isPlainKey,
  type KeyInput,
  MouseButton,
  type Painter,
  Palette,
  type PointerInput,
  type Screen,
  type WheelInput,
  type Widget,
} from "../../../ui/index.ts";
import { MONO } from "../common/cells.ts";

const ABOVE_ALL = Band.dragged + 1;
/** Over the shown tree, and under the layer's windows. */
const UNDER_WINDOWS = -Band.popup;

/** Outlines a widget of the layer or of the shown tree. */
export class Highlight extends FullScreen {
  override readonly type = "Highlight";
  override passThrough = true;
  #box: Rect | undefined;
  #caption = "";

  /** Call it again when the widget may have moved. */
  follow(widget: Widget | undefined): void {
    const box = widget?.showing ? widget.rootBox : undefined;
    const caption = box ? `${widget?.type}  ${box.w} × ${box.h}` : "";
    if (caption === this.#caption && box?.x === this.#box?.x && box?.y === this.#box?.y) return;
    this.#box = box;
    this.#caption = caption;
    this.band = widget?.tree === this.tree ? ABOVE_ALL : UNDER_WINDOWS;
    this.invalidate();
  }

  override get text(): string {
    return this.#caption;
  }

  override draw(painter: Painter): void {
    if (!this.#box) return;
    const { x, y, w, h } = this.#box;
    painter.fill(x, y, w, h, faint(Palette.frost, 0.2));
    painter.outline(x - 1, y - 1, w + 2, h + 2, Palette.pitch, 1);
    painter.outline(x, y, w, h, Palette.frost, 2);
    const tag = painter.typesetter.line(this.#caption, { font: MONO, color: Palette.pitch });
    const left = clamp(x, 0, this.w - tag.w - 8);
    const top = clamp(y - tag.h - 3, 0, this.h - tag.h - 2);
    painter.fill(left, top, tag.w + 8, tag.h + 2, Palette.frost);
    painter.block(tag, left + 4, top + 1);
  }
}

/**
 * Holds the pointer until a click, and tells what it is on. The click reaches nothing else. The wheel steps through
 * the widgets that lie under one another, and Escape gives up.
 */
export class Picker extends FullScreen {
  override passThrough = true;
  override cursor = "crosshair";
  #under: readonly Widget[] = [];
  #depth = 0;

  /** `tool` is the window that it works for, which is not pointed at and keeps its clicks. */
  constructor(
    private readonly screen: Screen,
    private readonly tool: Widget,
    private readonly pointAt: (widget: Widget) => void,
  ) {
    super(screen.layer);
  }

  override added(): void {
    super.added();
    this.grabPointer();
    this.grabKeys();
  }

  override pointerMove({ x, y }: PointerInput): void {
    const under = this.#widgetsAt({ x, y });
    if (under[0] !== this.#under[0]) this.#depth = 0;
    this.#under = under;
    this.#tell();
  }

  override wheel(input: WheelInput): boolean {
    if (contains(this.tool.rootBox, input)) return false;
    this.#depth += Math.sign(input.notches);
    this.#tell();
    return true;
  }

  override pointerDown(press: ButtonInput): boolean {
    if (contains(this.tool.rootBox, press)) return false;
    if (press.button === MouseButton.left) this.pointerMove(press);
    this.dispose();
    return true;
  }

  override keyDown(input: KeyInput): boolean {
    const ends = isPlainKey(input, "Escape");
    if (ends) this.dispose();
    return ends;
  }

  #tell(): void {
    this.#depth = clamp(this.#depth, 0, this.#under.length - 1);
    const widget = this.#under[this.#depth];
    if (widget?.attached) this.pointAt(widget);
  }

  /** Topmost first. Unlike a click, it finds what lets clicks through, and passes over containers that paint nothing. */
  #widgetsAt(point: Point): Widget[] {
    if (contains(this.tool.rootBox, point)) return [];
    const within = (widget: Widget): Widget[] =>
      widget.visible && !(widget instanceof Highlight) && contains(widget.rootBox, point)
        ? [...widget.children.toReversed().flatMap(within), widget]
        : [];
    const { layer, shown } = this.screen;
    const all = [...within(layer.root), ...(shown ? within(shown.root) : [])];
    return all.filter((widget) => widget.draw || widget.solid || widget.serverId || widget.hears("overlay"));
  }
}
