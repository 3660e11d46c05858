import type { Point } from "../../base/geometry.ts";
import { FloatCoord } from "../../protocol/values/index.ts";
import { placeChild, placementOf, type Widget, type Window } from "../../ui/index.ts";

export interface ScreenWindowOptions<W extends Window> {
  /** Its place is remembered under this key. */
  readonly id: string;
  /** Where it first stands, as a share of the free space. */
  readonly at: Point;
  /** Runs when the window is first shown or asked for, and again if that one is disposed. */
  create(): W;
  /** Runs just before each window is first shown, for contents that nobody needs until then. */
  fill?(window: W): void;
}

/** A window of the client's own, which starts hidden and is only hidden by its close box. */
export class ScreenWindow<W extends Window = Window> {
  #window: W | undefined;
  #filled = false;
  #placed: Point = { x: 0, y: 0 };

  constructor(
    private readonly screen: Widget,
    private readonly options: ScreenWindowOptions<W>,
    private readonly visibilityChanged: (visible: boolean) => void,
  ) {}

  /** Makes it if need be, without showing it. */
  get window(): W {
    return this.#window ?? this.#create();
  }

  get visible(): boolean {
    return this.#window?.visible ?? false;
  }

  set visible(visible: boolean) {
    if (!visible && !this.#window) return;
    const { window } = this;
    window.visible = visible;
    if (!window.visible) return;
    window.raise();
    window.focus();
  }

  toggle(): void {
    this.visible = !this.visible;
  }

  #create(): W {
    const window = this.options.create();
    this.#window = window;
    this.#filled = false;
    window.visible = false;
    window.onClose(() => {
      window.visible = false;
    });
    this.#place(window);
    window.listen("change", (change) => {
      if (change === "visibility" && window.visible && !this.#filled) this.#fill(window);
      if (change === "disposed") this.#window = undefined;
      if (change === "visibility" || change === "disposed") this.visibilityChanged(this.visible);
    });
    return window;
  }

  /** Its size is known only now, so it is placed afresh unless something has moved it. */
  #fill(window: W): void {
    this.#filled = true;
    this.options.fill?.(window);
    if (window.parent === this.screen && window.x === this.#placed.x && window.y === this.#placed.y)
      this.#place(window);
  }

  #place(window: W): void {
    const { id, at } = this.options;
    if (window.parent) window.moveWithinReach(placementOf(this.screen, window, [new FloatCoord(at.x, at.y)]));
    else placeChild(this.screen, window, [new FloatCoord(at.x, at.y)]);
    window.remember(id);
    this.#placed = { x: window.x, y: window.y };
  }
}
