import { GameScreenModel } from "../../game/models/game-screen.ts";
import { type ServerModel, withoutVersion } from "../../game/server/model.ts";
import { ROOT_TYPE } from "../../game/server/model-table.ts";
import type { Args } from "../../protocol/values/index.ts";
import { lineageOf } from "../../resources/served.ts";
import { Label, Palette, PlacementError, placementOf, type Tree, Widget, Window } from "../../ui/index.ts";
import type { ServerView, WidgetType } from "./view.ts";

const NOTE_WIDTH = 260;
const GAP = 6;
/** Of a type's name, which the server chooses. */
const MAX_NAME = 60;

/** Holds the id and the children of a widget that has nothing to show, or that this client cannot show. */
export class StandIn extends Widget {}

/** A type whose model is all there is to it. */
export const UNSEEN: WidgetType = { create: ({ tree }) => ({ widget: new StandIn(tree) }) };

function nameOf(model: ServerModel): string {
  return withoutVersion(model.type).slice(0, MAX_NAME);
}

/** An unknown widget that is not known to be a window. It takes no input, and has no size unless something is in it. */
export class StandInBox extends StandIn {
  #note: Label | undefined;

  constructor(
    tree: Tree,
    private readonly model: ServerModel,
  ) {
    super(tree);
    this.tooltip = `${nameOf(model)} is not supported`;
  }

  /** In a window, where its absence would puzzle, it says what is missing. */
  override added(): void {
    if (this.children.length > 0 || !this.closest(Window)) return;
    this.#note = new Label(this.tree, `(${nameOf(this.model)})`, { color: Palette.faded });
    this.#note.passThrough = true;
    this.add(this.#note);
  }

  override childChanged(child: Widget): void {
    if (child !== this.#note) this.#note?.dispose();
    this.pack();
  }
}

/** An unknown window: its children, over a note that says what it is. */
export class StandInWindow extends Window {
  readonly #note: Label;

  constructor(tree: Tree, model: ServerModel) {
    super(tree, { title: nameOf(model) });
    const text = `This client does not know ${nameOf(model)}, so parts of it are missing.`;
    this.#note = this.add(new Label(tree, text, { width: NOTE_WIDTH, color: Palette.oldParchment }));
    this.pack();
    // The server may not know `close` of this widget, so the window goes whatever it answers.
    this.onClose(() => {
      this.send("close");
      this.visible = false;
    });
  }

  override childChanged(child: Widget): void {
    if (child === this.#note || child === this.frame || !this.#note) return;
    const others = this.children.filter((other) => other.visible && other !== this.#note && other !== this.frame);
    this.#note.move({ x: 0, y: others.reduce((lowest, { y, h }) => Math.max(lowest, y + h + GAP), 0) });
    this.pack();
  }
}

/** Whether an unknown widget that has been placed should be a window. One that only helps behind the scenes should not. */
export function deservesWindow(model: ServerModel): boolean {
  const { parent, context, placement } = model;
  if (!(parent instanceof GameScreenModel || parent?.kind === ROOT_TYPE)) return false;
  if (model.children.length > 0) return true;
  const code = context.models.kinds.codeOf(model.type);
  if (!code) return placement.values[0] === "misc";
  return code.all("code").some(({ className }) => lineageOf(code, className).includes("haven.Window"));
}

export function standInBox(tree: Tree, model: ServerModel): ServerView {
  return holding(new StandInBox(tree, model));
}

export function standInWindow(tree: Tree, model: ServerModel): ServerView {
  const widget = new StandInWindow(tree, model);
  const centre = (): void => {
    const screen = (model.parent && tree.byServerId(model.parent.id)) ?? tree.root;
    screen.add(widget, { x: (screen.w - widget.w) >> 1, y: (screen.h - widget.h) >> 1 });
  };
  // Any other slot of the game screen expects something that is no window.
  return { ...holding(widget), placeSelf: model.placement.values[0] === "misc" ? undefined : centre };
}

/** A child whose placement only the unknown code could read goes under the others. */
function holding(widget: Widget): ServerView {
  let bottom = 0;
  const show = (args: Args): void => {
    widget.visible = args.flag(0);
  };
  const place = (child: Widget, { placement }: ServerModel): void => {
    let at = { x: 0, y: bottom };
    try {
      at = placementOf(widget, child, placement.values);
    } catch (error) {
      if (!(error instanceof PlacementError)) throw error;
    }
    widget.add(child, { x: Math.max(0, at.x), y: Math.max(0, at.y) });
    bottom = Math.max(bottom, child.y + child.h + GAP);
  };
  return { widget, arranges: true, place, messages: { show } };
}
