import type { ButtonInput, KeyInput, PointerInput, WheelInput } from "../ui/index.ts";
import { PageScreen, type PageScreenOptions } from "./ui/index.ts";

/** The room, in design pixels, that the login screen and the options need. */
const LEAST_ROOM = { w: 680, h: 480 };

/** The game's screen. Input is handled as it comes, between frames, and counted into the next frame's `dsp` phase. */
export class WindowScreen extends PageScreen {
  #wantedScale = 1;

  constructor(options: PageScreenOptions) {
    super(options);
    addEventListener("resize", () => this.scaleUpTo(this.#wantedScale));
  }

  /** Enlarges the interface only as far as leaves room to reach the option again. */
  scaleUpTo(scale: number): void {
    this.#wantedScale = scale;
    this.interfaceScale = Math.min(scale, Math.max(1, Math.min(innerWidth / LEAST_ROOM.w, innerHeight / LEAST_ROOM.h)));
  }

  override pointerDown(input: ButtonInput): boolean {
    return this.#dispatch(() => super.pointerDown(input));
  }

  override pointerUp(input: ButtonInput): boolean {
    return this.#dispatch(() => super.pointerUp(input));
  }

  override pointerMove(input: PointerInput): void {
    this.#dispatch(() => super.pointerMove(input));
  }

  override wheel(input: WheelInput): boolean {
    return this.#dispatch(() => super.wheel(input));
  }

  override keyDown(input: KeyInput): boolean {
    return this.#dispatch(() => super.keyDown(input));
  }

  #dispatch<T>(work: () => T): T {
    return this.toolkit.profiler.between("dsp", work);
  }
}
