import { describe, expect, test } from "vitest";
import { Mod } from "../../src/ui/index.ts";
import { middleOf, stage } from "../support/stage.ts";

async function started(options) {
  const client = stage(options);
  const entered = await client.logIn();
  entered.server.openGame();
  await client.run();
  const find = (selector) => client.screen.layer.locate(selector).find();
  return {
    ...client,
    ...entered,
    find,
    key: (key, mods = 0) => client.screen.keyDown({ key, mods }),
    line: () => find("[name=console/line]").value,
    said: () => find("[name=console/panel] @Textlog").lines,
  };
}

describe("the console", () => {
  test("opens on a colon, runs a line, and gives the keys back", async () => {
    const { type, server, key } = await started();
    type(':act  travel "old oak" a\\"b\n');
    key("x");
    expect(server.heard).toEqual([
      [1, "act", "travel", "old oak", 'a"b'],
      [0, "gk", 120, 0],
    ]);
  });

  test("says what is wrong with a command, and explains each", async () => {
    const { type, said, run } = await started();
    for (const line of ["nonsense", "help act"]) {
      type(`:${line}\n`);
      await run();
    }
    expect(said()).toEqual([
      ":nonsense",
      "There is no command :nonsense. :help lists them.",
      ":help act",
      ":act WORD...\nSend the server an action by its words",
    ]);
  });

  test("recalls earlier lines, and returns to the one being typed", async () => {
    const { type, key, line } = await started();
    type(":act one\n:act two\n:dra");
    expect(["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"].map((name) => key(name) && line())).toEqual([
      "act two",
      "act one",
      "act one",
      "act two",
      "dra",
    ]);
  });

  test("completes commands and their words as far as they agree", async () => {
    const { type, key, line, said } = await started();
    type(":ses");
    key("Tab");
    type("a");
    key("Tab");
    expect([line(), said().at(-1)]).toEqual(["session a", "add   anchor"]);
    type("n");
    key("Tab");
    key("Tab");
    expect(line()).toBe("session anchor account1 ");
  });
});

describe("options", () => {
  test("the window shows and changes them, and they are there at the next start", async () => {
    const { key, click, find, application, preferences } = await started();
    key("o", Mod.ctrl);
    click(middleOf(find("window[title=Options] @TextItem[text=Camera]")));
    click(middleOf(find("[name=option/camera.invertVertical]")));
    await application.console.run("option camera.speed 2");
    expect(find("window[title=Options] label[text=200%]")).toBeDefined();
    const { settings } = stage({ preferences: preferences.entries() }).application;
    expect([settings.invertVertical.value, settings.invertHorizontal.value, settings.cameraSpeed.value]).toEqual([
      true,
      false,
      2,
    ]);
  });

  test("the interface scale applies at once", async () => {
    const { application, screen } = await started();
    await application.console.run("option interface.scale 2");
    expect(screen.size).toEqual({ w: 512, h: 384 });
  });

  test("a bad value is refused when typed, and passed over when found saved", async () => {
    const { application } = await started({
      preferences: [
        ["option/interface.scale", "900"],
        ["option/video.shadows", "nope"],
      ],
    });
    expect(await application.console.run("option video.renderScale 0,5")).toEqual({
      text: "video.renderScale should be a number from 0.25 to 2.",
      isError: true,
    });
    expect([application.settings.scale.value, application.settings.shadows.value]).toEqual([1, true]);
  });

  test("a key can be bound to another", async () => {
    const { key, click, find, tree } = await started();
    const inventory = tree.locate("window[title=Inventory]").find();
    key("o", Mod.ctrl);
    click(middleOf(find("window[title=Options] @TextItem[text=Keys]")));
    click(middleOf(find("[name=key/inv]")));
    key("i");
    key("Escape");
    key("Tab");
    expect(inventory.visible).toBe(true);
    key("i");
    expect(inventory.visible).toBe(false);
  });
});
