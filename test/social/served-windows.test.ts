import { unzlibSync, zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { Herds } from "../../src/game/models/served/roster.ts";
import { encodeGrid, heightLayer, idLayer, plainTileLayer, splitGrid } from "../../src/protocol/map/index.ts";
import { encodeDeltas } from "../../src/protocol/objects/index.ts";
import { FloatCoord, float32, Uid } from "../../src/protocol/values/index.ts";
import { Mod } from "../../src/ui/index.ts";
import { file, i16, png, text } from "../resources/bytes.ts";
import { at } from "../support/stage.ts";
import { inGame } from "./support.ts";

const image = ["image", i16(0, 0), 0, i16(-1, 0, 0), png(8, 8)];
const named = (name, ...layers) => file(1, image, ["tooltip", text(name)], ...layers);

/** Ground at height 2 round the origin, whose tiles are `grass`. */
function sendGround({ server }) {
  const tiles = plainTileLayer(new Uint8Array(10_000), new Map([[0, { name: "grass", version: 1 }]]));
  const layers = [idLayer(1n), tiles, heightLayer(new Float32Array(10_000).fill(2))];
  for (const [index, grid] of [at(0, 0), at(-1, 0), at(0, -1), at(-1, -1)].entries()) {
    for (const piece of splitGrid(index + 1, encodeGrid(grid, layers))) server.client.mapPiece(piece);
  }
}

describe("over the world", () => {
  test("`ui/fadein` lifts a veil that takes no clicks, and `ui/fadeout` lays one that shakes", async () => {
    const { server, run, find, session, tree } = await inGame();
    server.create(20, "ui/fadein:3", 1, ["abt"], 2);
    await run(1000);
    expect(find("@MapView @Fade")).toMatchObject({ opacity: expect.closeTo(0.5, 0), passThrough: true });
    await run(1500);
    expect([find("@Fade"), tree.byServerId(20).attached]).toEqual([undefined, true]);
    server.create(21, "ui/fadeout:5", 1, ["abt"], 1, -1);
    await run(500);
    expect(session.game.world.globals.tremor).toBeGreaterThan(0);
    await run(2000);
    expect(find("@Fade").opacity).toBe(1);
    server.destroy(21);
    await run();
    expect(find("@Fade")).toBeUndefined();
  });

  test("`ui/province` names a new province for a while, and the newest alone", async () => {
    const { server, run, tree, textsOf } = await inGame();
    server.create(20, "ui/province:3", 1, ["abt"], "Old Moor", 0, null);
    server.create(21, "ui/province:3", 1, ["abt"], "Fen", 1, null);
    server.create(22, "ui/province:3", 1, ["abt"], "Heath", 1, 4, "Midgard");
    const shown = () => [20, 21, 22].flatMap((id) => textsOf(tree.byServerId(id)));
    await run();
    expect(shown()).toEqual(["Entering Heath", "in Midgard"]);
    await run(7000);
    expect(shown()).toEqual([]);
  });

  test("`ui/aim` fills a meter in the middle of the screen", async () => {
    const { server, tell, tree } = await inGame();
    server.create(20, "ui/aim:9", 1, ["abt"]);
    await tell(20, "aim", 4096);
    const { value, x, w } = tree.byServerId(20);
    expect([value, x + w / 2]).toEqual([0.25, 512]);
  });

  test("`ui/inspect` names the ground and objects, with what inspecting them has told", async () => {
    const game = await inGame({ files: { grass: named("Grassland") } });
    const { server, run, tell, find, tree } = game;
    sendGround(game);
    server.client.objects(encodeDeltas([{ id: 50, flags: 0, frame: 1, attributes: [] }]));
    server.bind(9, "ui/inspect");
    server.create(20, "ui/inspect:5", 1, ["abt"]);
    await run();
    const tip = () => find("@LocalInspect").tooltipAt({ x: 600, y: 300 });
    tip();
    await run();
    expect(tip()).toBe("Grassland");
    tree.byServerId(2).pick = () => ({ ground: at(0, 0), hit: { objectId: 50, part: -1 } });
    server.tell(0, "msg2", 9, 50, "Forgotten");
    server.tell(0, "msg2", 9, 50, "Quality: 12", 1);
    await tell(0, "msg2", 9, 50, "Half grown");
    expect([tip(), find("@Log @Textlog").text]).toEqual([
      "Quality: 12\nHalf grown",
      "Forgotten\nQuality: 12\nHalf grown",
    ]);
  });
});

test("`ui/chnm` sends a name, a continent and a server", async () => {
  const { open, server, tell, type, press, sent, find } = await inGame();
  const window = await open("ui/chnm:3", "Sig");
  server.tell(20, "cnt", "North", 1, 1);
  server.tell(20, "cnt", "South", "south", 0);
  await tell(20, "srv", "Main", 7, 1, 1, float32(0.25));
  type("rid\n");
  press("button[text=Take this name]");
  press("@CheckBox[text=South]");
  press("@CheckBox[text=Main (1 player, 25% load)]");
  press(window.frame.closeButton);
  expect(sent().map(([, ...message]) => message)).toEqual([
    ["nm", "Sigrid"],
    ["nm", "Sigrid"],
    ["cnt", "south"],
    ["srv", 7],
    ["close"],
  ]);
  expect(["North", "South"].map((name) => find(`@CheckBox[text=${name}]`).value)).toEqual([false, true]);
});

test("`ui/relcnt` keeps its children in their places, and its parent packed", async () => {
  const { open, server, tell, tree, run } = await inGame();
  const window = await open("wnd", at(10, 10));
  server.create(21, "ui/relcnt:1", 20, [at(0, 0)], 1);
  server.create(22, "lbl", 21, [at(0, 0)], "a");
  server.create(23, "cnt", 21, ["!wo", 22], at(30, 30));
  server.create(24, "cnt", 21, [new FloatCoord(0, 0)], at(5, 5));
  await tell(21, "pack");
  await tell(22, "set", "a longer text");
  const [label, box] = [22, 23].map((id) => tree.byServerId(id));
  expect([box.x, window.contentSize.w]).toEqual([label.w, label.w + 30]);
  server.destroy(23);
  await run();
  expect(window.contentSize.w).toBe(label.w);
});

test("`ui/hondead` sends the character that is chosen", async () => {
  const { open, tell, press, sent } = await inGame();
  await open("ui/hondead:7");
  for (const name of ["Egil", "Njal"]) await tell(20, "add", name);
  for (const selector of ["button[text^=To Val]", "@TextItem[text=Njal]", "button[text^=To Val]"]) press(selector);
  expect(sent()).toEqual([[20, "ch", "Njal"]]);
});

describe("`ui/land`", () => {
  test("marks an extension on the ground until it is bought", async () => {
    const { open, tell, press, sent, textsOf, session, server, run } = await inGame();
    const { markings } = session.game.world.map;
    const window = await open("ui/land:50", at(0, 0), at(4, 4));
    for (const caption of ["North", "Reset", "North", "West", "South", "East", "Buy"]) press(`button[text=${caption}]`);
    expect([markings.marked[0].area, markings.shows("cplot")]).toEqual([{ x: -1, y: -1, w: 7, h: 7 }, true]);
    expect([sent(), textsOf(window)]).toEqual([
      [[20, "take", at(-1, -1), at(5, 5)]],
      expect.arrayContaining(["Area: 25 m²", "Extending it costs 240 LP"]),
    ]);
    await tell(20, "upd", at(-1, -1), at(5, 5));
    expect(textsOf(window)).toEqual(expect.arrayContaining(["Area: 49 m²", "Extending it costs 0 LP"]));
    server.destroy(20);
    await run();
    expect([markings.marked, markings.shows("cplot")]).toEqual([[], false]);
  });

  test("shows its upkeep, shares rights by group, and asks before it is given up", async () => {
    const { open, server, tell, press, sent, textsOf, find, click, tree } = await inGame();
    const window = await open("ui/land:50", at(0, 0), at(4, 4));
    server.tell(20, "auth", 10, 40, 0, 0);
    server.tell(20, "entime", 3720);
    server.tell(20, "ppower", 50, 2);
    await tell(20, "shared", 1, 9);
    expect(textsOf(window)).toEqual(expect.arrayContaining(["10 / 40", "It takes effect in 1h 2m."]));
    expect(tree.locate("@Landwindow @Progress").find().value).toBe(0.5);
    const { x, y } = find("@GroupSelector").rootBox;
    click({ x: x + 30, y: y + 10 });
    for (const caption of ["Theft", "Refill", "Renew bond", "Declaim", "Give up this claim"])
      press(`*[text=${caption}]`);
    expect(sent().map(([, ...message]) => message)).toEqual([["shared", 1, 11], ["refill"], ["bond"], ["declaim"]]);
  });
});

describe("`ui/surv`", () => {
  /** Two tiles a side, at one level to a unit of height. */
  async function surveying(...plan) {
    const game = await inGame();
    sendGround(game);
    await game.run();
    game.sent();
    const window = await game.open("ui/surv:46", at(0, 0), at(2, 2), 11, ...plan);
    const pegAt = (x, y) => ({ ...game.tree.byServerId(2).project({ x: 11 * x, y: 11 * y }), button: 1, mods: 0 });
    return {
      ...game,
      window,
      plans: () => game.sent().map(([, , base, bytes]) => Array.from(unzlibSync(bytes), (rise) => base + rise)),
      drag(from, to, mods = 0) {
        game.screen.pointerDown({ ...from, mods });
        game.screen.pointerMove(to);
        game.screen.pointerUp(to);
      },
      pegAt,
    };
  }

  test("starts as a plane, whose pegs lift, tilt and move alone", async () => {
    const { plans, drag, pegAt, run } = await surveying(null);
    const lift = async (x, y, pixels) => {
      drag(pegAt(x, y), { ...pegAt(x, y), y: pegAt(x, y).y - pixels });
      await run();
      return plans()[0];
    };
    expect(plans()).toEqual([Array(9).fill(2)]);
    expect(await lift(1, 1, 6)).toEqual(Array(9).fill(4));
    expect(await lift(0, 0, 12)).toEqual([8, 6, 4, 6, 5, 4, 4, 4, 4]);
    drag(pegAt(0, 0), pegAt(1, 1), Mod.shift);
    expect(await lift(2, 2, -3)).toEqual([8, 6, 4, 6, 5, 4, 4, 4, 3]);
  });

  test("counts the soil of the server's plan, and sends its buttons", async () => {
    const { window, textsOf, tell, press, sent, plans, find } = await surveying(1, zlibSync(new Uint8Array(9)));
    expect(textsOf(window)[1]).toMatch(/Area: 4 m².*left over: 9.*dig: 9/s);
    await tell(20, "data", 5, zlibSync(new Uint8Array(9)));
    expect(textsOf(window)[1]).toMatch(/needed: 27.*dig: 0/s);
    for (const caption of ["Ground level", "Ground plane"]) press(`button[text=${caption}]`);
    expect(plans()).toEqual([Array(9).fill(2), Array(9).fill(2)]);
    for (const caption of ["Enable editing", "Dig", "Remove"]) press(`*[text=${caption}]`);
    expect(sent().map(([, ...message]) => message)).toEqual([["lock", 1], ["lvl"], ["rm"]]);
    await tell(20, "lock", 0);
    expect(find("@CheckBox").value).toBe(true);
  });

  test("one that is too large is refused, and can be closed", async () => {
    const { open, problems } = await inGame();
    expect((await open("ui/surv:46", at(0, 0), at(1e5, 1e5), 11, null)).title).toBe("ui/surv");
    expect(problems()).toEqual(["ui/surv:46"]);
  });
});

/** The action menu is 8, with one button whose code is built on `library`. */
async function withButton(library, files = {}) {
  const entry = [1, "pagina", "Button", "", "", 2, library, i16(1), ""];
  const action = ["action", "", i16(0), "Open", "", i16(0), i16(1), "open"];
  const game = await inGame({ files: { ...files, button: named("Open", action, ["codeentry", entry]) } });
  game.server.bind(9, "button");
  game.server.create(8, "scm", 1, ["menu"]);
  await game.tell(8, "fill", 1, 9);
  await game.run();
  const menu = game.session.game.models.get(8);
  return { ...game, use: (mods = 0) => menu.use(menu.tree.named("button"), { mods }) };
}

describe("the livestock roster", () => {
  const namesIn = (table) => table.items.map(({ name }) => name);

  async function withHerd() {
    const game = await withButton("ui/croster");
    const { server } = game;
    server.create(20, "gfx/hud/rosters/cow:78", -1, []);
    server.tell(20, "addto", 1, 9);
    server.tell(20, "add", new Uid(1n), "Rosa", 1, 0, float32(20.4), 10, 11, 100, 100, 100, 30);
    server.tell(20, "add", new Uid(2n), "Bruno", 0, 1, float32(15), 12, 9, 100, 100, 100, 25);
    await game.tell(20, "add", new Uid(3n), "Dagny", 0, 0, float32(31), 12, 9, 100, 100, 100, 25);
    return game;
  }

  test("its button asks for it, and then shows and hides it", async () => {
    const { use, sent, server, tell, find, run } = await withButton("ui/croster");
    use();
    use(Mod.shift);
    expect(sent()).toEqual([
      [8, "act", "croster"],
      [8, "act", "croster", "a"],
    ]);
    server.create(20, "gfx/hud/rosters/cow:78", -1, []);
    await tell(20, "addto", 1, 9);
    use();
    expect([find("@RosterWindow").visible, sent()]).toEqual([false, []]);
    server.destroy(20);
    await run();
    expect(find("@RosterWindow")).toBeUndefined();
  });

  test("follows the server, sorts by a column, and sends clicks and removals", async () => {
    const { server, tell, find, press, sent, session, run } = await withHerd();
    expect(namesIn(find("@TableBox"))).toEqual(["Bruno", "Dagny", "Rosa"]);
    press("@TableBox label[text=Quality]");
    expect(namesIn(find("@TableBox"))).toEqual(["Dagny", "Rosa", "Bruno"]);
    server.tell(20, "upd", new Uid(2n), "Bruno", 0, 1, float32(40));
    await tell(20, "rm", new Uid(3n));
    expect(namesIn(find("@TableBox"))).toEqual(["Bruno", "Rosa"]);
    press("@TableBox *[text=Rosa]", 3, Mod.ctrl);
    press("button[text=Select all]");
    await run();
    press([...find("@TableBox").rows[0].descendants()].find(({ type }) => type === "CheckBox"));
    press("button[text=Remove selected]");
    expect(sent()).toEqual([
      [20, "click", new Uid(1n), 3, Mod.ctrl, expect.objectContaining({ x: expect.any(Number) })],
      [20, "rm", new Uid(1n)],
    ]);
    expect(session.game.models.shared(Herds).labelOf(1n)).toEqual({ name: "Rosa", group: 1, marked: true });
  });

  test.each([
    ["goat", "Wool", "4"],
    ["sheep", "Wool %", "7%"],
    ["pig", "Snout", "8"],
    ["horse", "Metabolism", "10"],
    ["teimdeer", "Breeding", "7"],
  ])("a %s has a tab, with the column %s", async (species, title, shown) => {
    const { server, tell, tree } = await withHerd();
    server.create(21, `gfx/hud/rosters/${species}:1`, -1, []);
    server.tell(21, "addto", 1, 9);
    await tell(21, "add", new Uid(9n), "Nine", 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    const table = tree.byServerId(21).children[0];
    const cells = table.rows[0].children[0].children;
    expect(cells[table.columns.findIndex((column) => column.title === title)].text).toBe(shown);
    expect(tree.locate("@RosterWindow @CattleRoster").all()).toHaveLength(2);
  });
});

test("the alchemy book lists elixirs and ingredients, is searched by effect, and is toggled by its button", async () => {
  const files = { tonic: named("Tonic"), moss: named("Moss"), chive: named("Chive"), str: named("Strength") };
  const { server, run, use, sent, tree, find, press, type } = await withButton("ui/alchbook", files);
  for (const [index, name] of [...Object.keys(files), "ui/tt/alch/ingr-buff"].entries()) server.bind(30 + index, name);
  use();
  server.create(20, "ui/alchbook:4", -1, []);
  server.tell(20, "addto", 8, 9);
  server.tell(20, "add", 30, [31, 32], [], []);
  server.tell(20, "add", 30, [31, 32], [[34, 33]], [[34, 33]]);
  server.tell(20, "add", 30, [32], [], []);
  server.tell(20, "inp", [31], [[34, 33]]);
  await run(400);
  const texts = () =>
    tree
      .locate("@Book @TextItem")
      .all()
      .map(({ text }) => text);
  expect(texts().sort()).toEqual(["Moss", "Tonic: Chive", "Tonic: Moss + Chive"]);
  press("@TextItem[text=Tonic: Moss + Chive]");
  type("strength");
  expect([texts().sort(), find("label[text=Negatives]").showing]).toEqual([["Moss", "Tonic: Moss + Chive"], true]);
  use();
  expect([find("@BookWindow").visible, sent()]).toEqual([false, [[8, "act", "open", 0]]]);
});

test("`ui/r-enact` lists the blessings with their costs, and enacts and rescinds them", async () => {
  const { open, server, run, press, sent, textsOf, tell } = await inGame({ files: { rain: named("Rain") } });
  const window = await open("wnd", at(600, 340));
  server.bind(9, "rain");
  server.create(21, "ui/r-enact:66", 20, [at(0, 0)]);
  server.tell(21, "pop", 1, 9, 1, 3, 1, 2, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, float32(1.5), 0, 4);
  server.tell(21, "cur", 10, 2, 5, 0, 0, 0, 8, 8);
  await run(400);
  for (const caption of ["Rain (1 of 3)", "Enact", "Rescind"]) press(`*[text=${caption}]`);
  expect(textsOf(window)).toEqual(
    expect.arrayContaining(["Cost: 2 MP", "1.5 IP, 4 LP", "Available: 8/10 MP, 5/5 IP, 0/0 RP, 0/8 LP"]),
  );
  expect(sent()).toEqual([
    [21, "en", 9],
    [21, "dis", 9],
  ]);
  await tell(21, "pop", 0, 9, 3, 3, 0, 0, 0);
  expect(textsOf(window)).toContain("Rain (3 of 3)");
  expect(textsOf(window)).not.toContain("Enact");
});

test("`ui/music` plays and stops notes, and cuts off the oldest past its voices", async () => {
  const { open, key, screen, sent, press } = await inGame();
  await open("ui/music:35", "Flute", 2);
  key("z");
  key("z");
  key("X", Mod.shift);
  key("c", Mod.ctrl);
  for (const letter of "zxc") screen.keyUp({ key: letter, mods: 0 });
  press("@MusicKeys");
  const heard = sent();
  expect(heard.map(([, name, note]) => `${name} ${note}`).join()).toBe(
    "play 12,play 26,stop 12,play 4,stop 26,stop 4,play 17,stop 17",
  );
  expect(heard[0][3].value).toBeGreaterThan(0.1);
});
