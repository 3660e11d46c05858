import type { ButtonInput, PointerInput } from "../../ui/input/events.ts";
import type { Screen } from "../../ui/screen/screen.ts";
import { modsOf } from "./modifiers.ts";

/** What one notch of a mouse wheel scrolls in each `deltaMode`: pixels, lines, pages. */
const DELTA_PER_NOTCH = [100, 3, 1];

/** Feeds the mouse to a screen until `signal` aborts. `afterInput` runs after each press and release. */
export function connectPointer(
  canvas: HTMLCanvasElement,
  screen: Screen,
  signal: AbortSignal,
  afterInput: () => void,
): void {
  const pointOf = (event: MouseEvent): PointerInput => {
    const box = canvas.getBoundingClientRect();
    const perCssPixel = canvas.width / box.width / screen.scale;
    const along = (offset: number): number => Math.floor(offset * perCssPixel);
    return { x: along(event.clientX - box.left), y: along(event.clientY - box.top), mods: modsOf(event) };
  };
  const buttonOf = (event: MouseEvent): ButtonInput => ({
    ...pointOf(event),
    button: event.button + 1,
    clicks: event.detail,
  });
  const options = { signal };

  // Mouse events, not pointer events: those leave out a second button that goes down while the first is held.
  canvas.addEventListener(
    "mousedown",
    (event) => {
      event.preventDefault();
      screen.pointerDown(buttonOf(event));
      afterInput();
    },
    options,
  );
  window.addEventListener(
    "mouseup",
    (event) => {
      // A mouse's side buttons would otherwise leave the page.
      if (event.target === canvas) event.preventDefault();
      screen.pointerUp(buttonOf(event));
      afterInput();
    },
    options,
  );
  window.addEventListener("mousemove", (event) => screen.pointerMove(pointOf(event)), options);
  canvas.addEventListener("mouseleave", () => screen.pointerLeave(), options);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  window.addEventListener("blur", () => screen.releaseButtons(), options);
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // Browsers turn the wheel sideways while Shift is held, and the game uses Shift with the wheel.
      const delta = event.deltaY || (event.shiftKey ? event.deltaX : 0);
      if (delta !== 0) screen.wheel({ ...pointOf(event), notches: delta / (DELTA_PER_NOTCH[event.deltaMode] ?? 1) });
    },
    { signal, passive: false },
  );
}
