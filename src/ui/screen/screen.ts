import { Emitter } from "../../base/emitter.ts";
import type { Report } from "../../base/errors.ts";
import { type Point, type Rect, type Size, subtract } from "../../base/geometry.ts";
import { type Cancel, Owner } from "../../base/owner.ts";
import type { ButtonInput, KeyInput, PointerInput, TextTarget, WheelInput } from "../input/events.ts";
import type { Portal } from "../input/portals.ts";
import { DisplayList } from "../paint/display-list.ts";
import type { Canvas } from "../paint/graphics.ts";
import { PaintTarget } from "../paint/paint-target.ts";
import type { Painter } from "../paint/painter.ts";
import type { Toolkit } from "../toolkit.ts";
import { Tree } from "../tree/tree.ts";
import type { Widget } from "../tree/widget.ts";
import { Tooltip, tipContentOf } from "./tooltip.ts";

export interface ScreenOptions {
  readonly toolkit: Toolkit;
  readonly report: Report;
  /** Without one, input, hover and tooltips work and nothing is painted. */
  readonly canvas?: Canvas;
}

/** Gets the pointer's input, in root coordinates, in place of both trees. */
export interface Capture {
  move(input: PointerInput): void;
  up(input: ButtonInput): void;
}

/** Shows one tree with the layer over it, routes input between the two, and redraws what they damage. */
export class Screen extends Owner {
  /** Lives as long as the screen, is drawn over the shown tree, and is offered input first. */
  readonly layer: Tree;

  readonly #frameWanted = this.own(new Emitter());
  /** Fires when `wantsFrame` turns true. */
  readonly onFrameWanted = this.#frameWanted.event;

  /** A CSS cursor that shows whatever the pointer is over. */
  forcedCursor: string | undefined;

  readonly #drawing = this.own(new Emitter());
  #captures: readonly Capture[] = [];
  #lastInput: PointerInput = { x: 0, y: 0, mods: 0 };
  readonly #target: PaintTarget | undefined;
  #shown: Tree | undefined;
  #showing = new Owner();
  #scale = 1;
  #stale = true;
  #pointer: Point | undefined;
  #portal: Portal | undefined;
  #cursor = "default";
  #tooltip: Tooltip | undefined;
  #afterDraws = DisplayList.empty;
  /** For each button that is down, the tree that took the press. */
  readonly #pressed = new Map<number, Tree>();
  /** The buttons whose press passed through a widget of the layer that listens for the release. */
  readonly #letThrough = new Set<number>();

  constructor({ toolkit, report, canvas }: ScreenOptions) {
    super();
    this.layer = this.own(new Tree({ toolkit, report }));
    this.#target = canvas && new PaintTarget(toolkit, canvas);
    this.#target?.configure(this.size, 1);
    this.#watch(this.layer, this);
    this.own(toolkit.styles.onChange(() => this.#setTooltip(undefined)));
    this.own(() => {
      this.#showing.dispose();
      this.#tooltip?.dispose();
    });
  }

  get shown(): Tree | undefined {
    return this.#shown;
  }

  /** In design pixels: the size of every root. */
  get size(): Size {
    return { w: this.layer.root.w, h: this.layer.root.h };
  }

  /** Device pixels to a design pixel: the pixel ratio times the interface scale. */
  get scale(): number {
    return this.#scale;
  }

  /** A CSS cursor, as of the last `draw`. */
  get cursor(): string {
    return this.forcedCursor ?? this.#cursor;
  }

  /** Where the pointer last was, and the modifiers that are held now. */
  get pointer(): PointerInput {
    return this.#lastInput;
  }

  /** The tooltip that shows, as of the last `draw`. */
  get tooltip(): Widget | undefined {
    return this.#tooltip;
  }

  /** Whether `draw` has anything to do, or a widget of either tree listens for ticks. */
  get wantsFrame(): boolean {
    return this.#stale || this.#drawing.hasListeners || this.layer.wantsTicks || this.#shown?.wantsTicks === true;
  }

  /** The tree takes the screen's size, and stays its owner's to dispose. */
  show(tree: Tree | undefined): void {
    if (tree === this.#shown) return;
    this.releaseButtons();
    this.#shown?.pointer.hover(undefined);
    this.#showing.dispose();
    this.#showing = new Owner();
    this.#shown = tree;
    if (tree) this.#watch(tree, this.#showing);
    tree?.root.resize(this.size);
    this.#setTooltip(undefined);
    this.layer.root.invalidate();
  }

  resize(devicePixels: Size, scale = 1): void {
    this.#scale = scale;
    this.#target?.configure(devicePixels, scale);
    const size = { w: Math.ceil(devicePixels.w / scale), h: Math.ceil(devicePixels.h / scale) };
    this.layer.root.resize(size);
    this.#shown?.root.resize(size);
    this.#wake();
  }

  /** Runs at the start of each `draw`. Frames keep coming for as long as anything listens. */
  beforeDraw(listener: () => void): Cancel {
    this.#wake();
    return this.#drawing.event(listener);
  }

  /** The newest capture gets every motion and release, and no widget gets a press or the wheel. */
  capture(capture: Capture): Cancel {
    this.#captures = [capture, ...this.#captures];
    return () => {
      this.#captures = this.#captures.filter((other) => other !== capture);
    };
  }

  /** Updates the hover, the tooltip and the cursor, then repaints what is damaged. Gives the areas repainted. */
  draw(): readonly Rect[] {
    this.#drawing.emit();
    if (!this.#stale) return [];
    this.#hover();
    this.#stale = false;
    this.#recordAfterDraws();
    const areas = this.#target?.repair((painter) => this.paint(painter)) ?? [];
    if (this.#target?.isRepaired === false) this.#wake();
    return areas;
  }

  /** What is damaged by now may take several draws to repaint, each of them short. */
  spreadDrawing(): void {
    this.#target?.spreadRepair();
  }

  #recordAfterDraws(): void {
    const earlier = this.#afterDraws;
    this.#afterDraws = DisplayList.record(this.layer.toolkit.text, this.size, this.#scale, (painter) => {
      this.#shown?.paintAfterDraws(painter);
      this.layer.paintAfterDraws(painter);
    });
    for (const area of this.#afterDraws.differences(earlier)) this.#target?.damage.add(area);
    // It takes one more frame to wipe them.
    if (!this.#afterDraws.isEmpty) this.#wake();
  }

  /** Paints everything within the painter's clip. */
  paint(painter: Painter): void {
    if (this.#shown) painter.widget(this.#shown.root, 0, 0);
    painter.widget(this.layer.root, 0, 0);
    this.#afterDraws.replay(painter);
    if (this.#tooltip) painter.widget(this.#tooltip, this.#tooltip.x, this.#tooltip.y);
  }

  /** This and the other input methods take root coordinates, and answer whether anything took the input. */
  pointerDown(real: ButtonInput): boolean {
    this.#pointAt(real);
    if (this.#captures.length > 0) return true;
    const input = this.#through(real);
    if (this.layer.pointer.down(input)) {
      this.#pressed.set(input.button, this.layer);
      return true;
    }
    if (this.layer.pointer.offer(input, (widget) => widget.hears("up"))) this.#letThrough.add(input.button);
    // Or a field in the layer would keep every key from the tree that was just clicked.
    this.layer.root.focusOn(undefined);
    if (this.#shown) this.#pressed.set(input.button, this.#shown);
    return this.#shown?.pointer.down(input) !== undefined;
  }

  pointerUp(input: ButtonInput): boolean {
    this.#pointAt(input);
    return this.#release(input);
  }

  #release(real: ButtonInput): boolean {
    this.#wake();
    const input = this.#through(real);
    const tree = this.#pressed.get(input.button);
    this.#pressed.delete(input.button);
    const [capture] = this.#captures;
    const layerListens = this.#letThrough.delete(input.button);
    if (capture) capture.up(real);
    else if (layerListens) this.layer.pointer.up(input);
    return tree?.pointer.up(input) !== undefined || capture !== undefined;
  }

  pointerMove(input: PointerInput): void {
    this.#pointAt(input);
    const [capture] = this.#captures;
    if (capture) capture.move(input);
    else for (const tree of [this.layer, this.#shown]) tree?.pointer.move(this.#through(input));
  }

  pointerLeave(): void {
    this.#pointAt(undefined);
  }

  /** Lets go of every button where the pointer last was, as when the window loses the mouse in mid-drag. */
  releaseButtons(): void {
    const { x, y, mods } = this.#lastInput;
    for (const button of this.#pressed.keys()) this.#release({ x, y, mods, button });
  }

  wheel(real: WheelInput): boolean {
    this.#pointAt(real);
    if (this.#captures.length > 0) return true;
    const input = this.#through(real);
    return (this.layer.pointer.wheel(input) ?? this.#shown?.pointer.wheel(input)) !== undefined;
  }

  /** The layer gets focused keys, and never the hotkey pass. */
  keyDown(input: KeyInput): boolean {
    this.#lastInput = { ...this.#lastInput, mods: input.mods };
    const { keys } = this.layer.toolkit;
    const shown = this.#shown?.keyboard;
    keys.note(input, true);
    if (this.layer.keyboard.focusedDown(input)) return true;
    if (!this.textTarget && !shown?.grabs.all.length && keys.fire(input)) return true;
    return shown?.down(input) === true;
  }

  keyUp(input: KeyInput): boolean {
    this.#lastInput = { ...this.#lastInput, mods: input.mods };
    this.layer.toolkit.keys.note(input, false);
    return this.layer.keyboard.up(input) || this.#shown?.keyboard.up(input) === true;
  }

  /** Where composed and pasted text goes. */
  get textTarget(): TextTarget | undefined {
    return this.layer.keyboard.textTarget ?? this.#shown?.keyboard.textTarget;
  }

  #watch(tree: Tree, owner: Owner): void {
    owner.own(tree.root.listen("damage", (area) => this.#damage(area)));
    owner.own(tree.onFrameWanted(() => this.#wake()));
  }

  #damage({ x, y, w, h }: Rect): void {
    this.#target?.damage.add({ x, y, w, h });
    this.#wake();
  }

  #wake(): void {
    if (this.#stale) return;
    this.#stale = true;
    this.#frameWanted.emit();
  }

  #pointAt(input: PointerInput | undefined): void {
    this.#pointer = input;
    this.#lastInput = input ?? this.#lastInput;
    this.#wake();
  }

  /** A drag stays on the side of a portal where it began. */
  #through<T extends Point>(input: T): T {
    const { portals } = this.layer.toolkit;
    if (this.#pressed.size === 0) this.#portal = portals.at(input);
    const sent = this.#portal ? { ...input, ...this.#portal.inward(input) } : input;
    portals.detour = subtract(sent, input);
    return sent;
  }

  #hover(): void {
    const pointer = this.#pointer && this.#through(this.#pointer);
    const above = this.layer.pointer.hover(pointer);
    const layerAnswers = above.claimed || above.tipSource !== undefined;
    const below = this.#shown?.pointer.hover(above.claimed ? undefined : pointer);
    const hover = layerAnswers || !below ? above : below;
    this.#cursor = hover.cursor ?? "default";

    const content = this.#pressed.size > 0 ? undefined : tipContentOf(hover);
    const tree = hover.tipSource?.tree ?? this.layer;
    if (content !== this.#tooltip?.shown)
      this.#setTooltip(content === undefined ? undefined : new Tooltip(tree, content));
    const tooltip = this.#tooltip;
    if (!tooltip || !this.#pointer) return;
    if (typeof content !== "string") tooltip.fit();
    tooltip.move(tooltip.positionNear(this.#pointer, this.size));
  }

  #setTooltip(tooltip: Tooltip | undefined): void {
    this.#tooltip?.invalidate();
    this.#tooltip?.dispose();
    this.#tooltip = tooltip;
    tooltip?.fit();
    tooltip?.listen("damage", () => this.#damage(tooltip));
    tooltip?.invalidate();
  }
}
