import { Color, ResourceRef } from "../../src/protocol/values/index.ts";
import { actionLayer, descriptionLayer } from "../../src/resources/write/interface.ts";
import { code, image, itemStage, named } from "../items/support.ts";
import { stage } from "../support/stage.ts";

export const MENU = 20;
export const [RED, BLUE] = [new Color(255, 0, 0, 255), new Color(0, 0, 255, 255)];

export function action(label, { parent = "", hotkey = "\0", words = [], color = "gray" } = {}) {
  const category = parent ? new ResourceRef(parent, 1) : undefined;
  return [actionLayer({ parent: category, label, hotkey: hotkey.charCodeAt(0), command: words }), image(color)];
}

const RESOURCES = {
  "act/craft": action("Craft", { hotkey: "C" }),
  "act/tools": action("Tools", { parent: "act/craft", hotkey: "T" }),
  "act/axe": action("Stone axe", { parent: "act/tools", hotkey: "A", words: ["craft", "axe"] }),
  "act/dig": [...action("Dig", { hotkey: "D", words: ["dig"], color: "red" }), descriptionLayer("Soil.")],
  "act/swim": [...action("Swim", { words: ["swim"] }), code("pagina", "haven.res.ui.pag.toggle.Fac")],
  "act/shout": action("Shout", { color: "blue" }),
  "meter/hp": [image("red", { w: 101, h: 24 })],
  "meter/stam": [image("blue", { w: 101, h: 24 })],
  "buff/poison": named("Poison", "lime"),
  "buff/rest": named("Rested"),
  "paginae/atk/reeling": named("Reeling"),
  help: [descriptionLayer("Walk $b{north}.")],
};

/** A character in the world with an action menu, whose id is `MENU`. With `addons`, `lua` runs in one that has them. */
export async function menuStage({ resources, offer = ["axe", "dig"], addons, ...options } = {}) {
  const open = addons ? undefined : stage;
  const set = await itemStage({ resources: { ...RESOURCES, ...resources }, open, ...addons, ...options });
  const { server, screen, id, settle, find } = set;
  server.create(MENU, "scm", 1, ["menu"]);
  server.tell(MENU, "fill", ...offer.flatMap((name) => [1, id(`act/${name}`)]));
  await settle();
  if (addons) set.lua("s = hafen.session():current() menu = s:menugrid() bar = s:actionbar()");
  const middle = (selector, x, y) => {
    const box = find(selector).rootBox;
    return { x: box.x + x + 17, y: box.y + y + 17 };
  };
  return {
    ...set,
    async tell(...message) {
      server.tell(...message);
      await settle();
    },
    key: (key, mods = 0) => screen.keyDown({ key, mods }),
    /** The names in the action menu's grid. */
    grid: () => find("@MenuGrid").text.split(", ").filter(Boolean),
    /** The middle of a square of the grid, and of the bar. */
    square: (index) => middle("@MenuGrid", 6 + (index % 4) * 34, 6 + (index >> 2) * 34),
    slot: (index, type = "@NKeyBelt") => middle(type, 5 + index * 34 + (index >> 2) * 2, 5),
    slots: () => find("@NKeyBelt").text.split(", "),
    drag(from, to) {
      screen.pointerMove({ ...from, mods: 0 });
      screen.pointerDown({ ...from, mods: 0, button: 1 });
      screen.pointerMove({ ...to, mods: 0 });
      screen.pointerUp({ ...to, mods: 0, button: 1 });
    },
  };
}
