import { add, type Point, type Size, subtract } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { padded } from "../controls/caption.ts";
import { Action } from "../controls/control.ts";
import { type ButtonInput, isPlainKey, type KeyInput } from "../input/events.ts";
import { borderInsets, type Insets, insets } from "../style/style.ts";
import type { Tree } from "../tree/tree.ts";
import { Widget } from "../tree/widget.ts";
import { WindowFrame } from "./frame.ts";

export interface WindowOptions {
  /** Of the content. The frame comes on top. */
  readonly size?: Size;
  readonly title?: string;
  /** Wider margins. */
  readonly large?: boolean;
  /** Gives it a corner grip. */
  readonly resizable?: boolean;
  /** The least content that the grip leaves. */
  readonly minimumSize?: Size;
}

// The official frame's sizes, which the server's placements count on.
const FRAME: Insets = { left: 27, top: 39, right: 22, bottom: 31 };
const LARGE_FRAME: Insets = { left: 41, top: 44, right: 36, bottom: 36 };

/** A framed focus group that the player can drag, resize and close. Children are placed from its content's corner. */
export class Window extends Widget {
  override readonly type: string = "Window";
  override readonly role = "window";
  override readonly site = "window.frame";
  override readonly defersKeys = true;
  readonly frame: WindowFrame;
  /** The close box or Escape. The window does nothing itself: its owner hides it, disposes it or asks the server. */
  readonly closed = new Action(this, "close");
  /** Once, when the player lets go. */
  readonly dragged = new Action<Point>(this, "drag");
  /** Once, with the content's size, when the player lets go. */
  readonly stretched = new Action<Size>(this, "resize");

  readonly #options: WindowOptions;
  #title: string;
  #resizable: boolean;
  #contentSize: Size;
  #memoryKey: string | undefined;

  constructor(tree: Tree, options: WindowOptions = {}) {
    super(tree);
    this.#options = options;
    this.#title = options.title ?? "";
    this.#resizable = options.resizable ?? false;
    this.#contentSize = options.size ?? { w: 0, h: 0 };
    this.frame = new WindowFrame(this);
    this.frame.closeButton.onPress(() => this.closed.byUser());
    this.setSize(padded(this.#contentSize, this.#insets));
    this.#fitFrame();
    this.addPart(this.frame);
    this.makeFocusGroup({ tab: true });
  }

  get title(): string {
    return this.#title;
  }

  set title(title: string) {
    this.#title = title;
    this.invalidate();
    this.identityChanged();
  }

  override get text(): string {
    return this.#title;
  }

  get resizable(): boolean {
    return this.#resizable;
  }

  set resizable(resizable: boolean) {
    this.#resizable = resizable;
    this.invalidate();
  }

  get framed(): boolean {
    return this.frame.visible;
  }

  /** The content stays where it is on the screen. */
  set framed(framed: boolean) {
    const before = { x: this.scrollX, y: this.scrollY };
    this.frame.visible = framed;
    this.restyled();
    this.move(add(this, subtract({ x: this.scrollX, y: this.scrollY }, before)));
  }

  override get contentSize(): Size {
    return this.#contentSize;
  }

  override resizeContent(size: Size): void {
    this.resize(padded(size, this.#insets));
  }

  override pack(): void {
    this.resizeContent(this.extentOfChildren(this.frame));
  }

  onClose(listener: () => void): Cancel {
    return this.closed.on(listener);
  }

  /**
   * Takes the place last saved under `key`, now or on being added, and saves after each gesture. The place is kept as
   * a share of the parent's free space, so that it suits a screen of another size.
   */
  remember(key: string): void {
    this.#memoryKey = `window/${key}`;
    this.#recall();
  }

  stretchTo({ w, h }: Size): void {
    const least = this.#options.minimumSize ?? { w: 80, h: 30 };
    this.resizeContent({ w: Math.max(least.w, w), h: Math.max(least.h, h) });
  }

  gestureEnded(gesture: "drag" | "resize"): void {
    if (this.#memoryKey && this.parent) {
      const free = this.#freeSpaceIn(this.parent);
      // What the gesture did not touch may be an addon's doing, so that half stays as it was saved.
      const [across, down, w, h] = this.#saved ?? [];
      const place = gesture === "resize" && across !== undefined ? [across, down] : [this.x / free.w, this.y / free.h];
      const size = gesture === "drag" && w !== undefined ? [w, h] : [this.#contentSize.w, this.#contentSize.h];
      this.tree.toolkit.preferences.set(this.#memoryKey, [...place, ...size].join(" "));
    }
    if (gesture === "drag") this.dragged.byUser({ x: this.x, y: this.y });
    else this.stretched.byUser(this.#contentSize);
  }

  override resize(size: Size): void {
    const { left, top, right, bottom } = this.#insets;
    this.#contentSize = { w: Math.max(0, size.w - left - right), h: Math.max(0, size.h - top - bottom) };
    super.resize(size);
    this.#fitFrame();
  }

  override restyled(): void {
    this.resizeContent(this.#contentSize);
  }

  override added(): void {
    this.#recall();
    if (this.visible) this.focus();
  }

  override parentResized(): void {
    this.moveWithinReach(this);
    this.#recall();
  }

  override covers(x: number, y: number): boolean {
    return !this.framed || this.frame.covers(x, y);
  }

  override interceptPress({ x, y }: ButtonInput): boolean {
    if (this.covers(x, y)) {
      this.raise();
      this.focus();
    }
    return false;
  }

  override keyFallback(input: KeyInput): boolean {
    const closes = isPlainKey(input, "Escape");
    if (closes) this.closed.byUser();
    return closes;
  }

  override focusChanged(): void {
    this.invalidate();
  }

  get #insets(): Insets {
    if (!this.framed) return insets(0);
    const { border, padding } = this.look();
    const frame = border ? borderInsets(border) : this.#options.large ? LARGE_FRAME : FRAME;
    const { left, top, right, bottom } = padding;
    return { left: frame.left + left, top: frame.top + top, right: frame.right + right, bottom: frame.bottom + bottom };
  }

  #fitFrame(): void {
    const { left, top } = this.#insets;
    this.scrollChildren({ x: -left, y: -top });
    this.frame.fit();
  }

  #freeSpaceIn(parent: Widget): Size {
    return { w: Math.max(1, parent.w - this.w), h: Math.max(1, parent.h - this.h) };
  }

  get #saved(): [across: number, down: number, w: number, h: number] | undefined {
    const saved = this.#memoryKey && this.tree.toolkit.preferences.get(this.#memoryKey);
    const numbers = saved ? saved.split(" ").map(Number) : [];
    const isSound = numbers.length === 4 && numbers.every(Number.isFinite);
    return isSound ? (numbers as [number, number, number, number]) : undefined;
  }

  #recall(): void {
    const saved = this.#saved;
    if (!this.parent || !saved) return;
    const [across, down, w, h] = saved;
    if (this.#resizable) this.stretchTo({ w: Math.min(w, this.parent.w), h: Math.min(h, this.parent.h) });
    const free = this.#freeSpaceIn(this.parent);
    this.moveWithinReach({ x: across * free.w, y: down * free.h });
  }
}
