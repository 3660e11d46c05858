import { contains } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import * as ui from "../../../ui/index.ts";

// A builder hands out its widget before `image` can say that it is to be one of pictures, so these two can be either.

export class BuiltButton extends ui.Button {
  override type = "Button";
  readonly faces = new ui.Faces<ui.ButtonFaces>(this, ({ up }) => up, undefined);

  constructor(tree: ui.Tree) {
    super(tree, "");
  }

  /** The face that shows now. */
  get picture(): ui.Picture | undefined {
    return this.faces.all && ui.buttonFace(this.faces.all, this.state);
  }

  override covers(x: number, y: number): boolean {
    return this.faces.covers(x, y);
  }

  override restyled(): void {
    if (this.type === "Button") super.restyled();
  }

  override draw(painter: ui.Painter): void {
    if (this.type === "Button") super.draw(painter);
    else this.faces.draw(painter, this.picture);
  }
}

export class BuiltCheckbox extends ui.Checkbox {
  override type = "CheckBox";
  readonly faces = new ui.Faces<ui.CheckboxFaces>(this, ({ off }) => off, undefined);

  /** The face that shows now. */
  get picture(): ui.Picture | undefined {
    return this.faces.all && ui.checkboxFace(this.faces.all, this);
  }

  override covers(x: number, y: number): boolean {
    return this.faces.covers(x, y);
  }

  override restyled(): void {
    if (this.type === "CheckBox") super.restyled();
  }

  override draw(painter: ui.Painter): void {
    if (this.type === "CheckBox") super.draw(painter);
    else this.faces.draw(painter, this.picture);
  }
}

/** While it has the focus, no key reaches the game. Escape and Tab are left to a window round it. */
export class BuiltEntry extends ui.TextEntry {
  #stopWatchingPresses: Cancel | undefined;

  override keyFallback(input: ui.KeyInput): boolean {
    const isWindowKey = input.key === "Escape" || input.key === "Tab";
    if (!this.hasFocus || (isWindowKey && this.closest(ui.Window))) return false;
    if (input.key === "Escape") this.parent?.focusOn(undefined);
    // A search field steps through its results by hotkeys, and one line has no use for these two.
    if (input.key === "ArrowUp" || input.key === "ArrowDown") this.tree.toolkit.keys.fire(input);
    return true;
  }

  /** A click on the world takes no focus itself, yet has to give the keys back to the game. */
  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    this.#stopWatchingPresses?.();
    this.#stopWatchingPresses = undefined;
    if (!focused) return;
    const holder = this.closest(ui.Window) ?? this;
    this.#stopWatchingPresses = this.tree.root.listen("down", (press) => {
      if (!contains(holder.rootBox, press)) holder.parent?.focusOn(undefined);
    });
  }
}

/** The least height of each control whose height `size(w)` leaves alone. Any other widget needs both numbers. */
export function leastHeightOf(widget: ui.Widget): number | undefined {
  if (widget.type === "IButton" || widget.type === "ICheckBox" || widget instanceof ui.Separator) return 1;
  if (widget instanceof ui.Button) return 24;
  if (widget instanceof ui.TextEntry) return 20;
  if (widget instanceof ui.Slider || widget instanceof ui.DropBox) return 16;
  return widget instanceof ui.Checkbox ? 14 : undefined;
}
