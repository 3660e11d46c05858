import type { Point } from "../../base/geometry.ts";
import { BarterModel } from "../../game/models/items/barter.ts";
import type { Info } from "../../game/tooltips/index.ts";
import {
  Button,
  type ButtonInput,
  Label,
  MouseButton,
  type Painter,
  Palette,
  TextEntry,
  Widget,
} from "../../ui/index.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { ICON_SIZE, paintCell } from "./cells.ts";
import { Depiction } from "./depiction.ts";

const SIZE = { w: 360, h: 94 };
const GOODS: Point = { x: 7, y: 22 };
const PRICE: Point = { x: 190, y: 22 };
/** From a cell's corner to the words beside it. */
const BESIDE: Point = { x: 40, y: 10 };
const BUTTON_ROW = 63;
const BUTTON_WIDTH = 78;

/** One offer: the goods at the left, and their price at the right. */
class BarterBox extends Widget {
  override readonly type = "Shopbox";
  readonly #left = this.addPart(new Label(this.tree), { x: GOODS.x + BESIDE.x, y: GOODS.y + BESIDE.y });
  readonly #buy: Button;
  readonly #showTerms: () => void;
  #goods: Depiction | undefined;
  #price: Depiction | undefined;

  constructor(
    private readonly context: HudContext,
    private readonly model: BarterModel,
  ) {
    super(context.tree, SIZE);
    for (const [text, { x }] of [
      ["Goods", GOODS],
      ["Price", PRICE],
    ] as const) {
      this.addPart(new Label(this.tree, text, { color: Palette.oldParchment }), { x: x + 1, y: 6 });
    }
    this.#buy = this.#addButton("Buy", GOODS.x, "buy");
    this.#showTerms = model.isOwner ? this.#addOwnersTerms() : this.#addBuyersTerms();
    this.own(model.onChange((part) => this.#update(part)));
    this.#update("price");
  }

  override draw(painter: Painter): void {
    painter.surface(this.look("panel"), 0, 0, this.w, this.h);
    for (const { x, y } of [GOODS, PRICE]) paintCell(painter, this.look("inventory.slot"), x, y);
  }

  #update(part: "goods" | "price"): void {
    const { goods, price, left, canBuy } = this.model;
    this.#goods = this.#depict(this.#goods, goods.thing && goods, GOODS);
    this.#left.text = goods.thing && left !== undefined ? `${left} left` : "";
    this.#buy.visible = canBuy;
    if (part !== "price") return;
    this.#price = this.#depict(this.#price, price.info, PRICE);
    this.#price?.listen("down", (input) => this.#clearPrice(input));
    this.#showTerms();
  }

  #clearPrice({ button }: ButtonInput): boolean {
    if (button === MouseButton.right) this.model.ask("pclear");
    return button === MouseButton.right;
  }

  #depict(icon: Depiction | undefined, info: Info | undefined, { x, y }: Point): Depiction | undefined {
    if (icon?.info === info) return icon;
    icon?.dispose();
    return info && this.add(new Depiction(this.context, info, { w: ICON_SIZE, h: ICON_SIZE }), { x: x + 1, y: y + 1 });
  }

  #addButton(text: string, x: number, request: Parameters<BarterModel["ask"]>[0], tooltip?: string): Button {
    const button = this.addPart(new Button(this.tree, text, { width: BUTTON_WIDTH }), { x, y: BUTTON_ROW });
    button.tooltip = tooltip;
    button.onPress(() => this.model.ask(request));
    return button;
  }

  #addBuyersTerms(): () => void {
    const terms = this.addPart(new Label(this.tree), { x: PRICE.x + BESIDE.x, y: PRICE.y + BESIDE.y });
    return () => {
      const { info, count, quality } = this.model.price;
      terms.text = info
        ? `${count > 0 ? `×${count}, ` : ""}${quality > 0 ? `quality ${quality}+` : "any quality"}`
        : "";
    };
  }

  #addOwnersTerms(): () => void {
    this.#addButton("Connect", GOODS.x + BUTTON_WIDTH + 4, "spipe", "Choose the container that the goods come from");
    this.#addButton("Change", PRICE.x, "change", "Choose what is paid");
    this.#addButton("Connect", PRICE.x + BUTTON_WIDTH + 4, "bpipe", "Choose the container that payments go to");
    const entry = (placeholder: string, width: number, x: number): TextEntry => {
      const made = this.addPart(new TextEntry(this.tree, { width, placeholder }), { x, y: PRICE.y + 7 });
      made.tooltip = "Enter sets the price";
      made.onSubmit(submit);
      return made;
    };
    const submit = (): void => {
      const texts = [count, quality].map(({ value }) => value.trim());
      if (texts.every((text) => /^\d{0,9}$/.test(text))) this.model.setPrice(Number(texts[0]), Number(texts[1]));
      else this.context.notices.post({ text: "A price takes whole numbers.", isError: true });
    };
    const count = entry("Count", 50, PRICE.x + BESIDE.x);
    const quality = entry("Quality", 66, PRICE.x + BESIDE.x + 54);
    return () => {
      const { price } = this.model;
      count.value = price.count > 0 ? String(price.count) : "";
      quality.value = price.quality > 0 ? String(price.quality) : "";
    };
  }
}

export const BARTER_BOX = viewOf(BarterModel, (context, model) => ({ widget: new BarterBox(context, model) }));
