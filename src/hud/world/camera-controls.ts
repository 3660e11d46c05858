import { type ButtonInput, trackDrag, type Widget } from "../../ui/index.ts";
import type { WorldView } from "./views.ts";

const RADIANS_PER_PIXEL = 0.008;
const RADIANS_PER_PRESS = Math.PI / 16;

/** Binds the camera's keys, which work whenever no field has the keyboard. */
export function bindCameraKeys(widget: Widget, view: () => WorldView | undefined): void {
  const bind = (id: string, key: string, action: (view: WorldView) => void): void => {
    widget.bindKey(widget.tree.toolkit.keys.define(id, key), () => {
      const shown = view();
      if (shown) action(shown);
    });
  };
  bind("cam-left", "ArrowLeft", (shown) => shown.turn(-RADIANS_PER_PRESS, 0));
  bind("cam-right", "ArrowRight", (shown) => shown.turn(RADIANS_PER_PRESS, 0));
  bind("cam-in", "ArrowUp", (shown) => shown.zoom(-1));
  bind("cam-out", "ArrowDown", (shown) => shown.zoom(1));
  bind("cam-reset", "Home", (shown) => shown.resetCamera());
}

/** Swings the camera with the pointer until the button comes up. */
export function dragCamera(widget: Widget, press: ButtonInput, view: WorldView): void {
  let last = { x: press.x, y: press.y };
  trackDrag(widget, press, {
    move({ x, y }) {
      view.turn((x - last.x) * RADIANS_PER_PIXEL, (y - last.y) * RADIANS_PER_PIXEL);
      last = { x, y };
    },
  });
}
