import { Emitter } from "../../../base/emitter.ts";
import type * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import type { Font } from "../../data/index.ts";
import type { Declaration } from "../style/declaration.ts";
import { refuse } from "../widget/reach.ts";
import type { Face } from "./faces.ts";

/** Distinct from the claims on a widget, which `revert` gives up. It lasts until the widget or its addon ends. */
export class Built {
  /** True until the step after it was built. Some setters work only so long. */
  pending = true;
  /** A part of another widget, which it is destroyed with. */
  isPart = false;
  /** Where `Draw` paints. Only a surface has one. */
  canvas: ui.Widget | undefined;
  font: Font | undefined;
  stock: Declaration | undefined;
  /** The caller's own values, as they were written. */
  rows: object | undefined;
  columns: object | undefined;
  source: Face | undefined;
  faces: Readonly<Record<string, Face>> | undefined;
  /** Fires when the player changes a control, before any `Changed` handler. */
  readonly edited = new Emitter();

  constructor(
    readonly scope: Scope,
    readonly widget: ui.Widget,
  ) {
    const { widgets } = scope.single(Workshop);
    widget.addon = scope.caller.name;
    widgets.set(widget, this);
    widget.own(
      scope.own(() => {
        widgets.delete(widget);
        this.stock?.dispose();
        widget.dispose();
      }),
    );
  }

  requirePending(verb: string): void {
    if (!this.pending) refuse(verb, "it can only be written while the widget is being built, before the next step");
  }
}

class Workshop {
  readonly widgets = new Map<ui.Widget, Built>();
}

export function builtBy(scope: Scope, widget: ui.Widget | undefined): Built | undefined {
  return widget && scope.single(Workshop).widgets.get(widget);
}

export function requireBuilt(scope: Scope, widget: ui.Widget, verb: string): Built {
  return builtBy(scope, widget) ?? refuse(verb, `this ${widget.type} is borrowed, and only its builder may do that`);
}
