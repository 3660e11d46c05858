import { clamp, contains, type Point } from "../../base/geometry.ts";
import { Band } from "../tree/bands.ts";
import type { Widget } from "../tree/widget.ts";
import { isPlainKey } from "./events.ts";

export interface PopupOptions {
  /** A modal popup gets the pointer and the keys first, and Escape or a press outside dismisses it. Default: true. */
  readonly modal?: boolean;
  /** Default: disposes the popup. */
  readonly dismiss?: () => void;
}

/** Shows `popup` over every window, at a point in root coordinates or as near to it as keeps it on screen. */
export function openPopup<T extends Widget>(popup: T, at: Point, options: PopupOptions = {}): T {
  const { root, toolkit } = popup.tree;
  const { x, y } = toolkit.portals.toScreen(at);
  const { modal = true, dismiss = () => popup.dispose() } = options;
  popup.band = Band.popup;
  root.add(popup, { x: clamp(x, 0, root.w - popup.w), y: clamp(y, 0, root.h - popup.h) });
  if (!modal) return popup;

  const dismissIf = (condition: boolean): boolean => {
    if (condition) dismiss();
    return condition;
  };
  const listeners = [
    popup.listen("down", (input) => dismissIf(!contains({ x: 0, y: 0, w: popup.w, h: popup.h }, input))),
    popup.listen("key", (input) => dismissIf(isPlainKey(input, "Escape"))),
  ];
  popup.grabKeys();
  popup.tree.pointer.grabs.start(popup, () => {
    for (const stop of listeners) stop();
  });
  return popup;
}
