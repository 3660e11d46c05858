import { rgba } from "../../base/color.ts";
import type { Point } from "../../base/geometry.ts";
import type { RecipeModel, RecipeSlot } from "../../game/models/items/recipe.ts";
import type { Thing } from "../../game/tooltips/index.ts";
import {
  type ButtonInput,
  faint,
  Label,
  ListMenu,
  MouseButton,
  type Painter,
  Palette,
  quoteMarkup,
  Row,
} from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import { ThingIcon, type TipOptions } from "../tooltips/index.ts";
import { ICON_SIZE } from "./cells.ts";
import { Depiction } from "./depiction.ts";
import { HeldItemUse } from "./held-item-use.ts";

const OPTIONAL = faint(Palette.moss, 0.25);
const LACKING = rgba(200, 40, 20, 90);
const MENU_SIZE = { w: 250, h: 200 };
const MENU_ICON = { w: 18, h: 18 };

/** A product of a recipe. */
export class SlotIcon extends Depiction {
  override readonly type: string = "SpecWidget";

  constructor(
    protected override readonly context: HudContext,
    readonly slot: RecipeSlot,
  ) {
    super(context, slot.info, { w: ICON_SIZE, h: ICON_SIZE });
  }

  get isOptional(): boolean {
    return this.info.facts.optional === true;
  }

  protected override get thing(): Thing {
    return this.slot.shown;
  }

  protected override get number(): number | undefined {
    return this.slot.count < 0 ? undefined : this.slot.count;
  }

  override draw(painter: Painter): void {
    painter.surface(this.look("inventory.slot"), 0, 0, this.w, this.h);
    this.drawGround(painter);
    super.draw(painter);
  }

  protected drawGround(painter: Painter): void {
    if (this.isOptional) painter.fill(0, 0, this.w, this.h, OPTIONAL);
  }
}

/** An input of a recipe. It is red for the share that is lacking. */
export class InputIcon extends SlotIcon {
  override readonly type = "Input";
  /** In root coordinates, while the recipes that make it are awaited. */
  #menuAt: Point | undefined;

  constructor(
    context: HudContext,
    slot: RecipeSlot,
    private readonly recipe: RecipeModel,
  ) {
    super(context, slot);
    this.own(recipe.onChange(() => this.#offerRecipes()));
  }

  get #index(): number {
    return this.recipe.inputs.indexOf(this.slot);
  }

  protected override get tipOptions(): TipOptions {
    const { shown, info, using, count } = this.slot;
    const kind = shown !== info.thing && shown.name ? [`Here: ${quoteMarkup(shown.name)}`] : [];
    const picked = count > 0 ? [`Picked: ${using} of ${count}`] : [];
    const hint = "$i{Click to choose. Right-click for recipes that make it.}";
    return { notes: [...kind, ...picked, ...(super.tipOptions.notes ?? []), hint] };
  }

  protected override drawGround(painter: Painter): void {
    const { using, count } = this.slot;
    super.drawGround(painter);
    if (this.isOptional || count <= 0 || using >= count) return;
    const top = Math.floor((this.h * Math.max(0, using)) / count);
    painter.fill(0, top, this.w, this.h - top, LACKING);
  }

  override pointerDown({ button, mods }: ButtonInput): boolean {
    if (button === MouseButton.left) this.recipe.choose(this.#index, mods);
    else if (button !== MouseButton.right) return false;
    else {
      this.#menuAt = this.tree.pointer.position;
      if (this.slot.recipes) this.#offerRecipes();
      else this.recipe.findRecipes(this.#index);
    }
    return true;
  }

  override drop(use: unknown): boolean {
    if (!(use instanceof HeldItemUse) || use.kind === "click") return false;
    this.recipe.receiveUse(this.#index, use.mods);
    return true;
  }

  #offerRecipes(): void {
    const [at, { recipes }, { context }] = [this.#menuAt, this.slot, this];
    if (!at || !recipes) return;
    this.#menuAt = undefined;
    if (recipes.length === 0) {
      context.notices.post({ text: "You know no recipe for that.", isError: false });
      return;
    }
    const menu = new ListMenu<Thing>(this.tree, { size: MENU_SIZE, row: (thing) => recipeRow(context, thing) });
    menu.items = recipes;
    menu.onSelect((thing) => this.recipe.openRecipe(thing));
    this.own(menu.open({ x: at.x + 5, y: at.y + 5 }));
  }
}

function recipeRow(context: HudContext, thing: Thing): Row {
  const label = new Label(context.tree, "…");
  label.own(
    thing.icon.whenSettled(() => {
      label.text = thing.resource.value?.first("action")?.label ?? thing.name ?? thing.resourceName ?? "";
    }),
  );
  return new Row(context.tree, { gap: 5, align: "center" }).with(new ThingIcon(context, MENU_ICON, thing), label);
}
