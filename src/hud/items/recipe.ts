import { CharacterModel } from "../../game/models/character/character.ts";
import { CELL } from "../../game/models/items/item.ts";
import { RecipeModel, type RecipeSlot } from "../../game/models/items/recipe.ts";
import type { Thing } from "../../game/tooltips/index.ts";
import { Button, Label, Palette, Widget } from "../../ui/index.ts";
import { clientKey } from "../options/keys.ts";
import { type HudContext, viewOf } from "../server/view.ts";
import { ThingIcon } from "../tooltips/index.ts";
import { InputIcon, SlotIcon } from "./recipe-slots.ts";

// The official client's places, which addons draw over.
const LEFT = 45;
const Top = { inputs: 0, causes: 38, outputs: 65, buttons: 75 } as const;
const SMALL_ICON = { w: 20, h: 20 };
const LABEL_GAP = 5;
const GROUP_GAP = 25;
const OPTIONAL_GAP = 10;
const BUTTONS_LEFT = 265;
const BUTTON_WIDTH = 85;
const BUTTON_GAP = 10;

/** A recipe: its inputs, what its quality depends on, its tools and its products. */
export class RecipeView extends Widget {
  override readonly type = "Makewindow";
  readonly #icons = new Map<RecipeSlot, SlotIcon>();
  readonly #buttons: readonly Button[];
  readonly #softcap: Label;
  /** What the middle row shows, and the widgets that show it. */
  #causes: { readonly of: readonly (readonly Thing[])[]; readonly widgets: readonly Widget[] } = {
    of: [],
    widgets: [],
  };

  constructor(
    private readonly context: HudContext,
    readonly model: RecipeModel,
  ) {
    const { tree } = context;
    super(tree);
    this.addPart(new Label(tree, "Input:"), { x: 0, y: Top.inputs + 9 });
    this.addPart(new Label(tree, "Result:"), { x: 0, y: Top.outputs + 9 });
    this.#softcap = this.addPart(new Label(tree, "", { color: Palette.gold }));
    this.#buttons = (
      [
        ["Craft", "make/one"],
        ["Craft All", "make/all"],
      ] as const
    ).map(([text, key]) => {
      const button = this.addPart(new Button(tree, text, { width: BUTTON_WIDTH }));
      button.hotkey = clientKey(tree.toolkit, key);
      button.onPress(() => model.make(key === "make/all"));
      return button;
    });
    this.own(model.onChange(() => this.#update()));
    const character = context.game.models.newest(CharacterModel);
    if (character) this.own(character.onChange(() => this.#showSoftcap()));
    this.#update();
  }

  #update(): void {
    const { context, model } = this;
    const slots = new Set([...model.inputs, ...model.outputs]);
    for (const [slot, icon] of this.#icons) {
      if (!slots.has(slot) && this.#icons.delete(slot)) icon.dispose();
    }
    for (const slot of slots) {
      if (this.#icons.has(slot)) continue;
      const icon = model.inputs.includes(slot) ? new InputIcon(context, slot, model) : new SlotIcon(context, slot);
      this.#icons.set(slot, this.add(icon));
      icon.own(slot.info.onChange(() => this.#arrange()));
    }
    this.#showCauses();
    this.#showSoftcap();
    this.invalidate();
  }

  #arrange(): void {
    const { inputs, outputs } = this.model;
    this.#lineUp(inputs, Top.inputs);
    let x = Math.max(BUTTONS_LEFT, this.#lineUp(outputs, Top.outputs) + BUTTON_GAP);
    for (const button of this.#buttons) {
      button.move({ x, y: Top.buttons });
      x += BUTTON_WIDTH + BUTTON_GAP;
    }
    this.#softcap.move({ x: x - BUTTON_GAP - this.#softcap.w, y: Top.buttons - this.#softcap.h - 2 });
    this.pack();
  }

  /** Optional slots stand apart from the others. Gives the row's right edge. */
  #lineUp(slots: readonly RecipeSlot[], top: number): number {
    let x = LEFT;
    let previous: SlotIcon | undefined;
    for (const icon of slots.flatMap((slot) => this.#icons.get(slot) ?? [])) {
      if (previous && previous.isOptional !== icon.isOptional) x += OPTIONAL_GAP;
      icon.move({ x: x + 1, y: top + 1 });
      x += CELL;
      previous = icon;
    }
    return x;
  }

  #showCauses(): void {
    const { qualityInputs, tools } = this.model;
    if (this.#causes.of[0] === qualityInputs && this.#causes.of[1] === tools) return;
    for (const widget of this.#causes.widgets) widget.dispose();
    const widgets: Widget[] = [];
    let x = 0;
    for (const [caption, things] of [
      ["Quality:", qualityInputs],
      ["Tools:", tools],
    ] as const) {
      if (things.length === 0) continue;
      const label = new Label(this.tree, caption);
      widgets.push(this.add(label, { x, y: Top.causes + (SMALL_ICON.h - label.h) / 2 }));
      x = Math.max(x + label.w + LABEL_GAP, LEFT);
      for (const thing of things) {
        const icon = this.add(new ThingIcon(this.context, SMALL_ICON, thing), { x, y: Top.causes });
        icon.own(thing.icon.whenSettled(() => this.#showSoftcap()));
        widgets.push(icon);
        x += SMALL_ICON.w + 1;
      }
      x += GROUP_GAP;
    }
    this.#causes = { of: [qualityInputs, tools], widgets };
  }

  #showSoftcap(): void {
    const { model } = this;
    const { softcap } = model;
    const levels = model.qualityInputs.map((thing) => `${thing.name ?? "…"}: ${model.levelOf(thing)}`);
    this.#softcap.text = softcap === undefined ? "" : `Softcap ${softcap}`;
    this.#softcap.tooltip = [...levels, "Above their geometric mean, better inputs count for less."].join("\n");
    this.#arrange();
  }
}

export const RECIPE = viewOf(RecipeModel, (context, model) => ({ widget: new RecipeView(context, model) }));
