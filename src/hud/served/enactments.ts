import { formatNumber } from "../../base/format.ts";
import type { ServerModel } from "../../game/server/model.ts";
import { Thing } from "../../game/tooltips/index.ts";
import { type Args, keyOfValues, type Value } from "../../protocol/values/index.ts";
import { Button, Column, Label, ListBox, quoteMarkup, RichTextBox, Row, textRows } from "../../ui/index.ts";
import type { HudContext, WidgetType } from "../server/view.ts";
import { oncePerFrame } from "../updates.ts";

const PAGE_SIZE = { w: 260, h: 330 };
const LIST_SIZE = { w: 300, h: 180 };
/** The game has a few dozen. */
const MAX_ENACTMENTS = 1000;
/** The four kinds of point, in the order in which the server counts them. */
const POINTS = ["MP", "IP", "RP", "LP"];

interface Enactment {
  readonly id: Value;
  readonly thing: Thing;
  readonly level: number;
  /** Not above 0 where there is no highest. */
  readonly highest: number;
  /** Each has a number for each of `POINTS`. Without `rescinding` or `enacting`, that cannot be done. */
  readonly upkeep: readonly number[] | undefined;
  readonly rescinding: readonly number[] | undefined;
  readonly enacting: readonly number[] | undefined;
}

/** `(res level highest, then three times: 0, or 1 and four numbers)*` */
function readEnactments({ context }: ServerModel, args: Args): Enactment[] {
  const read: Enactment[] = [];
  let at = 0;
  const cost = () => (args.flag(at++) ? POINTS.map(() => args.real(at++)) : undefined);
  while (at < args.length && read.length < MAX_ENACTMENTS) {
    const [id, thing] = [args.values[at]!, new Thing(context, args.resource(at++))];
    const [level, highest] = [args.integer(at++), args.integer(at++)];
    read.push({ id, thing, level, highest, upkeep: cost(), rescinding: cost(), enacting: cost() });
  }
  return read;
}

function priceOf(cost: readonly number[]): string {
  return (
    cost.flatMap((points, kind) => (points ? `${formatNumber(points, 1)} ${POINTS[kind]}` : [])).join(", ") || "free"
  );
}

function titleOf({ thing, level, highest }: Enactment): string {
  return `${thing.name ?? "…"} (${level}${highest > 0 ? ` of ${highest}` : ""})`;
}

class Enactments extends Row {
  override readonly type = "Enactments";
  readonly #all = new Map<string, Enactment>();
  readonly #page = new RichTextBox(this.tree, PAGE_SIZE);
  readonly #list = new ListBox<Enactment>(this.tree, { size: LIST_SIZE, row: textRows(titleOf) });
  readonly #left = new Label(this.tree, "", { width: LIST_SIZE.w });
  readonly #costs = new Column(this.tree, { gap: 6 });
  readonly #reload = oncePerFrame(this, () => this.#sort());

  constructor({ tree }: HudContext) {
    super(tree, { gap: 10 });
    this.with(this.#page, new Column(tree, { gap: 8 }).with(this.#list, this.#left, this.#costs));
    this.#list.onChange(() => this.#showChosen());
  }

  fill(enactments: readonly Enactment[], afresh: boolean): void {
    if (afresh) this.#all.clear();
    for (const enactment of enactments) {
      if (this.#all.size < MAX_ENACTMENTS) this.#all.set(keyOfValues([enactment.id]), enactment);
      enactment.thing.icon.whenSettled(this.#reload);
    }
    this.#reload();
  }

  /** Of each kind of point, how many there are and how many are in use. */
  showPoints(args: Args): void {
    const parts = POINTS.map((name, kind) => {
      const [all, used] = [args.real(2 * kind), args.real(2 * kind + 1)];
      return `${formatNumber(all - used, 1)}/${formatNumber(all, 1)} ${name}`;
    });
    this.#left.text = `Available: ${parts.join(", ")}`;
  }

  #sort(): void {
    const chosen = this.#list.value;
    this.#list.items = [...this.#all.values()].sort((a, b) => titleOf(a).localeCompare(titleOf(b)));
    this.#list.value = chosen && this.#all.get(keyOfValues([chosen.id]));
    this.#list.rebuild();
    this.#showChosen();
  }

  #showChosen(): void {
    const { tree } = this;
    const chosen = this.#list.value;
    const thing = chosen?.thing;
    this.#page.text = thing
      ? `$b{$font[serif,16]{${quoteMarkup(thing.name ?? "")}}}\n\n${thing.description ?? ""}`
      : "";
    for (const row of this.#costs.children) row.dispose();
    if (chosen?.upkeep) this.#costs.add(new Label(tree, `Cost: ${priceOf(chosen.upkeep)}`));
    for (const [caption, message, cost] of [
      ["Enact", "en", chosen?.enacting],
      ["Rescind", "dis", chosen?.rescinding],
    ] as const) {
      if (!chosen || !cost) continue;
      const button = new Button(tree, caption, { width: 80 });
      button.onPress(() => this.send(message, chosen.id));
      this.#costs.add(new Row(tree, { gap: 8, align: "center" }).with(button, new Label(tree, priceOf(cost))));
    }
  }
}

/** `ui/r-enact`: a realm's blessings, and what raising or lowering each costs. */
export const ENACTMENTS: WidgetType = {
  create(context, model) {
    const widget = new Enactments(context);
    return {
      widget,
      messages: {
        pop: (args) => widget.fill(readEnactments(model, args.from(1)), args.flag(0)),
        cur: (args) => widget.showPoints(args),
      },
    };
  },
};
