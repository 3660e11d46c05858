import knapsack from "@iconify-icons/game-icons/knapsack.js";
import armor from "@iconify-icons/game-icons/leather-armor.js";
import { clamp } from "../../base/geometry.ts";
import type { Subject } from "../screen/subject.ts";
import { BARTER_BOX } from "./barter-box.ts";
import { bonusPanel } from "./bonuses.ts";
import { EQUIPMENT, Equipment } from "./equipment.ts";
import { handSlot } from "./hand.ts";
import { HoldingWindow } from "./holding-window.ts";
import { INVENTORY } from "./inventory.ts";
import { ITEM } from "./item-icon.ts";
import { RECIPE, RecipeView } from "./recipe.ts";
import { INVENTORY_SQUARE } from "./square.ts";
import { STACK } from "./stack.ts";
import { STOCK_BOX } from "./stock-box.ts";

/** From the middle of the screen to the crafting window, so that the character can be seen at work. */
const BELOW_CHARACTER = 40;

export const ITEMS: Subject = {
  types: {
    item: ITEM,
    inv: INVENTORY,
    epry: EQUIPMENT,
    isbox: STOCK_BOX,
    make: RECIPE,
    "ui/stackinv": STACK,
    "ui/invsq": INVENTORY_SQUARE,
    "ui/barterbox": BARTER_BOX,
  },
  furnish(screen, context) {
    const { tree } = context;
    const inventory = screen.addWindow({
      id: "inv",
      at: { x: 0.985, y: 0.45 },
      create: () => new HoldingWindow(tree, { title: "Inventory" }),
      button: { text: "Inventory", tooltip: "Show or hide what you carry", key: "inv", icon: knapsack },
    });
    const equipment = screen.addWindow({
      id: "equ",
      at: { x: 0.4, y: 0.2 },
      create: () => new HoldingWindow(tree, { title: "Equipment" }),
      fill: () => showBonuses(),
      button: { text: "Equipment", tooltip: "Show or hide what you wear", key: "equ", icon: armor },
    });
    /** They are summed only once somebody looks. */
    let unsummed: Equipment | undefined;
    const showBonuses = (): void => {
      if (unsummed?.attached) equipment.window.hold(unsummed.own(bonusPanel(context, unsummed.model, unsummed)));
      unsummed = undefined;
    };
    return {
      inv(child) {
        inventory.window.hold(child);
        inventory.visible = true;
      },
      equ(child) {
        equipment.window.hold(child);
        if (child instanceof Equipment) unsummed = child;
        if (equipment.visible) showBonuses();
      },
      hand: handSlot(context),
      craft(child, model) {
        const title = (child instanceof RecipeView && child.model.name) || "Crafting";
        const window = new HoldingWindow(tree, { title, large: true });
        window.hold(child);
        window.onClose(() => model.send("close"));
        const y = clamp((screen.h >> 1) + BELOW_CHARACTER, 0, screen.h - window.h);
        screen.add(window, { x: (screen.w - window.w) >> 1, y }).remember("craft");
      },
    };
  },
};
