import type { Size } from "../../base/geometry.ts";
import { number } from "../core/checks.ts";
import { Handle } from "../core/handle.ts";
import { SizeShape } from "../core/shapes.ts";
import { declareVerbs } from "../core/verbs.ts";
import { type Builder, build } from "./build/builders.ts";
import { TEXT_OPTIONS } from "./draw/graphics.ts";
import { Overlays } from "./draw/overlays.ts";
import { drawnText, TextCache, type TextOptions } from "./draw/text-cache.ts";
import { tipSourceAt, widgetAt } from "./mouse/hit.ts";
import { Mouse } from "./mouse/mouse.ts";
import { Roles } from "./roles.ts";
import { Sheet } from "./style/sheet.ts";
import { Widget } from "./widget/widget.ts";

/**
 * The screen, and the builders of widgets. What you build stands at 100, 100 in the addon layer, which is drawn over
 * every session and the login screen, until you give it a `parent` or a `position`.
 */
export class ClientUi extends Handle {
  readonly #overlays = new Overlays(this.scope, () => this.scope.client.screen.layer.root);

  /** The top of the addon layer. */
  root(): Widget {
    return Widget.of(this.scope, this.scope.client.screen.layer.root)!;
  }

  /** The top of what lies under the layer: the current session's tree, or the login screen. */
  shown(): Widget | undefined {
    return Widget.of(this.scope, this.scope.client.screen.shown?.root);
  }

  /** Device pixels to a design pixel. Every length in the API is in design pixels. */
  scale(): number {
    return this.scope.client.screen.scale;
  }

  /** The deepest widget at a point of the screen: the one that a click there reaches first. */
  hit(x: number, y: number): Widget | undefined {
    return Widget.of(this.scope, widgetAt(this.scope.client.screen, { x, y }));
  }

  /** The widget whose tooltip shows at a point of the screen. */
  tipAt(x: number, y: number): Widget | undefined {
    return Widget.of(this.scope, tipSourceAt(this.scope.client.screen, { x, y }));
  }

  /** The pointer. */
  mouse(): Mouse {
    return this.scope.single(Mouse);
  }

  /** What you paint over everything. */
  overlay(): Overlays {
    return this.#overlays;
  }

  /** Your stylesheet. */
  sheet(): Sheet {
    return this.scope.single(Sheet);
  }

  /** The words that selectors and rules know. */
  role(): Roles {
    return this.scope.single(Roles);
  }

  /** The box that `g:text` would take with the same options. */
  measure(text: string | number, options?: TextOptions | null): Size {
    const { scope } = this;
    const look = scope.client.screen.layer.root.look();
    const shown = scope.language.describe(text);
    return new SizeShape(scope.single(TextCache).layOut(shown, look, options?.font, options?.width));
  }

  /** A framed window that the player can drag and close. Its content is 200 by 140 until you size it. */
  window(): Widget {
    return this.#build("window");
  }

  /** A bare box of 200 by 140, to paint on or to put controls in. */
  widget(): Widget {
    return this.#build("widget");
  }

  /** A surface that lays its children out from top to bottom, and fits them. */
  column(): Widget {
    return this.#build("column");
  }

  /** A surface that lays its children out from left to right, and fits them. */
  row(): Widget {
    return this.#build("row");
  }

  /** A surface that shows another widget again: see `source`. */
  mirror(): Widget {
    return this.#build("mirror");
  }

  /** A line of text, which resizes to fit: see `text`. */
  label(): Widget {
    return this.#build("label");
  }

  /** A picture: see `source`. */
  image(): Widget {
    return this.#build("image");
  }

  /** A horizontal rule. */
  separator(): Widget {
    return this.#build("separator");
  }

  /** A bar that is filled by its `value`, from 0 to 1. */
  progress(): Widget {
    return this.#build("progress");
  }

  /** A button: see `text`, `image` and the event `Pressed`. */
  button(): Widget {
    return this.#build("button");
  }

  /** A checkbox: see `text`, `value` and the event `Changed`. */
  check(): Widget {
    return this.#build("check");
  }

  /** One choice among labels: see `rows`, `value` and the event `Changed`. */
  radio(): Widget {
    return this.#build("radio");
  }

  /** A line to type in: see `value` and the events `Changed` and `Submitted`. */
  entry(): Widget {
    return this.#build("entry");
  }

  /** A whole number on a rail: see `range`, `value` and the event `Changed`. */
  slider(): Widget {
    return this.#build("slider");
  }

  /** A bare scrollbar, with the verbs of a slider. */
  scrollbar(): Widget {
    return this.#build("scrollbar");
  }

  /** A box that scrolls the children which outgrow it. */
  scroll(): Widget {
    return this.#build("scroll");
  }

  /** A list with one row picked: see `rows`, `value` and the event `Changed`. */
  listbox(): Widget {
    return this.#build("listbox");
  }

  /** A listbox that shows only its pick until it is clicked. */
  dropdown(): Widget {
    return this.#build("dropdown");
  }

  /** A list of actions: see `rows` and the event `Selected`. */
  menu(): Widget {
    return this.#build("menu");
  }

  /** Cells that you paint: see `rows`, `cellSize` and the event `Cell`. */
  grid(): Widget {
    return this.#build("grid");
  }

  /** Rows in named columns: see `columns` and `rows`. */
  table(): Widget {
    return this.#build("table");
  }

  /** A button with which the player sets the key of one of your hotkeys: see `bind`. */
  keybinding(): Widget {
    return this.#build("keybinding");
  }

  #build(builder: Builder): Widget {
    return Widget.of(this.scope, build(this.scope, builder).widget)!;
  }
}

const POINT = {
  args: [
    ["x", number],
    ["y", number],
  ],
} as const;

declareVerbs(ClientUi, "ClientUi", {
  shown: { args: [], typescriptOnly: true },
  hit: POINT,
  tipAt: POINT,
  measure: { args: [["text", drawnText], TEXT_OPTIONS] },
});
