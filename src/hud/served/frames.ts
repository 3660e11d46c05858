import type { Point } from "../../base/geometry.ts";
import { type ButtonWindowId, ButtonWindows } from "../../game/models/served/button-windows.ts";
import { FloatCoord } from "../../protocol/values/index.ts";
import { Button, Column, placeChild, Row, type Tree, Widget, Window } from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import { screenOf } from "../server/view.ts";
import { MapView } from "../world/map-view.ts";

const GAP = 6;

/** A window of the server's whose contents this client lays out, in a column. */
export class ServedWindow extends Window {
  readonly body: Column;

  constructor(
    tree: Tree,
    override readonly type: string,
    title: string,
  ) {
    super(tree, { title });
    this.body = this.add(new Column(tree, { gap: GAP }));
    this.body.listen("change", (change) => change === "resized" && this.pack());
    this.onClose(() => this.send("close"));
  }

  /** A row of buttons that share a width, by caption. */
  addButtons(width: number, actions: Readonly<Record<string, () => void>>): Button[] {
    const row = this.body.add(new Row(this.tree, { gap: GAP }));
    const each = (width + GAP) / Object.keys(actions).length - GAP;
    return Object.entries(actions).map(([caption, action]) => {
      const button = row.add(new Button(this.tree, caption, { width: each }));
      button.onPress(action);
      return button;
    });
  }
}

/** A window of the client's own for widgets of the server's, which a button of the action menu shows and hides. */
export class ButtonWindow extends Window {
  /** It goes when its content does. */
  constructor(
    context: HudContext,
    override readonly type: string,
    { id, title }: { readonly id: ButtonWindowId; readonly title: string },
    content: Widget,
  ) {
    super(context.tree, { title });
    this.add(content).own(this);
    this.pack();
    content.listen("change", (change) => change === "resized" && this.pack());
    this.onClose(() => this.toggle());
    this.own(context.game.models.shared(ButtonWindows).register(id, this));
    placeChild(screenOf(context), this, [new FloatCoord(0.3, 0.3)]);
    this.remember(`misc/${id}`);
  }

  toggle(): void {
    this.visible = !this.visible;
    if (!this.visible) return;
    this.raise();
    this.focus();
  }
}

/** Keeps a widget at a share of its parent's free space, whatever its placement said. It takes no input. */
export function keepAt(widget: Widget, share: Point): void {
  widget.passThrough = true;
  widget.listen("change", (change) => {
    const { parent } = widget;
    if (!parent || !["added", "resized", "parentResized"].includes(change)) return;
    widget.move({ x: (parent.w - widget.w) * share.x, y: (parent.h - widget.h) * share.y });
  });
}

/** Lies over the world and under the whole interface. What it does not take goes on to the world. */
export class WorldPane extends Widget {
  get view(): MapView | undefined {
    return this.parent instanceof MapView ? this.parent : undefined;
  }

  /** It shows from when `owner` is placed, if there is a world by then, and goes with it. */
  showWith<Owner extends Widget>(owner: Owner, { game }: HudContext): Owner {
    owner.own(this);
    owner.listen("change", (change) => {
      const id = change === "added" ? game.screen?.mapView?.id : undefined;
      if (id !== undefined && !this.disposed) this.tree.byServerId(id)?.add(this);
    });
    return owner;
  }

  override added(): void {
    this.parentResized();
  }

  override parentResized(): void {
    if (this.parent) this.resize(this.parent);
  }
}
