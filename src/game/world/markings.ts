import type { Rgba } from "../../base/color.ts";
import type { Rect } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";

/** A rectangle of tiles that the client itself paints on the ground. */
export interface Marking {
  readonly area: Rect;
  readonly fill: Rgba;
  readonly outline?: Rgba;
}

/** An overlay with this tag needs nobody to ask for it. */
const ALWAYS = "show";

/** Which of the server's ground overlays show, by their tags, and the client's own. */
export class Markings {
  #marked: readonly Marking[] = [];
  #held: readonly { readonly tag: string }[] = [];
  #flash: { readonly tags: readonly string[]; secondsLeft: number } | undefined;

  get marked(): readonly Marking[] {
    return this.#marked;
  }

  mark(area: Rect, colors: Omit<Marking, "area">): Cancel {
    const marking = { ...colors, area };
    this.#marked = [...this.#marked, marking];
    return () => {
      this.#marked = this.#marked.filter((other) => other !== marking);
    };
  }

  /** The overlays with this tag show for as long as anybody wants them to. */
  show(tag: string): Cancel {
    const hold = { tag };
    this.#held = [...this.#held, hold];
    return () => {
      this.#held = this.#held.filter((other) => other !== hold);
    };
  }

  /** Replaces the last flash. */
  flash(tags: readonly string[], seconds: number): void {
    this.#flash = { tags, secondsLeft: seconds };
  }

  shows(tag: string): boolean {
    return tag === ALWAYS || this.#held.some((hold) => hold.tag === tag) || this.#flash?.tags.includes(tag) === true;
  }

  tick(seconds: number): void {
    if (!this.#flash) return;
    this.#flash.secondsLeft -= seconds;
    if (!(this.#flash.secondsLeft > 0)) this.#flash = undefined;
  }
}
