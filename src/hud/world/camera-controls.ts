import { type ButtonInput, Mod, trackDrag, type Widget } from "../../ui/index.ts";
import { bindClientKey, type KeyId } from "../options/keys.ts";
import type { Settings } from "../options/settings.ts";
import type { WorldView } from "./views.ts";

const RADIANS_PER_PIXEL = 0.008;

/** Binds the keys of the camera and of the tile grid, which work whenever no field has the keyboard. */
export function bindCameraKeys(widget: Widget, view: () => WorldView | undefined, { showGrid }: Settings): void {
  const bind = (id: KeyId, action: (view: WorldView) => void): void => {
    bindClientKey(widget, id, () => {
      const shown = view();
      if (shown) action(shown);
    });
  };
  bind("cam-left", (shown) => shown.step(-1));
  bind("cam-right", (shown) => shown.step(1));
  bind("cam-in", (shown) => shown.zoom(-1));
  bind("cam-out", (shown) => shown.zoom(1));
  bind("cam-reset", (shown) => shown.resetCamera());
  bindClientKey(widget, "grid", () => {
    showGrid.value = !showGrid.value;
  });
}

/** Swings the camera with the pointer until the button comes up. The `rts` camera pans, unless Ctrl is down. */
export function dragCamera(widget: Widget, press: ButtonInput, view: WorldView, settings: Settings): void {
  const rate = ({ value: inverted }: Settings["invertVertical"]): number =>
    (inverted ? -RADIANS_PER_PIXEL : RADIANS_PER_PIXEL) * settings.cameraSpeed.value;
  const pans = settings.mode.value === "rts" && !(press.mods & Mod.ctrl);
  let last = { x: press.x, y: press.y };
  trackDrag(widget, press, {
    move({ x, y }) {
      if (pans) view.pan({ x: x - last.x, y: y - last.y });
      else view.turn((x - last.x) * rate(settings.invertHorizontal), (y - last.y) * rate(settings.invertVertical));
      last = { x, y };
    },
    end: () => view.settle(),
  });
}
