import { Emitter } from "../../../base/emitter.ts";
import { add, subtract } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { leastHeightOf } from "../build/controls.ts";
import { isStack } from "../build/surfaces.ts";
import { claimOn, findClaim, ledgerOf } from "../widget/claims.ts";
import { isRegion, refuse } from "../widget/reach.ts";
import { place, resize } from "./geometry.ts";

export type Gesture = "drag" | "resize";

/** What the addons that armed one widget share. */
class Gestures {
  readonly ended = new Emitter<Gesture>();
  /** Two addons may have armed the same handle, and one press makes one gesture. */
  running = false;
}

function gesturesOf(scope: Scope, widget: ui.Widget): Gestures {
  const ledger = ledgerOf<Gestures>(scope, Gestures);
  const gestures = ledger.get(widget) ?? new Gestures();
  ledger.set(widget, gestures);
  return gestures;
}

/** Once for each gesture that moved: by any addon's handle, or by a window's own title and grip. */
export function onGesture(scope: Scope, widget: ui.Widget, gesture: Gesture, listener: () => void): Cancel {
  const stop = gesturesOf(scope, widget).ended.event((ended) => ended === gesture && listener());
  const stopFrame =
    widget instanceof ui.Window && (gesture === "drag" ? widget.dragged : widget.stretched).on(listener);
  return () => {
    stop();
    if (stopFrame) stopFrame();
  };
}

/** What the player does with the frame of an addon's window counts as that addon's own write. */
export function followGestures(scope: Scope, window: ui.Window): void {
  window.dragged.on((at) => place(scope, window, at));
  window.stretched.on((size) => resize(scope, window, size));
}

interface Arming {
  readonly handle: ui.Widget;
  readonly dispose: Cancel;
}

export function armedHandle(scope: Scope, widget: ui.Widget | undefined, gesture: Gesture): ui.Widget | undefined {
  return findClaim(scope, widget)?.get<Arming>(gesture)?.handle;
}

/** Without a handle, disarms. */
export function arm(scope: Scope, widget: ui.Widget, gesture: Gesture, handle: ui.Widget | undefined): void {
  if (!handle) {
    findClaim(scope, widget)?.release(gesture);
    return;
  }
  const verb = gesture === "drag" ? "draggable" : "resizable";
  if (!widget.parent) refuse(verb, "the top of a tree is the screen");
  if (gesture === "resize" && isRegion(widget)) refuse(verb, "a region has the size of what it stands for");
  if (gesture === "drag" && isStack(widget.parent)) refuse(verb, "a column or a row places its children");
  if (gesture === "drag" && handle === widget && widget instanceof ui.Window)
    refuse(verb, "its title drags it already");
  const claim = claimOn(scope, widget);
  let stopGesture: Cancel | undefined;
  const stops = [
    handle.listen("down", (press) => {
      if (press.button !== ui.MouseButton.left) return false;
      if (!gesturesOf(scope, widget).running) stopGesture = begin(scope, widget, gesture, handle, press);
      return true;
    }),
    handle.listen("change", (change) => change === "disposed" && claim.release(gesture)),
  ];
  claim.hold<Arming>(gesture, {
    handle,
    dispose() {
      for (const stop of [...stops, stopGesture]) stop?.();
    },
  });
}

function begin(scope: Scope, widget: ui.Widget, gesture: Gesture, handle: ui.Widget, press: ui.ButtonInput): Cancel {
  const gestures = gesturesOf(scope, widget);
  const { pointer } = handle.tree;
  const from = pointer.position;
  const [corner, { w, h }] = [{ x: widget.x, y: widget.y }, widget.contentSize];
  const least = leastHeightOf(widget) ?? 1;
  let moved = false;
  gestures.running = true;
  return ui.trackDrag(handle, press, {
    move() {
      const step = subtract(pointer.position, from);
      moved ||= step.x !== 0 || step.y !== 0;
      if (!moved) return;
      if (gesture === "resize") {
        resize(scope, widget, { w: Math.max(1, Math.round(w + step.x)), h: Math.max(least, Math.round(h + step.y)) });
      } else {
        place(scope, widget, widget.withinReach(add(corner, step)));
      }
    },
    release: () => void (moved && gestures.ended.emit(gesture)),
    end() {
      gestures.running = false;
    },
  });
}
