import type { Widget } from "../../ui/index.ts";

/** Calls `changed` in each frame in which a window is open and `read` gives something new. */
export function watchWhileOpen(window: Widget, read: () => unknown, changed: () => void): void {
  let last = read();
  let stop: (() => void) | undefined;
  const follow = (): void => {
    stop?.();
    stop = window.visible ? window.listen("tick", check) : undefined;
  };
  const check = (): void => {
    const now = read();
    if (now !== last) changed();
    last = now;
  };
  window.listen("change", (change) => change === "visibility" && follow());
  follow();
}
