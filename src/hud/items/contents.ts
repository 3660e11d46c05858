import { add, clamp, distance, type Point, subtract } from "../../base/geometry.ts";
import { StackModel } from "../../game/models/items/inventory.ts";
import type { ServerModel } from "../../game/server/model.ts";
import {
  Band,
  type ButtonInput,
  type ChildChange,
  MouseButton,
  type Painter,
  Palette,
  trackDrag,
  type Widget,
  Window,
} from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import { screenOf } from "../server/view.ts";

/** Where the contents lie in the panel that shows while hovering. Above them is the caption, to drag it by. */
const INSET: Point = { x: 6, y: 20 };
/** The panel's corner covers this much of the icon's, so that the pointer can cross over. */
const OVERLAP = 9;
/** Dragging the panel this far pins it. */
const PIN_DISTANCE = 10;

/** A plain panel while it hovers, and a window once it is pinned. */
class ContentsWindow extends Window {
  override readonly type = "ContentsWindow";
  override solid = false;

  constructor(
    readonly contents: Contents,
    private readonly inside: Widget,
    title: string,
  ) {
    super(inside.tree, { title });
    this.visible = false;
    this.add(inside);
  }

  setHovering(hovering: boolean): void {
    this.framed = !hovering;
    this.solid = hovering;
    this.band = hovering ? Band.hoveringContents : Band.normal;
    this.inside.move(hovering ? INSET : { x: 0, y: 0 });
    this.pack();
  }

  override pack(): void {
    const { w, h } = this.extentOfChildren(this.frame);
    this.resizeContent(this.framed ? { w, h } : { w: w + INSET.x, h: h + INSET.x });
  }

  override childChanged(child: Widget, change: ChildChange): void {
    if (child !== this.frame && change !== "order") this.pack();
  }

  override draw(painter: Painter): void {
    if (this.framed) return;
    painter.surface(this.look("tooltip"), 0, 0, this.w, this.h);
    painter.text(this.title, INSET.x + 1, 4, { ...this.look("label"), color: Palette.oldParchment });
  }

  override tooltipAt({ y }: Point): string | undefined {
    return !this.framed && y < INSET.y ? "Drag to keep it open" : undefined;
  }

  override hoverChanged(): void {
    this.contents.reviewHover();
  }

  override pointerDown(press: ButtonInput): boolean {
    if (this.framed) return false;
    if (press.button !== MouseButton.left) return true;
    let grip: Point = press;
    trackDrag(this, press, {
      move: (at) => {
        if (this.framed) this.moveWithinReach(add(this, subtract(at, grip)));
        else if (distance(at, press) > PIN_DISTANCE) {
          this.contents.pin(true, "here");
          grip = { x: press.x - this.scrollX - INSET.x, y: press.y - this.scrollY - INSET.y };
        }
      },
      release: () => void (this.framed && this.gestureEnded("drag")),
      end: () => this.contents.reviewHover(),
    });
    return true;
  }
}

/** Shows what an item holds: while the pointer rests on the item, or for good. Its placement is `"contents" caption key?`. */
export class Contents {
  readonly #caption: string;
  /** A container with a key, such as a belt, opens again where it was left open. */
  readonly #key: string | undefined;
  #window: ContentsWindow | undefined;
  #hoveringAt: Widget | undefined;
  #pinned = false;

  constructor(
    private readonly context: HudContext,
    private readonly icon: Widget,
    private readonly inside: Widget,
    model: ServerModel,
  ) {
    const [, caption, key] = model.placement.values;
    this.#caption = typeof caption === "string" ? caption : "";
    this.#key = typeof key === "string" || typeof key === "number" ? `contents/${key}` : undefined;
    // There may be hundreds of stacks, and few are ever looked into.
    if (!(model instanceof StackModel)) this.#open();
    if (this.#wasLeftOpen) this.pin(true);
  }

  get pinned(): boolean {
    return this.#pinned;
  }

  pin(pinned: boolean, where: "remembered" | "here" = "remembered"): void {
    if (pinned === this.#pinned) return;
    const window = this.#open();
    const wasHovering = this.#hoveringAt !== undefined;
    this.#pinned = pinned;
    this.#hoveringAt = undefined;
    window.setHovering(false);
    window.visible = pinned;
    if (this.#key) this.context.tree.toolkit.preferences.set(`${this.#key}/open`, String(pinned));
    if (!pinned) return;
    if (!wasHovering) this.#standBy(window, this.icon);
    const { x, y } = window;
    if (this.#key) window.remember(this.#key);
    if (where === "here") window.move({ x, y });
    window.raise();
  }

  hover(icon: Widget): void {
    if (this.#pinned) return;
    const window = this.#open();
    this.#hoveringAt = icon;
    window.setHovering(true);
    this.#standBy(window, icon);
    window.raise();
    window.visible = true;
  }

  /** Hides the panel, unless the pointer is on its item, on it, or on the panel of an item inside it. */
  reviewHover(): void {
    const icon = this.#hoveringAt;
    if (!icon || !this.#window || icon.hovered || this.#isInUse) return;
    this.#hoveringAt = undefined;
    this.#window.visible = false;
    icon.closest(ContentsWindow)?.contents.reviewHover();
  }

  get #isInUse(): boolean {
    const window = this.#window!;
    if (window.hovered || window.tree.pointer.grabs.all.some(({ owner }) => owner === window)) return true;
    return (window.parent?.children ?? []).some(
      (other) => other instanceof ContentsWindow && other.contents.#hoveringAt?.isWithin(window),
    );
  }

  get #wasLeftOpen(): boolean {
    return this.#key !== undefined && this.context.tree.toolkit.preferences.get(`${this.#key}/open`) === "true";
  }

  /** Above the icon and to its right, since the item's tooltip shows below. */
  #standBy(window: Widget, icon: Widget): void {
    const screen = window.parent!;
    const { x, y } = icon.positionIn(screen);
    const above = y + OVERLAP - window.h;
    window.move({
      x: clamp(x + icon.w - OVERLAP, 0, screen.w - window.w),
      y: clamp(above < 0 ? y + icon.h - OVERLAP : above, 0, screen.h - window.h),
    });
  }

  #open(): ContentsWindow {
    if (this.#window) return this.#window;
    const screen = screenOf(this.context);
    const window = this.inside.own(screen.add(new ContentsWindow(this, this.inside, this.#caption)));
    window.pack();
    window.onClose(() => this.pin(false));
    this.#window = window;
    return window;
  }
}
