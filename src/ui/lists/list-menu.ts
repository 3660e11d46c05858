import type { Listener } from "../../base/emitter.ts";
import type { Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { Action } from "../controls/control.ts";
import { MouseButton } from "../input/events.ts";
import { openPopup } from "../input/popup.ts";
import type { Tree } from "../tree/tree.ts";
import { ListBox, type ListOptions } from "./list-box.ts";

/** A list whose rows are commands. It can stand in a window, or `open` as a popup that goes once a row is picked. */
export class ListMenu<T> extends ListBox<T> {
  override readonly type: string = "SListMenu";
  override readonly site = "list.menu";
  readonly selected = new Action<T>(this, "select");
  #popup: { readonly modal: boolean } | undefined;

  constructor(tree: Tree, options: ListOptions<T>) {
    super(tree, options);
    this.onRowPress(({ item, button }) => button === MouseButton.left && this.#pick(item));
    this.onActivate(({ item, button }) => button !== MouseButton.left && this.#pick(item));
  }

  onSelect(listener: Listener<T>): Cancel {
    return this.selected.on(listener);
  }

  /** Shrinks to its rows and shows at a point in root coordinates. Dismissing it disposes it. */
  open(at: Point, { modal = true } = {}): this {
    this.#popup = { modal };
    // The focus stays with whatever opened the menu.
    this.focusable = false;
    this.resize({ w: this.w, h: Math.min(this.h, this.contentHeight) });
    return openPopup(this, at, { modal });
  }

  /** Picks a row as the user would. */
  override drive(item: T | undefined): void {
    if (item === undefined) return;
    this.selected.notify(item);
    if (this.#popup) this.dispose();
  }

  protected override get takesKeys(): boolean {
    return this.#popup?.modal === true || this.hasFocus;
  }

  override keyFallback(): boolean {
    return this.#popup?.modal === true;
  }

  #pick(item: T): void {
    if (this.selected.allows(item)) this.drive(item);
  }
}
