import { expect, test } from "vitest";
import { Macros } from "../../src/hud/menus/macros.ts";
import { CodeArea, Mod } from "../../src/ui/index.ts";
import { middleOf } from "../support/stage.ts";
import { menuStage } from "./support.ts";

async function onThePage() {
  const set = await menuStage({ addons: { permissions: ["actionbar.use"] } });
  const part = (selector) => set.screen.layer.locate(selector).find();
  const pressOn = (selector) => set.press(middleOf(part(selector)));
  set.key("o", Mod.ctrl);
  pressOn("@TextItem[text=Macros]");
  pressOn("button[text=New]");
  set.type("Greet");
  pressOn("@CodeArea");
  set.type('local word = "hail"\nprint(word)');
  return { ...set, part, pressOn };
}

test("a macro is written, run, dragged to the bar and kept, and an addon learns only its token", async () => {
  const { part, pressOn, drag, slot, slots, lua, notices, settle, preferences, sent } = await onThePage();
  pressOn("button[text=Run]");
  await expect.poll(() => notices).toEqual(["hail"]);
  drag(middleOf(part("@MacroPanel @Frame")), slot(2));
  lua(`local slot = bar:get(3) token = slot:res()
    eq({token:match("^macro/%x+$"), #token, slot:name(), slot:hold()}, {token, 38})
    eq(ui:root():matchAll("@CodeArea"), {})
    bar:get(4):hold(token):use()`);
  await settle();
  await expect.poll(() => notices).toEqual(["hail", "hail"]);
  const reopened = new Macros(preferences);
  expect(reopened.all.map((macro) => [macro.name, reopened.bodyOf(macro)])).toEqual([
    ["Greet", 'local word = "hail"\nprint(word)'],
  ]);
  expect([slots().slice(2, 4), sent()]).toEqual([["Greet", "Greet"], []]);

  pressOn("button[text=Delete]");
  expect(slots()[2]).toBe("Greet");
  pressOn("button[text^=Delete]");
  expect([slots().slice(2, 4), new Macros(preferences).all]).toEqual([["", ""], []]);
});

test("an error names its line and not the macro, and leaving the page saves it", async () => {
  const { pressOn, type, notices, application } = await onThePage();
  type("\nerror('no')");
  pressOn("@TextItem[text=Keys]");
  application.macros.all[0].pressed.emit();
  await expect.poll(() => notices).toEqual(["hail", "macro:3: no"]);
});

test("the editor moves by lines, selects, pastes several lines and undoes", async () => {
  const { tree, key, type, screen } = await menuStage();
  const area = tree.root.add(new CodeArea(tree, { w: 200, h: 40 }));
  area.focus();
  type("one\nthree\nx");
  for (const name of ["ArrowUp", "ArrowUp", "End"]) key(name);
  key("Home", Mod.shift);
  key("Tab");
  expect(area.value).toBe("  \nthree\nx");
  key("End", Mod.ctrl);
  screen.textTarget.insertText("\r\n\ty\0");
  expect(area.value).toBe("  \nthree\nx\n  y");
  key("z", Mod.ctrl);
  expect(area.value).toBe("  \nthree\nx");
});
