import type { ButtonInput, KeyInput, PointerInput, WheelInput } from "../ui/index.ts";
import { PageScreen } from "./ui/index.ts";

/** Input is handled as it comes, between frames. This counts it into the next frame's `dsp` phase. */
export class ProfiledScreen extends PageScreen {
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
