import type { Rgba } from "../../../base/color.ts";
import { ORIGIN, type Point } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import type * as ui from "../../../ui/index.ts";
import { between, type Check, callback, check, either, handleOf, number, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle, LiveHandle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { type Color, color, snapshot, toRgba } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { type Font, fontHandle } from "../../data/index.ts";
import { claimOn, findClaim } from "../widget/claims.ts";
import type { Graphics } from "./graphics.ts";
import { type Painting, paintWith } from "./painting.ts";
import { drawnText, TextCache, WHITE } from "./text-cache.ts";

/** Each one is visited whenever its widget is redrawn. Keys made from data would otherwise pile up. */
const MAX_OVERLAYS = 1024;

export type OverlayPainter = (g: Graphics, width: number, height: number) => void;

interface Label {
  text?: string;
  anchor: Point;
  offset: Point;
  color?: Rgba;
  background?: Rgba;
  font?: Font;
}

export interface OverlayInfo {
  readonly key: string;
  readonly exists: boolean;
  readonly drawn: boolean;
  readonly kind?: "draw" | "text";
  readonly text?: string;
}

/** A painter or a label over a widget or the screen. It takes no input. A new one shows nothing. */
export class Overlay extends Handle {
  readonly #key: string;
  readonly #label: Label = { anchor: ORIGIN, offset: ORIGIN };
  #widget: ui.Widget | undefined;
  #painter: OverlayPainter | undefined;
  #painting: Painting | undefined;
  #stopShowing: Cancel | undefined;

  constructor(scope: Scope, key: string, widget: ui.Widget) {
    super(scope);
    this.#key = key;
    this.#widget = widget;
    this.#stopShowing = widget.listen("overlay", (painter) => this.#paint(painter, widget));
  }

  static end(overlay: Overlay): void {
    overlay.#stopShowing?.();
    overlay.#painting?.dispose();
    overlay.#widget = undefined;
    overlay.#painting = undefined;
    overlay.#stopShowing = undefined;
  }

  protected override get identity(): string {
    return JSON.stringify(this.#key);
  }

  /** What it was added under. */
  key(): string {
    return this.#key;
  }

  /** False once it has been removed or replaced, or its widget has gone. */
  exists(): boolean {
    return this.#widget !== undefined;
  }

  /** Whether it is a painter or a label. It cannot be both. */
  kind(): "draw" | "text" | undefined {
    return this.#painter ? "draw" : this.#label.text === undefined ? undefined : "text";
  }

  /** A snapshot. */
  info(): OverlayInfo {
    const kind = this.kind();
    return snapshot({ key: this.#key, exists: this.exists(), drawn: kind !== undefined, kind, text: this.#label.text });
  }

  /** The function that paints it in every frame. It gets `g`, and the width and height of what it covers. */
  get draw() {
    return this.property(
      () => this.#painter,
      (painter: OverlayPainter) => {
        if (this.kind() === "text") throw new ApiError("Overlay.draw: this one is a label, made by text.");
        const { scope } = this;
        const widget = this.#widget;
        this.#painter = painter;
        this.#painting ??=
          widget &&
          paintWith(
            scope,
            widget,
            (graphics) => scope.run("draw", this.#painter!, graphics, widget.w, widget.h),
            () => ({ look: scope.client.screen.layer.root.look() }),
          );
      },
    );
  }

  /** Makes it a label, which costs your addon nothing while it stands. */
  get text() {
    return this.property(
      () => this.#label.text,
      (line: string) => {
        if (this.#painter) throw new ApiError("Overlay.text: this one is a painter, made by draw.");
        if (line !== this.#label.text) this.#relabel({ text: line });
      },
    );
  }

  /** The share, from 0 to 1 each way, of both the widget and the label at which the two meet. */
  get anchor() {
    return this.property(
      () => ({ ...this.#label.anchor }),
      (x: number, y: number) => this.#relabel({ anchor: { x, y } }),
    );
  }

  /** Pixels added to the label's anchored place. */
  get offset() {
    return this.property(
      () => ({ ...this.#label.offset }),
      (x: number, y: number) => this.#relabel({ offset: { x, y } }),
    );
  }

  /** The label's colour. Unset, it is white. */
  get color() {
    return this.property(
      () => this.#label.color && { ...this.#label.color },
      (value: Color) => this.#relabel({ color: toRgba(value) }),
    );
  }

  /** The colour behind the label. */
  get background() {
    return this.property(
      () => this.#label.background && { ...this.#label.background },
      (value: Color) => this.#relabel({ background: toRgba(value) }),
    );
  }

  /** The label's font. */
  get font() {
    return this.property(
      () => this.#label.font,
      (font: Font) => this.#relabel({ font }),
    );
  }

  #relabel(change: Partial<Label>): void {
    Object.assign(this.#label, change);
    this.#widget?.invalidate();
  }

  #paint(painter: ui.Painter, { w, h }: ui.Widget): void {
    this.#painting?.replay(painter);
    const { text, anchor, offset, color = WHITE, background, font } = this.#label;
    if (!text) return;
    const laid = this.scope.single(TextCache).layOut(text, this.scope.client.screen.layer.root.look(), font, undefined);
    const x = Math.round((w - laid.w) * anchor.x + offset.x);
    const y = Math.round((h - laid.h) * anchor.y + offset.y);
    if (background) painter.fill(x, y, laid.w, laid.h, background);
    laid.paint(painter, x, y, color);
  }
}

const line: Check<string> = check(
  drawnText.expected,
  (value, language) => typeof value === "string" && drawnText.accepts(value, language),
);

declareVerbs(Overlay, "Overlay", {
  draw: { args: [["painter", callback<OverlayPainter>()]] },
  text: { args: [["text", line]] },
  anchor: {
    args: [
      ["ax", between(0, 1)],
      ["ay", between(0, 1)],
    ],
  },
  offset: {
    args: [
      ["x", number],
      ["y", number],
    ],
  },
  color: { args: [["color", color]] },
  background: { args: [["color", color]] },
  font: { args: [["font", fontHandle]] },
});

/** One caller's overlays on one widget, in the order that they paint. */
class Stack extends Map<string, Overlay> {
  remove(key: string): void {
    const overlay = this.get(key);
    if (overlay) Overlay.end(overlay);
    this.delete(key);
  }

  dispose(): void {
    for (const key of this.keys()) this.remove(key);
  }
}

/** Your overlays on one thing, in the order that they paint. A string filter matches a part of the key. */
export class Overlays extends Collection<Overlay> {
  readonly #widget: () => ui.Widget | undefined;

  constructor(scope: Scope, widget: () => ui.Widget | undefined) {
    super(
      scope,
      () => [...(this.#stack?.values() ?? [])],
      (overlay) => overlay.key(),
    );
    this.#widget = widget;
  }

  /** A new overlay on top of the others. It replaces any that has the key. */
  add(key: string): Overlay {
    const widget = this.#widget();
    if (!widget) throw new ApiError("Overlays.add: the widget has left its tree.");
    const stack = this.#stack ?? claimOn(this.scope, widget).hold(Stack, new Stack());
    stack.remove(key);
    if (stack.size >= MAX_OVERLAYS) throw new ApiError(`Overlays.add: one thing takes at most ${MAX_OVERLAYS}.`);
    const overlay = new Overlay(this.scope, key, widget);
    stack.set(key, overlay);
    return overlay;
  }

  /** The one that has the key. */
  get(key: string): Overlay | undefined {
    return this.#stack?.get(key);
  }

  /** Ends one. A key that names nothing does nothing. */
  remove(overlay: string | Overlay): this {
    const key = typeof overlay === "string" ? overlay : overlay.key();
    if (typeof overlay === "string" || this.get(key) === overlay) this.#stack?.remove(key);
    return this;
  }

  get #stack(): Stack | undefined {
    return findClaim(this.scope, this.#widget())?.get<Stack>(Stack);
  }
}

declareVerbs(Overlays, "Overlays", {
  add: { args: [["key", text]] },
  get: { args: [["key", text]] },
  remove: { args: [["overlay", either(text, handleOf(Overlay, "an Overlay"))]] },
});

export function overlaysOn(scope: Scope, widget: LiveHandle<ui.Widget>): Overlays {
  return new Overlays(scope, () => LiveHandle.subjectOf(widget));
}
