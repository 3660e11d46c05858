import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { PATIENCE_MILLISECONDS } from "../../src/game/server/command-queue.ts";
import { superclassName } from "../../src/resources/class-file.ts";
import { Window } from "../../src/ui/index.ts";
import { file, i16, pack, png, ref, text } from "../resources/bytes.ts";
import { ROOT } from "../support/command.ts";
import { at } from "../support/stage.ts";
import { inGame } from "./support.ts";

/** A pool of a long, a text and a class, then the flags, the class itself and its superclass. */
function classFile(superclass) {
  const name = superclass.replaceAll(".", "/");
  const pool = [5, Array(8).fill(0), 1, 0, name.length, text(name), 7, 0, 3];
  return pack(0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, 52, 0, 5, pool, 0, 1, 0, 0, 0, 4);
}

function code(role, className, superclass, ...libraries) {
  const entry = [1, role, className, "", "", 2, libraries.map((name) => ref(name, 1)), ""];
  return file(1, ["code", className, classFile(superclass)], ["codeentry", entry]);
}

describe("a widget type that is a resource", () => {
  test("is known by its name without being loaded", async () => {
    const { open, fetched, problems } = await inGame();
    expect((await open("ui/chnm:3", "Sigrid")).type).toBe("Namechange");
    expect(fetched).not.toContain("ui/chnm");
    expect(problems()).toEqual([]);
  });

  test.each([
    ["its entry's class", code("wdg", "DeadWnd", "haven.Window"), "ui/hondead"],
    ["what that extends", code("wdg", "Guild", "haven.Polity"), "ui/polity"],
    ["its library", code("wdg", "Factory", "java.lang.Object", "ui/croster"), "ui/croster"],
  ])("is otherwise known by %s", async (_, bytes, kind) => {
    const { open, session, problems } = await inGame({ files: { "ui/renamed": bytes } });
    await open("ui/renamed:1", "A name");
    expect(session.game.models.get(20).kind).toBe(kind);
    expect(problems()).toEqual([]);
  });

  test("holds up no other widget while it loads, and gets a stand-in if it never does", async () => {
    const { open, tell, run, tree, session } = await inGame({ files: { "ui/slow": new Promise(() => {}) } });
    await open("ui/slow:1");
    await tell(3, "sz", at(2, 2));
    expect(session.game.screen.inventory.size).toEqual({ w: 2, h: 2 });
    await run(PATIENCE_MILLISECONDS);
    expect(tree.byServerId(20).attached).toBe(true);
  });

  test("a class file that is cut short names no superclass", () => {
    const whole = classFile("haven.Window");
    expect(superclassName(whole)).toBe("haven.Window");
    for (let length = 0; length < whole.length; length++)
      expect(superclassName(whole.slice(0, length))).toBeUndefined();
  });
});

describe("unknown code", () => {
  const files = {
    "ui/ledger": code("wdg", "Ledger", "haven.Window"),
    "ui/helper": code("wdg", "Helper", "haven.Widget"),
  };

  test("a window says what it is, shows its children, is a listed problem, and closes", async () => {
    const { open, server, run, tree, textsOf, press, sent, problems } = await inGame({ files });
    const window = await open("ui/ledger:1");
    server.create(21, "btn", 20, [at(10, 10)], 80, "Pay");
    server.create(22, "lbl", 20, ["its own slot"], "Owed: 3");
    server.tell(20, "anything", 1);
    await run();
    expect(textsOf(window)).toEqual(expect.arrayContaining(["ui/ledger", "Pay", "Owed: 3"]));
    expect(tree.byServerId(22).y).toBeGreaterThan(30);
    press(tree.byServerId(21));
    press(window.frame.closeButton);
    expect(sent()).toEqual([
      [21, "activate"],
      [20, "close"],
    ]);
    expect(window.visible).toBe(false);
    expect(problems()).toEqual(["ui/ledger:1"]);
  });

  test("a helper has no size and no frame, until it has something to show", async () => {
    const { open, server, run, tree, problems } = await inGame({ files });
    expect(await open("ui/helper:1")).toMatchObject({ w: 0, h: 0, attached: true });
    server.create(21, "lbl", 20, [at(0, 0)], "Hello");
    await run();
    expect(tree.byServerId(20)).toBeInstanceOf(Window);
    expect(tree.byServerId(21)).toMatchObject({ parent: tree.byServerId(20), attached: true });
    expect(problems()).toEqual(["ui/helper:1"]);
  });

  test("inside a window it names itself, and gives way to its children", async () => {
    const { open, server, run, textsOf } = await inGame({ files });
    const window = await open("wnd", at(200, 100));
    server.create(21, "ui/helper:1", 20, [at(0, 0)]);
    await run();
    expect(textsOf(window)).toEqual(["(ui/helper)"]);
    server.create(22, "lbl", 21, [at(0, 0)], "Inside");
    await run();
    expect(textsOf(window)).toEqual(["Inside"]);
  });

  test("`ext` is ignored and `msg2` shows its strings, and both are listed", async () => {
    const { server, tell, find, problems } = await inGame({ files });
    server.bind(9, "ui/helper");
    await tell(3, "ext", 9, 1);
    await tell(0, "msg2", 9, "A troll", 4, "draws near");
    expect(find("label[text=A troll draws near]")).toBeDefined();
    expect(problems()).toEqual(["ui/helper (uimsg)", "ui/helper (msg)"]);
  });
});

describe("messages common to all widgets", () => {
  const image = ["image", i16(0, 0), 0, i16(-1, 0, 0), png(8, 8)];
  const files = {
    dig: file(1, image, ["neg", i16(3, 5), Array(13).fill(0)], ["tooltip", text("Dig $b")], ["pagina", text("Deep.")]),
  };

  test("`curs` sets a cursor by id or by name, with its hot spot, and clears it", async () => {
    const { server, tell, tree } = await inGame({ files });
    server.bind(9, "dig");
    for (const args of [[9], ["dig", 1]]) {
      await tell(0, "curs", ...args);
      expect(tree.root.cursor).toMatch(/data:image\/png;base64,.* 3 5, /);
      await tell(0, "curs");
      expect(tree.root.cursor).toBeUndefined();
    }
    await tell(0, "curs", "missing", 1);
    expect(tree.root.cursor).toBe("crosshair");
  });

  test("`tip` gives a resource's description, with its title if asked", async () => {
    const { server, tell, open } = await inGame({ files });
    const window = await open("wnd", at(50, 50));
    server.bind(9, "dig");
    await tell(20, "tip", 9);
    expect(window.tooltip).toEqual({ markup: "Deep." });
    await tell(20, "tip", 9, 1);
    expect(window.tooltip).toEqual({ markup: "$b{Dig $$b}\n\nDeep." });
  });

  test.each([
    ["sm", [at(0, 0)], 0, ["Pick"]],
    ["log", [at(0, 0)], 0, [at(100, 100)]],
    ["speedget", ["meter"], 1, [1, 3]],
  ])("`%s` ignores them", async (type, placement, parent, args) => {
    const { server, tell, tree, problems } = await inGame();
    server.create(20, type, parent, placement, ...args);
    await tell(20, "show", 0);
    expect(tree.byServerId(20).visible).toBe(true);
    expect(problems()).toEqual([]);
  });
});

test("the table of what is covered is current", { timeout: 120_000 }, () => {
  const args = ["--import", "tsx", "scripts/generate-served-table.mjs", "--check"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
  expect([status, stderr]).toEqual([0, ""]);
});
