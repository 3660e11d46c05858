import type { Cancel } from "../../base/owner.ts";
import type { Widget } from "../tree/widget.ts";

interface Grab {
  readonly owner: Widget;
  readonly onEnd: (() => void) | undefined;
}

/** The widgets that are offered one kind of input before the tree is. */
export class Grabs {
  #grabs: readonly Grab[] = [];

  /** Newest first. */
  get all(): readonly { readonly owner: Widget }[] {
    return this.#grabs;
  }

  /** `onEnd` runs once, however the grab ends. */
  start(owner: Widget, onEnd?: () => void): Cancel {
    const grab = { owner, onEnd };
    this.#grabs = [grab, ...this.#grabs];
    return () => this.#end((other) => other === grab);
  }

  endWithin(widget: Widget): void {
    if (this.#grabs.length > 0) this.#end(({ owner }) => owner.isWithin(widget));
  }

  #end(ends: (grab: Grab) => boolean): void {
    const ended = this.#grabs.filter(ends);
    this.#grabs = this.#grabs.filter((grab) => !ended.includes(grab));
    for (const grab of ended) grab.onEnd?.();
  }
}
