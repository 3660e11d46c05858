import { expect, test } from "vitest";
import { Coord } from "../../src/protocol/values/index.ts";
import { Mod } from "../../src/ui/index.ts";
import { at } from "../support/stage.ts";
import { MENU, menuStage } from "./support.ts";

async function filled(options) {
  const set = await menuStage(options);
  const { server, id, tell } = set;
  server.tell(1, "setbelt2", 1, "p", 77);
  server.tell(MENU, "fill", 3, 77, id("act/shout"));
  server.tell(1, "setbelt", 0, id("act/dig"));
  server.tell(1, "setbelt2", 2, "r", id("act/craft"));
  server.tell(1, "setbelt2", 3, "d", id("apple"), Uint8Array.of());
  server.tell(1, "setbelt", 4, id("stone"), Uint8Array.of(1));
  await tell(1, "setbelt2", 12, "r", id("act/axe"));
  return set;
}

test("every form of slot shows, and a click uses it as what it is", async () => {
  const { slots, slot, press, sent, grid, tell, problems } = await filled();
  expect(slots().slice(0, 6)).toEqual(["Dig", "Shout", "Craft", "Apple", "Stone", ""]);
  for (let index = 0; index < 6; index++) press(slot(index), 1, Mod.shift);
  expect([sent(), grid()]).toEqual([
    [
      [MENU, "act", "dig", 1],
      [MENU, "use", 77, 1],
      [1, "belt", 3, 1, 1],
      [1, "belt", 4, 1, 1],
    ],
    ["Tools"],
  ]);
  await tell(1, "setbelt", 0);
  await tell(1, "setbelt2", 3);
  await tell(1, "setbelt", 144, 5);
  expect([slots().slice(0, 4), problems()]).toEqual([["", "Shout", "Craft", ""], ["gameui.setbelt"]]);
});

test("a key aims its slot at the ground under the pointer", async () => {
  const { key, sent, screen } = await filled();
  screen.pointerMove({ x: 500, y: 300, mods: 0 });
  key("1");
  key("4", Mod.ctrl);
  expect(sent()).toEqual([
    [MENU, "act", "dig", 0, expect.any(Coord)],
    [1, "belt", 3, 1, 2, expect.any(Coord)],
  ]);
});

test("Alt and a key, the wheel and the arrows turn the page", async () => {
  const { key, slots, slot, roll, press } = await filled();
  key("2", Mod.alt);
  expect(slots()[0]).toBe("Stone axe");
  roll(slot(0), 1);
  expect(slots()[0]).toBe("Dig");
  press({ x: slot(11).x + 27, y: slot(11).y - 10 });
  expect(slots()[0]).toBe("Stone axe");
});

test("actions are dragged on from the menu, swapped between slots, and taken off by a right click", async () => {
  const { drag, square, slot, press, sent, server, id, settle } = await filled();
  drag(square(1), slot(7));
  drag(square(2), slot(8));
  drag(slot(0), slot(9));
  drag(slot(0), slot(1));
  drag(slot(0), { x: 500, y: 300 });
  press(slot(2), 3);
  server.create(30, "item", 1, ["hand", at(5, 5)], id("apple"));
  await settle();
  press(slot(10));
  expect(sent().map((message) => message.slice(2))).toEqual([
    [7, "res", "act/dig"],
    [8, "pag", 77],
    [9, "res", "act/dig"],
    [0, null],
    [1, "res", "act/dig"],
    [0, "pag", 77],
    [2, null],
    [10, 0],
  ]);
});

test(":belt f puts the bar on the function keys, with its chat button, until :belt n", async () => {
  const { application, key, sent, find, preferences } = await filled();
  await application.console.run("belt f");
  key("F2", Mod.alt);
  key("F1");
  expect(sent()[0].slice(0, 4)).toEqual([MENU, "act", "craft", "axe"]);
  expect([find("@NKeyBelt"), find("@FKeyBelt @IButton").text]).toEqual([undefined, "Chat"]);
  expect(preferences.get("option/interface.barKeys")).toBe("function");
  expect((await application.console.run("belt x")).isError).toBe(true);
  await application.console.run("belt n");
  expect(find("@NKeyBelt")).toBeDefined();
});
