import type { Platform } from "../client/platform.ts";

/** How long an animation frame may be overdue before a tick is run without it. */
const OVERDUE_MILLISECONDS = 100;

/**
 * Frames follow the display. A browser stops them, and slows its timers, while the window is hidden or covered, so a
 * worker's timer then keeps the sessions ticking.
 */
export function pageFrames(): Platform["requestFrame"] {
  const alarm = new Worker(new URL("alarm.worker.js", import.meta.url));
  let waiting: Parameters<Platform["requestFrame"]>[0] | undefined;
  let overdueAt = 0;
  let alarmSet = false;
  let animationRequested = false;
  let delayTimer: ReturnType<typeof setTimeout> | undefined;

  function run(visible: boolean, due?: number): void {
    const frame = waiting;
    waiting = undefined;
    frame?.(visible, due);
  }

  function setAlarm(): void {
    if (!alarmSet) alarm.postMessage(overdueAt - performance.now());
    alarmSet = true;
  }

  function requestAnimation(): void {
    if (animationRequested) return;
    animationRequested = true;
    requestAnimationFrame((due) => {
      animationRequested = false;
      run(true, due);
    });
  }

  alarm.addEventListener("message", () => {
    alarmSet = false;
    if (waiting && performance.now() >= overdueAt - 1) run(false);
    if (waiting) setAlarm();
  });

  return (frame, delay) => {
    waiting = frame;
    overdueAt = performance.now() + delay + OVERDUE_MILLISECONDS;
    setAlarm();
    clearTimeout(delayTimer);
    if (delay < 1) requestAnimation();
    else delayTimer = setTimeout(requestAnimation, delay);
  };
}
