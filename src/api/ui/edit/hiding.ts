import type { Cancel, Disposable } from "../../../base/owner.ts";
import * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { builtBy } from "../build/built.ts";
import { claimOn, findClaim, ledgerOf } from "../widget/claims.ts";
import { refuse } from "../widget/reach.ts";

/** Keeps a borrowed widget hidden. Whatever would show it, such as its key, toggles the view that stands in for it. */
class Hiding implements Disposable {
  readonly #wasVisible: boolean;
  readonly #stops: Cancel[];

  constructor(
    readonly scope: Scope,
    readonly widget: ui.Widget,
    readonly view: ui.Widget | undefined,
  ) {
    this.#wasVisible = widget.visible;
    widget.visible = false;
    ledgerOf<Hiding>(scope, Hiding).set(widget, this);
    this.#stops = [widget.listen("change", (change) => change === "visibility" && this.#keepHidden())];
    if (view) {
      const end = (): void => findClaim(scope, widget)?.release(Hiding);
      this.#stops.push(view.listen("change", (change) => change === "disposing" && end()));
    }
  }

  dispose(): void {
    const { scope, widget, view } = this;
    for (const stop of this.#stops) stop();
    ledgerOf<Hiding>(scope, Hiding).delete(widget);
    // At teardown the player keeps what they were seeing.
    if (!widget.disposed) widget.visible = view ? view.visible : this.#wasVisible && !scope.disposed;
    view?.dispose();
  }

  #keepHidden(): void {
    const { widget, view } = this;
    if (!widget.visible) return;
    widget.visible = false;
    if (!view) return;
    view.visible = !view.visible;
    view.raise();
  }
}

/** Refuses if another addon holds it. */
function hidingOf(scope: Scope, widget: ui.Widget, verb: string): Hiding | undefined {
  const hiding = ledgerOf<Hiding>(scope, Hiding).get(widget);
  if (hiding && hiding.scope !== scope) refuse(verb, `${hiding.scope.caller.name} has hidden this ${widget.type}`);
  return hiding;
}

export function setVisible(scope: Scope, widget: ui.Widget, visible: boolean): void {
  if (builtBy(scope, widget)) {
    if (visible === widget.visible) return;
    widget.visible = visible;
    if (visible && widget instanceof ui.Window) widget.focus();
    return;
  }
  if (!widget.parent) refuse("visible", "the top of a tree is always drawn");
  if (widget.type === "FlowerMenu") refuse("visible", "a radial menu is hidden through its session's flowermenu");
  const hiding = hidingOf(scope, widget, "visible");
  if (visible) {
    findClaim(scope, widget)?.release(Hiding);
    widget.visible = true;
  } else if (!hiding) {
    claimOn(scope, widget).hold(Hiding, new Hiding(scope, widget, undefined));
  }
}

export function replace(scope: Scope, widget: ui.Widget, view: ui.Widget | undefined): void {
  const window = widget.closest(ui.Window);
  if (!view) {
    if (replacementOf(scope, widget)) findClaim(scope, window)?.release(Hiding);
    return;
  }
  if (!builtBy(scope, view)?.canvas) refuse("replace", "the view has to be a window or a surface of your own");
  if (!window) refuse("replace", `this ${widget.type} is in no window`);
  if (builtBy(scope, window)) refuse("replace", "that window is your own, so change it or destroy it");
  if (hidingOf(scope, window, "replace")?.view === view) return;
  const claim = claimOn(scope, window);
  claim.release(Hiding);
  claim.hold(Hiding, new Hiding(scope, window, view));
}

export function replacementOf(scope: Scope, widget: ui.Widget | undefined): ui.Widget | undefined {
  return findClaim(scope, widget?.closest(ui.Window))?.get<Hiding>(Hiding)?.view;
}

/** Releases all that is held on a widget but a replacement. */
export function releaseAllButReplacement(scope: Scope, widget: ui.Widget): void {
  const claim = findClaim(scope, widget);
  claim?.releaseAll(claim.get<Hiding>(Hiding)?.view && Hiding);
}
