import { contains, type Point, type Rect, type Size } from "../../base/geometry.ts";
import { Picture } from "../paint/picture.ts";
import type { Widget } from "../tree/widget.ts";
import { onlyOne } from "./locator.ts";
import type { Role } from "./roles.ts";
import { Selector } from "./selector.ts";

/** What a widget is at one moment. A field that does not apply is `undefined`. */
export interface WidgetInfo {
  readonly type: string;
  readonly role: Role | undefined;
  readonly serverId: number | undefined;
  readonly name: string | undefined;
  readonly resourceName: string | undefined;
  /** The name of the picture that it shows. */
  readonly pictureName: string | undefined;
  /** A window's is its title. */
  readonly text: string | undefined;
  /** A control's value. A password has none. */
  readonly value: unknown;
  readonly tooltip: string | undefined;
  /** In its parent. */
  readonly position: Point;
  readonly size: Size;
  readonly rootBox: Rect;
  readonly band: number;
  readonly visible: boolean;
  readonly enabled: boolean;
  readonly focused: boolean;
}

/**
 * The read-only handle to a widget. It is the same object each time, does not keep its widget alive, and answers
 * `undefined` or nothing once the widget is gone.
 */
export class WidgetView {
  readonly #reference: WeakRef<Widget>;

  private constructor(widget: Widget) {
    this.#reference = new WeakRef(widget);
  }

  static of(widget: Widget): WidgetView {
    const { views } = widget.tree.toolkit;
    const view = views.get(widget) ?? new WidgetView(widget);
    views.set(widget, view);
    return view;
  }

  get exists(): boolean {
    return this.#widget !== undefined;
  }

  get info(): WidgetInfo | undefined {
    const widget = this.#widget;
    if (!widget) return undefined;
    const { type, role, serverId, name, resourceName, text, tooltip, x, y, w, h, rootBox, band, visible, enabled } =
      widget;
    return {
      type,
      role,
      serverId,
      name,
      resourceName,
      pictureName: "picture" in widget && widget.picture instanceof Picture ? widget.picture.name : undefined,
      text,
      value: "value" in widget && !widget.textTarget?.secret ? widget.value : undefined,
      tooltip: typeof tooltip !== "object" ? tooltip : "markup" in tooltip ? tooltip.markup : tooltip.text,
      position: { x, y },
      size: { w, h },
      rootBox,
      band,
      visible,
      enabled,
      focused: widget.hasFocus,
    };
  }

  get parent(): WidgetView | undefined {
    const parent = this.#widget?.parent;
    return parent && WidgetView.of(parent);
  }

  /** The direct children, back to front. */
  get children(): WidgetView[] {
    return this.#widget?.children.map(WidgetView.of) ?? [];
  }

  /** Everything below, or only the widgets of one public type, lazily. */
  *descendants(type?: string): Generator<WidgetView> {
    for (const widget of this.#widget?.descendants() ?? [])
      if (!type || widget.type === type) yield WidgetView.of(widget);
  }

  /** Depth first, from this widget. A visit that returns `false` skips that widget's children. */
  walk(visit: (view: WidgetView, depth: number) => unknown, depth = 0): void {
    if (this.exists && visit(this, depth) !== false) for (const child of this.children) child.walk(visit, depth + 1);
  }

  is(selector: string): boolean {
    const parsed = new Selector(selector);
    const widget = this.#widget;
    return widget !== undefined && parsed.matches(widget);
  }

  /** In this subtree, this widget included. Throws for two or more. */
  match(selector: string): WidgetView | undefined {
    const match = onlyOne(this.#matches(selector), `"${selector}"`);
    return match && WidgetView.of(match);
  }

  matchAll(selector: string): WidgetView[] {
    return this.#matches(selector).map(WidgetView.of);
  }

  /** The deepest widget of this subtree at a point in root coordinates. */
  hit(point: Point): WidgetView | undefined {
    const widget = this.#widget;
    const found = widget && contains(widget.rootBox, point) ? widget.tree.pointer.widgetAt(point, widget) : undefined;
    return found && WidgetView.of(found);
  }

  #matches(selector: string): Widget[] {
    const parsed = new Selector(selector);
    const widget = this.#widget;
    return widget ? parsed.allIn(widget) : [];
  }

  get #widget(): Widget | undefined {
    const widget = this.#reference.deref();
    return widget?.disposed ? undefined : widget;
  }
}
