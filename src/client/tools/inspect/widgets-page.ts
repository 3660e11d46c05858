import type { ClientHost } from "../../../api/core/host.ts";
import { Button, Label, Palette, Panel, Table, type Tree, Widget } from "../../../ui/index.ts";
import { Cell, cells, ROW_HEIGHT, sameItems } from "../common/cells.ts";
import type { Field } from "../common/format.ts";
import { Outline } from "../common/outline.ts";
import { GAP, named, place } from "../common/tool-window.ts";
import { ancestryOf, captionOf, fieldsOf, lineageOf } from "./describe.ts";
import { Highlight, Picker } from "./pointing.ts";
import { type Suggestion, selectorFor, verdictOn } from "./selector-for.ts";

const HINTS = {
  pointing: "Click a widget. The wheel reaches those under it, and Escape stops.",
  idle: "Point at a widget, or choose one below.",
};

/** Every tree that can be inspected, by its title. The one on screen comes first. */
function treesOf({ screen, sessions }: Pick<ClientHost, "screen" | "sessions">): Map<Tree, string> {
  const trees = new Map<Tree, string>(screen.shown ? [[screen.shown, "Login screen"]] : []);
  for (const { tree, user } of sessions) trees.set(tree, `Session ${user}`);
  return trees.set(screen.layer, "Layer");
}

/** The trees, and the fields, ancestry and selector of the chosen widget. */
export class WidgetsPage extends Widget {
  readonly #pointButton: Button;
  readonly #hint: Label;
  readonly #outline: Outline<Widget>;
  readonly #fields: Table<Field>;
  readonly #ancestry: Label;
  readonly #selectorWell: Panel;
  readonly #copy: Button;
  readonly #verdict: Label;
  readonly #highlight: Highlight;
  readonly #open = new WeakSet<Widget>();
  #shownFields: readonly Field[] = [];
  #suggestion: Suggestion | undefined;
  #chosen: Widget | undefined;
  #picker: Picker | undefined;

  /** `tool` is the window round this page. Its parts are not listed, since listing them would change them. */
  constructor(
    private readonly client: Pick<ClientHost, "screen" | "sessions">,
    private readonly tool: Widget,
  ) {
    const { tree } = tool;
    super(tree);
    this.#pointButton = this.add(named("inspector/point", new Button(tree, "Point", { width: 70 })));
    this.#pointButton.onPress(() => (this.#picker ? this.#picker.dispose() : this.point()));
    this.#hint = this.add(new Label(tree, HINTS.idle, { color: Palette.oldParchment }), { x: 80, y: 5 });
    this.#outline = this.add(named("inspector/tree", this.#buildOutline()));
    this.#outline.onChoose((widget) => this.choose(widget));
    this.#fields = this.add(named("inspector/fields", new Table<Field>(tree, { size: this, rowHeight: ROW_HEIGHT })));
    this.#fields.columns = [
      { title: "Field", width: 70, cell: cells(([name]) => name, { color: Palette.oldParchment }) },
      { title: "Value", stretch: 1, cell: cells(([, value]) => value) },
    ];
    this.#ancestry = this.add(named("inspector/ancestry", new Label(tree, "")));
    this.#selectorWell = this.add(named("inspector/selector", new Panel(tree, this, "list")));
    this.#copy = this.add(named("inspector/copy", new Button(tree, "Copy", { width: 70 })));
    this.#copy.enabled = false;
    this.#copy.onPress(() => tree.toolkit.clipboard.write(this.#suggestion?.selector ?? ""));
    this.#verdict = this.add(named("inspector/verdict", new Label(tree, "")));
    this.#highlight = this.own(tree.root.add(new Highlight(tree)));
    this.own(() => this.#picker?.dispose());
  }

  point(): void {
    if (this.#picker) return;
    this.#picker = new Picker(this.client.screen, this.tool, (widget) => this.choose(widget));
    this.#picker.own(() => {
      this.#picker = undefined;
      if (!this.disposed) this.#hint.text = HINTS.idle;
    });
    this.tree.root.add(this.#picker);
    this.#hint.text = HINTS.pointing;
  }

  choose(widget: Widget | undefined): void {
    if (widget === this.#chosen) return;
    this.#chosen = widget;
    if (widget?.parent) for (const above of lineageOf(widget.parent)) this.#open.add(above);
    this.#outline.choose(widget);
    this.#showChosen();
  }

  refresh(): void {
    if (!this.visible) {
      this.#picker?.dispose();
      this.#highlight.follow(undefined);
    }
    if (this.#chosen?.attached === false) this.#chosen = undefined;
    this.#outline.update();
    this.#showChosen();
  }

  override resized(): void {
    const { w, h } = this;
    const top = this.#pointButton.h + GAP;
    const foot = h - 66;
    const split = Math.round(w * 0.54);
    place(this.#outline, 0, top, split, foot - top);
    place(this.#fields, split + GAP, top, w - split - GAP, foot - top);
    this.#ancestry.move({ x: 2, y: foot + 5 });
    place(this.#selectorWell, 0, foot + 24, w - this.#copy.w - GAP, this.#copy.h);
    this.#copy.move({ x: w - this.#copy.w, y: foot + 24 });
    this.#verdict.move({ x: 2, y: foot + 52 });
    this.#showSelector();
  }

  #buildOutline(): Outline<Widget> {
    const roots = () => [...treesOf(this.client).keys()].map(({ root }) => root);
    for (const root of roots().slice(0, 1)) this.#open.add(root);
    const isOurs = (widget: Widget): boolean => widget instanceof Highlight || widget instanceof Picker;
    return new Outline<Widget>(
      this.tree,
      {
        roots,
        childrenOf: (widget) => (widget === this.tool ? [] : widget.children.filter((child) => !isOurs(child))),
        textOf: (widget) => (widget.parent ? captionOf(widget) : (treesOf(this.client).get(widget.tree) ?? "")),
        styleOf: ({ parent, showing }) => ({ color: !parent ? Palette.gold : showing ? undefined : Palette.faded }),
        isOpen: (widget) => this.#open.has(widget),
        setOpen: (widget, open) => void (open ? this.#open.add(widget) : this.#open.delete(widget)),
      },
      "Widget",
    );
  }

  #showChosen(): void {
    const widget = this.#chosen;
    const isOnScreen = widget?.tree === this.tree || widget?.tree === this.client.screen.shown;
    this.#highlight.follow(this.visible && isOnScreen ? widget : undefined);
    this.#ancestry.text = widget ? ancestryOf(widget) : "";
    const fields = widget ? fieldsOf(widget) : [];
    if (!sameItems(fields, this.#shownFields, sameItems)) {
      this.#shownFields = fields;
      this.#fields.items = fields;
    }
    const suggestion = widget && selectorFor(widget);
    if (suggestion?.selector === this.#suggestion?.selector && suggestion?.twins === this.#suggestion?.twins) return;
    this.#suggestion = suggestion;
    this.#copy.enabled = suggestion !== undefined;
    this.#verdict.text = suggestion ? verdictOn(suggestion) : "";
    this.#verdict.color = suggestion?.twins ? Palette.ember : Palette.moss;
    this.#showSelector();
  }

  #showSelector(): void {
    const well = this.#selectorWell;
    well.children[0]?.dispose();
    const context = { tree: this.tree, size: { w: well.w - 3, h: well.h }, index: 0 };
    well.add(new Cell(context, this.#suggestion?.selector ?? "", { mono: true, color: Palette.paleGold }));
  }
}
