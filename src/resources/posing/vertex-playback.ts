import { clamp } from "../../base/geometry.ts";
import type { VertexAnimationLayer } from "../layers/vertex-animation.ts";

/** After a longer pause, the frames that were missed are not played. */
const MAX_FRAMES_A_STEP = 256;

/** One vertex animation playing. It is `share` of the way from one frame to another. */
export class VertexPlayback {
  from = 0;
  to: number;
  /** Whether one whose frames come in order has been through all of them. */
  wrapped = false;
  /** Seconds since `from` began. */
  #along = 0;

  /** The animation has at least one frame. */
  constructor(readonly animation: VertexAnimationLayer) {
    this.to = this.#after(0);
  }

  get share(): number {
    const span = this.#span;
    return span > 0 ? clamp(this.#along / span, 0, 1) : 0;
  }

  advance(seconds: number): void {
    this.#along += seconds;
    for (let left = MAX_FRAMES_A_STEP; this.#along >= this.#span; left--) {
      this.#along = left > 0 ? this.#along - this.#span : 0;
      this.from = this.to;
      this.to = this.#after(this.from);
      this.wrapped ||= !this.animation.random && (this.from === 0 || left === 0);
      if (left === 0) break;
    }
  }

  get #span(): number {
    const { frames, length } = this.animation;
    return (frames[this.from + 1]?.time ?? length) - frames[this.from]!.time;
  }

  #after(frame: number): number {
    const { frames, random } = this.animation;
    return (frame + 1 + (random ? Math.floor(Math.random() * (frames.length - 1)) : 0)) % frames.length;
  }
}
