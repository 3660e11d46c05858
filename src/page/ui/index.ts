import type { Clock } from "../../base/clock.ts";
import type { Report } from "../../base/errors.ts";
import { clamp } from "../../base/geometry.ts";
import type { Profiler } from "../../base/profiler.ts";
import type { Preferences } from "../../ui/preferences.ts";
import { Screen } from "../../ui/screen/screen.ts";
import { Toolkit } from "../../ui/toolkit.ts";
import { PageClipboard } from "./clipboard.ts";
import type { PageGraphics } from "./graphics.ts";
import { KeyConnection } from "./key-input.ts";
import { connectPointer } from "./pointer-input.ts";

export { loadPageGraphics, type PageGraphics } from "./graphics.ts";

export interface PageScreenOptions {
  /** Sized by CSS. Its pixels are kept equal to the device's. */
  readonly canvas: HTMLCanvasElement;
  readonly graphics: PageGraphics;
  readonly clock: Clock;
  readonly report: Report;
  readonly preferences?: Preferences;
  readonly profiler?: Profiler;
}

/** Below the least, text cannot be read; above the most, no window fits a 4K screen. */
const INTERFACE_SCALES = { least: 0.5, most: 4 };

/** A `Screen` on a canvas element, with the mouse, keyboard, clipboard and cursor connected. */
export class PageScreen extends Screen {
  readonly toolkit: Toolkit;
  readonly #canvas: HTMLCanvasElement;
  readonly #keys: KeyConnection;
  #interfaceScale = 1;

  constructor({ canvas, graphics, clock, report, preferences, profiler }: PageScreenOptions) {
    const clipboard = new PageClipboard(report);
    const openLink = (address: string): void => void window.open(address, "_blank", "noopener,noreferrer");
    const toolkit = new Toolkit({ clock, graphics, clipboard, openLink, preferences, profiler });
    super({ toolkit, report, canvas: graphics.adopt(canvas) });
    this.toolkit = toolkit;
    this.#canvas = canvas;

    const connection = new AbortController();
    const { signal } = connection;
    this.own(() => connection.abort());
    this.#keys = new KeyConnection(canvas, this, clipboard, signal);
    connectPointer(canvas, this, signal, () => this.#keys.follow(true));

    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(canvas);
    this.own(() => observer.disconnect());
    this.#followPixelRatio(signal);
    canvas.addEventListener("contextrestored", () => this.#fit(true), { signal });
    this.#fit(true);
  }

  /** CSS pixels to a design pixel. */
  get interfaceScale(): number {
    return this.#interfaceScale;
  }

  set interfaceScale(scale: number) {
    this.#interfaceScale = clamp(scale || 1, INTERFACE_SCALES.least, INTERFACE_SCALES.most);
    this.#fit();
  }

  override draw(): ReturnType<Screen["draw"]> {
    const painted = super.draw();
    if (this.#canvas.style.cursor !== this.cursor) this.#canvas.style.cursor = this.cursor;
    if (painted.length > 0) this.#keys.follow();
    return painted;
  }

  #fit(force = false): void {
    const box = this.#canvas.getBoundingClientRect();
    const w = Math.max(1, Math.round(box.width * devicePixelRatio));
    const h = Math.max(1, Math.round(box.height * devicePixelRatio));
    const scale = devicePixelRatio * this.#interfaceScale;
    if (!force && w === this.#canvas.width && h === this.#canvas.height && scale === this.scale) return;
    this.resize({ w, h }, scale);
    // Resizing a canvas clears it, and the observer runs after this frame's drawing.
    this.draw();
  }

  /** The ratio changes without a resize when the window moves to another monitor. */
  #followPixelRatio(signal: AbortSignal): void {
    const changed = (): void => {
      this.#fit();
      this.#followPixelRatio(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true, signal });
  }
}
