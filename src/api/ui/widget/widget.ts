import type { Point, Size } from "../../../base/geometry.ts";
import type * as ui from "../../../ui/index.ts";
import { nilable, opaque, text } from "../../core/checks.ts";
import { ON, type Source, type Sub, subscribe } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { type Font, fontHandle } from "../../data/index.ts";
import { toWire } from "../../events/wire.ts";
import { SessionScope } from "../../game/session-scope.ts";
import { builtBy, requireBuilt } from "../build/built.ts";
import { type Overlays, overlaysOn } from "../draw/overlays.ts";
import { revert } from "../edit/parents.ts";
import { eventSources, type Fire, type WidgetEvents } from "../events/sources.ts";
import { type Properties, properties } from "../style/properties.ts";
import type { Rule } from "../style/rule.ts";
import { resolvedStyle, ruleOn, setStock, stockOf } from "../style/widget-styles.ts";
import { claimOn } from "./claims.ts";
import { ContentVerbs } from "./content-verbs.ts";
import { mayReach, refuse, sessionOf } from "./reach.ts";

export interface WidgetInfo {
  readonly type: string;
  readonly role?: string;
  readonly res?: string;
  readonly id?: number;
  readonly pos: Point;
  readonly size: Size;
  readonly visible: boolean;
  readonly enabled: boolean;
  readonly text?: string;
  readonly owned: boolean;
  readonly addon?: string;
}

/** Any piece of the interface: the client's, another addon's or your own. All lengths are design pixels. */
export class Widget extends ContentVerbs {
  /** `undefined` for a widget that the caller may not reach. */
  static of(scope: Scope, widget: ui.Widget | undefined): Widget | undefined {
    return widget && mayReach(scope, widget)
      ? scope.intern(Widget, widget, () => new Widget(scope, widget))
      : undefined;
  }

  /** A snapshot, or `nil` once it is gone. */
  info(): WidgetInfo | undefined {
    const widget = this.subject;
    if (!widget) return undefined;
    const { type, role, resourceName: res, visible, enabled, text, addon } = widget;
    // A plain size, which does not raise for `x`: addons that print any snapshot probe its tables for that.
    const [id, pos, size, owned] = [this.id(), this.position()!, { ...this.size()! }, this.owned()];
    return snapshot({ type, role, res, id, pos, size, visible, enabled, text, owned, addon });
  }

  /** Listens until the widget goes. A key that this widget does not have raises, and lists those that it has. */
  on<Key extends keyof WidgetEvents>(key: Key, handler: WidgetEvents[Key]): Sub {
    const { scope } = this;
    const widget = this.subject ?? refuse("on", "the widget has left its tree");
    const claim = claimOn(scope, widget);
    const slot = Symbol(key);
    const sources: Record<string, Source<Fire>> = {};
    for (const [name, source] of Object.entries(eventSources(scope, widget))) {
      sources[name] = (fire) => {
        const cancel = source(fire);
        return () => {
          cancel();
          claim.release(slot);
        };
      };
    }
    const category = key === "Draw" || key === "Cell" ? "draw" : "widgets";
    const sub = subscribe<Record<string, Fire>>(scope, `Widget.on (${widget.type})`, sources, key, handler, category);
    claim.hold(slot, () => void sub.off());
    // A handler may run before `on` returns, and destroy the widget.
    if (widget.disposed) sub.off();
    return sub;
  }

  /** The keys that `on` takes for this widget. */
  events(): string[] {
    return this.subject ? Object.keys(eventSources(this.scope, this.subject)) : [];
  }

  /** Sends the server a message from a widget that the server made. A table with `x` and `y` is a coordinate. */
  send(message: string, ...values: unknown[]): this {
    const widget = this.subject ?? refuse("send", "the widget has left its tree");
    if (this.id() === undefined) refuse("send", `the server does not know this ${widget.type}`);
    widget.send(message, ...toWire(SessionScope.of(this.scope, sessionOf(this.scope, widget)!), values));
    return this;
  }

  /** The font of a surface's `g:text`, where a call names none. */
  get font() {
    return this.property(
      () => builtBy(this.scope, this.subject)?.font,
      (font: Font) => {
        const built = this.subject && requireBuilt(this.scope, this.subject, "font");
        if (built && !built.canvas) refuse("font", "a control takes its font from a rule: see Widget.rule");
        if (built) built.font = font;
      },
    );
  }

  /** The look of a widget of your own where no rule says otherwise. An empty table drops it. */
  get stock() {
    return this.property(
      () => stockOf(this.scope, this.subject),
      (look: Properties) => {
        if (this.subject) setStock(requireBuilt(this.scope, this.subject, "stock"), look);
      },
    );
  }

  /** Your rule for this widget and all in it. It is stronger than any sheet. */
  rule(): Rule {
    return ruleOn(this.scope, this);
  }

  /** What its stock and the rules that name it come to, or `nil` if there are none. */
  style(): Properties | undefined {
    return this.subject && resolvedStyle(this.scope, this.subject);
  }

  /** What you paint over it, clipped to its box. */
  overlay(): Overlays {
    return overlaysOn(this.scope, this);
  }

  /** Gives back all that you hold on it and on all in it, and destroys what you built into it. */
  revert(): this {
    if (this.subject) revert(this.scope, this.subject);
    return this;
  }

  /** Removes a widget of your own, with all in it. */
  destroy(): this {
    const built = this.subject && requireBuilt(this.scope, this.subject, "destroy");
    if (built?.isPart) refuse("destroy", "it is a part of another widget, and goes with that one");
    built?.widget.dispose();
    return this;
  }
}

declareVerbs(Widget, "Widget", {
  on: ON,
  send: { permission: "widget.send", args: [["message", text]], rest: ["values", nilable(opaque)] },
  font: { args: [["font", fontHandle]] },
  stock: { args: [["properties", properties]] },
});
