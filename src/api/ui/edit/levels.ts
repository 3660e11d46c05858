import type { Cancel } from "../../../base/owner.ts";
import type * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { claimOn, findClaim, ledgerOf } from "../widget/claims.ts";

/** One property of a widget that addons can lay their own values over. */
export interface Aspect<T> {
  read(widget: ui.Widget): T;
  write(widget: ui.Widget, value: T): void;
  /** Default: `write`. */
  restore?(widget: ui.Widget, stock: T): void;
  /** The change by which the client writes it. That becomes the value to give back, and the level goes on again. */
  readonly overwrittenBy?: ui.WidgetChange;
  /** Other changes after which the level has to be written again. */
  readonly disturbedBy?: readonly ui.WidgetChange[];
  /** The property of a sheet's rules that a level outranks. */
  readonly outranks?: "position" | "size";
}

/** The values that callers have laid over one aspect of one widget. The last one written shows. */
class Levels<T> {
  readonly values = new Map<Scope, T>();
  readonly #stopListening: Cancel;
  #stock: T;
  /** What the aspect read after the last write, as JSON. */
  #landed = "";
  #writing = false;

  constructor(
    private readonly widget: ui.Widget,
    private readonly aspect: Aspect<T>,
  ) {
    this.#outrank(true);
    this.#stock = aspect.read(widget);
    this.#stopListening = widget.listen("change", (change) => this.#follow(change));
  }

  apply(): void {
    const { widget, aspect } = this;
    if (widget.disposed) return;
    this.#writing = true;
    try {
      aspect.write(widget, [...this.values.values()].at(-1)!);
    } finally {
      this.#writing = false;
    }
    this.#landed = JSON.stringify(aspect.read(widget));
  }

  giveBack(): void {
    const { widget, aspect } = this;
    this.#stopListening();
    if (widget.disposed) return;
    (aspect.restore ?? aspect.write)(widget, this.#stock);
    this.#outrank(false);
  }

  #follow(change: ui.WidgetChange): void {
    const { widget, aspect } = this;
    if (this.#writing) return;
    if (change === aspect.overwrittenBy) {
      const now = aspect.read(widget);
      if (JSON.stringify(now) === this.#landed) return;
      const byPlayer = aspect.outranks !== undefined && isHeldByItsFrame(widget);
      if (!(byPlayer && widget.addon)) this.#stock = now;
      if (byPlayer) for (const scope of this.values.keys()) this.values.set(scope, now);
      this.apply();
    } else if (aspect.disturbedBy?.includes(change)) {
      this.apply();
    }
  }

  #outrank(outranked: boolean): void {
    const { widget, aspect } = this;
    if (aspect.outranks) widget.tree.toolkit.styles.outrank(widget, aspect.outranks, outranked);
  }
}

/** The player is dragging a window by its title or its grip. */
function isHeldByItsFrame(widget: ui.Widget): boolean {
  return widget.tree.pointer.grabs.all.some(({ owner }) => owner.parent === widget && owner.type === "DefaultDeco");
}

/** `undefined` drops the caller's level. */
export function setLevel<T>(scope: Scope, widget: ui.Widget, aspect: Aspect<T>, value: T | undefined): void {
  if (value === undefined) {
    findClaim(scope, widget)?.release(aspect);
    return;
  }
  const ledger = ledgerOf<Levels<T>>(scope, aspect);
  const levels = ledger.get(widget) ?? new Levels(widget, aspect);
  ledger.set(widget, levels);
  if (!levels.values.delete(scope)) {
    claimOn(scope, widget).hold(aspect, () => {
      levels.values.delete(scope);
      if (levels.values.size > 0) return levels.apply();
      ledger.delete(widget);
      levels.giveBack();
    });
  }
  levels.values.set(scope, value);
  levels.apply();
}

export function levelOf<T>(scope: Scope, widget: ui.Widget, aspect: Aspect<T>): T | undefined {
  return ledgerOf<Levels<T>>(scope, aspect).get(widget)?.values.get(scope);
}
