import { randomBytes } from "@noble/hashes/utils.js";
import { base32crockford } from "@scure/base";
import type { KinModel, KinOrder } from "../../../game/models/social/kin.ts";
import { Button, Column, Label, RadioGroup, Row, Separator, TextEntry, type Widget } from "../../../ui/index.ts";
import type { HudContext } from "../../server/view.ts";
import { PANEL_WIDTH } from "../controls.ts";
import { KinDetails } from "./kin-details.ts";
import { KinList } from "./kin-list.ts";
import { Snug } from "./kin-window.ts";

const ORDERS: Readonly<Record<string, KinOrder>> = { Status: "status", Group: "group", Name: "name" };
const ORDER_KEY = "kin/order";
const BUTTON_WIDTH = 72;
const GAP = 4;
const DETAILS_LEFT = PANEL_WIDTH + 16;
/** They make eight characters. */
const SECRET_BYTES = 5;

/** `buddy`: the list of kin, and how others become kin. It is empty until `fill`. */
export class KinPanel extends Snug {
  override readonly type = "BuddyWnd";
  #details: KinDetails | undefined;
  #filled = false;

  constructor(
    private readonly context: HudContext,
    readonly model: KinModel,
  ) {
    super(context.tree);
    model.order = ORDERS[this.#orderLabel]!;
  }

  get #orderLabel(): string {
    const saved = this.tree.toolkit.preferences.get(ORDER_KEY);
    return Object.keys(ORDERS).find((label) => label === saved) ?? "Status";
  }

  fill(): void {
    if (this.#filled) return;
    this.#filled = true;
    const { tree, model } = this;
    const list = new KinList(tree, model);
    const order = new RadioGroup(tree, Object.keys(ORDERS), { horizontal: true });
    order.value = this.#orderLabel;
    order.onChange((label = "Status") => {
      tree.toolkit.preferences.set(ORDER_KEY, label);
      model.order = ORDERS[label]!;
      list.reload();
    });

    const name = this.#field("Set", (text) => model.presentAs(text));
    const secret = this.#field("Set", (text) => model.setSecret(text));
    const other = this.#field("Add kin", (text) => {
      if (text !== "") model.addBySecret(text);
      other.entry.value = "";
    });
    secret.entry.tooltip = "Whoever knows it can become your kin";
    secret.entry.sealed = true;
    other.entry.sealed = true;
    const entries = { secret: secret.entry, presentedAs: name.entry };
    const show = (what: keyof typeof entries): void => {
      entries[what].value = model[what];
    };
    show("secret");
    show("presentedAs");
    this.own(model.onOwn(show));

    const row = (...children: Widget[]): Row => new Row(tree, { gap: GAP, align: "center" }).with(...children);
    this.add(new Column(tree, { gap: GAP })).with(
      list,
      row(new Label(tree, "Sort by "), order),
      new Separator(tree, PANEL_WIDTH),
      new Label(tree, "Presentation name"),
      row(name.entry, name.button),
      new Label(tree, "My hearth secret"),
      row(secret.entry, secret.button),
      row(
        this.#button("Random", () => model.setSecret(base32crockford.encode(randomBytes(SECRET_BYTES)))),
        this.#button("Clear", () => model.setSecret("")),
      ),
      new Label(tree, "Make kin by another's hearth secret"),
      row(other.entry, other.button),
    );
    this.own(model.onDetails(() => this.#showDetails()));
    this.#showDetails();
  }

  #button(caption: string, action: () => void): Button {
    const button = new Button(this.tree, caption, { width: BUTTON_WIDTH });
    button.onPress(action);
    return button;
  }

  #field(caption: string, action: (text: string) => void): { entry: TextEntry; button: Button } {
    const entry = new TextEntry(this.tree, { width: PANEL_WIDTH - BUTTON_WIDTH - GAP });
    entry.autoFocus = false;
    entry.onSubmit(action);
    return { entry, button: this.#button(caption, () => action(entry.value)) };
  }

  #showDetails(): void {
    const id = this.model.details?.id;
    if (id !== this.#details?.kinId) {
      this.#details?.dispose();
      this.#details = id === undefined ? undefined : new KinDetails(this.context, this.model, id);
      if (this.#details) this.add(this.#details, { x: DETAILS_LEFT, y: 0 });
    }
    this.#details?.refresh();
  }
}
