import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PATIENCE_MILLISECONDS } from "../../src/game/server/command-queue.ts";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { WIDGET_TYPES } from "../../src/hud/widget-types.ts";
import { createArt } from "../../src/practice/art/index.ts";
import { Color, FloatCoord, float32 } from "../../src/protocol/values/index.ts";
import { Band, Mod } from "../../src/ui/index.ts";
import { at, middleOf, ScriptedServer, stage } from "../support/stage.ts";

const art = createArt();
const APPLE = "gfx/invobjs/apple";

async function inGame(options) {
  const client = stage({ fetch: async (name) => art.get(name).bytes, ...options });
  const { session, server, tree } = await client.logIn();
  server.bind(9, APPLE, art.get(APPLE).version);
  server.openGame();
  await client.run();
  return { ...client, session, server, tree, find: (selector) => tree.locate(selector).find() };
}

describe("the server's commands", () => {
  test("a widget that waits for a resource holds up only what is ordered behind it", async () => {
    const { server, run, tree } = await inGame();
    server.create(20, "cnt", 0, [at(0, 0)], at(100, 100));
    server.create(21, "img", 20, [at(0, 0)], 55);
    server.create(22, "lbl", 20, [at(0, 0)], "behind");
    server.create(23, "lbl", 0, [at(0, 0)], "unrelated");
    await run();
    expect([21, 22, 23].map((id) => tree.byServerId(id)?.attached ?? false)).toEqual([false, false, true]);
    server.bind(55, APPLE, art.get(APPLE).version);
    await run();
    expect(tree.byServerId(20).children.map(({ type, w }) => [type, w > 0])).toEqual([
      ["Img", true],
      ["Label", true],
    ]);
  });

  test("a resource that never comes does not stall the game", async () => {
    const { server, run, tree } = await inGame();
    server.create(21, "img", 0, [at(0, 0)], 55);
    server.create(22, "lbl", 0, [at(0, 0)], "behind");
    await run(PATIENCE_MILLISECONDS + 100);
    expect(tree.byServerId(22).attached).toBe(true);
  });

  test("an unknown type keeps its id and its children, and is reported once", async () => {
    const { server, run, tree, problems } = await inGame();
    for (const id of [20, 30]) {
      server.create(id, "ui/unheard-of:3", 1, ["abt"]);
      server.create(id + 1, "inv", id, ["study"], at(2, 2));
      server.tell(id, "anything");
    }
    await run();
    expect(tree.byServerId(31).parent).toBe(tree.byServerId(30));
    expect(problems()).toEqual(["ui/unheard-of:3"]);
  });

  test("a malformed message costs only itself", async () => {
    const { server, run, problems, session } = await inGame();
    server.tell(3, "sz", "not a size");
    server.tell(3, "constructor");
    server.tell(99, "set");
    server.client.message({ type: 1, payload: Uint8Array.of(3, 0) });
    server.say({ kind: "addWidget", id: 1, parent: 3, placement: [] });
    server.tell(3, "sz", at(6, 2));
    await run();
    expect(session.game.screen.inventory.size).toEqual({ w: 6, h: 2 });
    expect(problems().sort()).toEqual([
      "gameui.placement",
      "inv.constructor",
      "inv.sz",
      "message type 1",
      "missing widget.set",
    ]);
  });

  test("a bad placement falls back to the middle and is reported once", async () => {
    const { server, run, tree, application } = await inGame();
    server.create(20, "cnt", 0, ["++"], at(24, 68));
    await run();
    expect(tree.byServerId(20).rootBox).toMatchObject({ x: 500, y: 350 });
    expect(application.faults.list().map(({ count }) => count)).toEqual([1]);
  });

  test("random creations and messages never end the session or a frame", async () => {
    const { server, run, session, problems } = await inGame({ graphics: await loadNodeGraphics() });
    const small = fc.integer({ min: -3, max: 40 });
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        ...[small, fc.constantFrom(null, "", "inv", "hand", "chat", "misc", "mapview", "$b{", 1e9, Uint8Array.of(1))],
        fc.tuple(small, small).map(([x, y]) => at(x, y)),
        fc.constantFrom(float32(Number.NaN), new Color(1, 2, 3, 4), new FloatCoord(0.5, 0.5), at(1e9, 1e9)),
        fc.array(tie("value"), { maxLength: 3 }),
      ),
    }));
    const [id, args] = [fc.integer({ min: 0, max: 12 }), fc.array(value, { maxLength: 4 })];
    const names =
      "add ava msg err ch set sz tt num meter chres tip gk z focus pack show prog act move mask pop sel".split(" ");
    const step = fc.oneof(
      fc.tuple(fc.constant("create"), id, fc.constantFrom(...WIDGET_TYPES.keys()), id, args, args),
      fc.tuple(fc.constant("tell"), id, fc.constantFrom(...names), args),
      fc.tuple(fc.constant("destroy"), id, fc.constant([])),
    );
    for (const steps of fc.sample(fc.array(step, { minLength: 25 }), { seed: 7, numRuns: 60 })) {
      server.openGame();
      for (const [verb, ...rest] of steps) server[verb](...rest.slice(0, -1), ...rest.at(-1));
      await run();
    }
    await run(PATIENCE_MILLISECONDS * 30);
    expect(session.endedBecause).toBeUndefined();
    expect(problems().filter((where) => where.startsWith("frame."))).toEqual([]);
  });

  test("a handover tells the old server how it went, and starts afresh on the new one", async () => {
    const { server, run, session, screen } = await inGame();
    server.next = new ScriptedServer("account1");
    server.create(20, "sess", 0, [at(0, 0)], "elsewhere.invalid", 1870, new Uint8Array(32));
    await run();
    expect(server.heard).toContainEqual([20, "res", 0]);
    server.tell(20, "exec");
    server.end({ clean: true, reason: "Closed." });
    await run();
    server.next.create(1, "lbl", 0, [at(0, 0)], "Welcome");
    await run();
    expect(session.endedBecause).toBeUndefined();
    expect(session.game.screen).toBeUndefined();
    expect(screen.shown.byServerId(1).text).toBe("Welcome");
  });
});

describe("plain controls", () => {
  test("tell the server what the player did, and not what the server set", async () => {
    const { server, run, find, click, type } = await inGame();
    server.create(20, "wnd", 1, ["misc", at(100, 100)], at(200, 120), "Gate");
    server.create(21, "btn", 20, [at(0, 0)], 80, "Open");
    server.create(22, "chk", 20, [at(0, 30)], "Locked");
    server.create(23, "text", 20, [at(0, 60)], 120, "");
    server.tell(22, "ch", 1);
    server.tell(23, "act", 1);
    server.tell(23, "settext", "ru");
    await run();
    for (const selector of ["@Button[text=Open]", "@CheckBox", "window[title=Gate] textentry"])
      click(middleOf(find(selector)));
    type("ne\n");
    click(middleOf(find("window[title=Gate] @IButton")));
    expect(server.heard).toEqual([
      [21, "activate"],
      [22, "ch", 0],
      [23, "activate", "rune"],
      [20, "close"],
    ]);
  });

  test("a picture button whose art cannot be had can still be pressed", async () => {
    const { server, run, find, click } = await inGame();
    server.create(20, "ibtn", 0, [at(300, 300)], "gfx/hud/buttons/ncu", "gfx/hud/buttons/ncd");
    await run();
    click(middleOf(find("button[text=New character]")));
    expect(server.heard).toEqual([[20, "activate"]]);
  });
});

describe("the character list", () => {
  test("plays a character whose look cannot be read, and says when there is none", async () => {
    const { logIn, run, click } = stage();
    const { server, tree } = await logIn();
    server.create(1, "charlist", 0, [at(0, 0)], 3);
    await run();
    const empty = tree.locate("label[text*=no characters]").find();
    expect(empty.showing).toBe(true);
    server.tell(1, "add", "Sigrid", "not a look");
    await run();
    expect(empty.showing).toBe(false);
    click(middleOf(tree.locate("button[text=Play]").find()));
    expect(server.heard).toEqual([[1, "play", "Sigrid"]]);
  });
});

describe("items", () => {
  test("each modifier sends its own request", async () => {
    const { server, run, find, click } = await inGame();
    server.create(20, "item", 3, [at(1, 2)], 9);
    await run();
    const icon = find("item");
    expect([icon.text, icon.x, icon.y]).toEqual(["Apple", 34, 67]);
    for (const [button, mods] of [
      [1, 0],
      [1, Mod.shift],
      [1, Mod.shift | Mod.ctrl],
      [1, Mod.ctrl],
      [3, 0],
    ])
      click(middleOf(icon), button, mods);
    const grip = at(16, 16);
    expect(server.heard.map((message) => message.slice(1))).toEqual([
      ["take", grip],
      ["transfer", grip, 1],
      ["transfer", grip, -1],
      ["drop", grip, 1],
      ["iact", grip, 0],
    ]);
  });

  test("the item in hand goes to the cell nearest its corner, or to the ground, and Ctrl walks", async () => {
    const { server, run, find, click } = await inGame();
    server.create(20, "item", 1, ["hand", at(30, 30)], 9);
    await run();
    const { x, y } = find("inventory").rootBox;
    click({ x: x + 2 * 33 + 31, y: y + 33 + 31 });
    click({ x: 512, y: 384 });
    click({ x: 512, y: 384 }, 1, Mod.ctrl);
    expect(server.heard).toEqual([
      [3, "drop", at(2, 1)],
      [2, "drop", at(512, 384), at(0, 0), 0],
      [2, "click", at(512, 384), at(0, 0), 1, 0],
    ]);
  });
});

describe("the radial menu", () => {
  async function withMenu(labels) {
    const game = await inGame();
    game.click({ x: 400, y: 300 }, 3);
    game.server.heard.length = 0;
    game.server.create(20, "sm", 0, [at(-1, -1)], ...labels);
    await game.run();
    return game;
  }

  test("opens round the last click, in the popup band, where no raised window covers it", async () => {
    const { server, run, find, click } = await withMenu(["Pick", "Chop"]);
    server.create(21, "wnd", 0, [at(200, 150)], at(400, 300), "Late");
    await run();
    find("window[title=Late]").raise();
    expect([find("@FlowerMenu").band, middleOf(find("@FlowerMenu"))]).toEqual([Band.popup, { x: 400, y: 300 }]);
    click(middleOf(find("@Petal[text=Chop]")));
    expect(server.heard).toEqual([[20, "cl", 1, 0]]);
  });

  test.each([
    ["a digit chooses", ({ type }) => type("22"), [20, "cl", 1, 0]],
    ["Escape cancels", ({ screen }) => screen.keyDown({ key: "Escape", mods: 0 }), [20, "cl", -1]],
    ["a click elsewhere cancels, and does not walk", ({ click }) => click({ x: 700, y: 100 }), [20, "cl", -1]],
  ])("%s", async (_, act, answer) => {
    const game = await withMenu(["Pick", "Chop"]);
    act(game);
    expect(game.server.heard.filter(([, name]) => name !== "gk")).toEqual([answer]);
  });

  test.each([1, 3, 5, 8, 13])("none of %i petals covers another", async (count) => {
    const { tree } = await withMenu(Array.from({ length: count }, (_, index) => `Take a branch ${index}`));
    const boxes = tree.locate("@Petal").all();
    const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
    expect(
      boxes.flatMap((a, index) =>
        boxes
          .slice(index + 1)
          .filter((b) => overlap(a, b))
          .map((b) => [a.text, b.text]),
      ),
    ).toEqual([]);
    expect(boxes).toHaveLength(count);
  });
});
