import { requireRoom } from "../../base/collections.ts";
import { type ChildChange, type Widget, Window } from "../../ui/index.ts";

const GAP = 8;
/** A server sends one or two, and each change fits the window to them all. */
const MAX_HELD = 64;

/** A window of the client's own round widgets of the server's. It fits all that is in it, and goes with the last of them. */
export class HoldingWindow extends Window {
  readonly #held = new Set<Widget>();

  /** To the right of what it holds already. */
  hold(child: Widget): void {
    requireRoom(this.#held.size, MAX_HELD, "widgets in one window");
    const { w } = this.extentOfChildren(this.frame);
    this.#held.add(child);
    this.add(child, { x: w > 0 ? w + GAP : 0, y: 0 });
    child.own(() => {
      this.#held.delete(child);
      if (this.#held.size === 0) this.dispose();
    });
  }

  override childChanged(child: Widget, change: ChildChange): void {
    if (child !== this.frame && change !== "order") this.pack();
  }
}
