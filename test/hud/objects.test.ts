import { describe, expect, test } from "vitest";
import { ready } from "../../src/base/pending.ts";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { AttributeType, encodeAttribute, encodeDeltas, NO_DATA } from "../../src/protocol/objects/index.ts";
import { Color } from "../../src/protocol/values/index.ts";
import { file, i16, i32, pack, png } from "../resources/bytes.ts";
import { at, middleOf, stage } from "../support/stage.ts";

async function connect(options) {
  const client = stage(options);
  const connected = await client.logIn();
  let frame = 0;
  /** Without attributes, the object is removed. */
  async function send(id, attributes) {
    const encoded = Object.entries(attributes ?? {}).map(([name, fields]) =>
      encodeAttribute({ type: AttributeType[name], ...fields }),
    );
    connected.server.client.objects(
      encodeDeltas([{ flags: 0, id, frame: ++frame, removed: !attributes, attributes: encoded }]),
    );
    await client.run();
  }
  return { ...client, ...connected, send };
}

describe("labels over objects", () => {
  async function inWorld() {
    const game = await connect();
    game.server.openGame();
    await game.run();
    const labels = () =>
      [...game.tree.byServerId(2).descendants()].filter(({ site, visible }) => site?.startsWith("world.") && visible);
    return { ...game, labels, texts: () => labels().map(({ text }) => text) };
  }

  test("a kin's name shows once the list has them, follows a new name, and goes with the object", async () => {
    const { server, send, run, texts } = await inWorld();
    server.bind(5, "ui/obj/buddy");
    await send(9, { resourceAttribute: { resource: 5, data: pack(1, i32(3)) } });
    expect(texts()).toEqual([]);
    server.create(10, "buddy", 1, ["buddy"]);
    server.tell(10, "add", 3, "$b{Ulf}", 1, 2, 1);
    await run();
    expect(texts()).toEqual(["$b{Ulf}"]);
    server.tell(10, "upd", 3, "Ulf", 1, 2, 1);
    await run();
    expect(texts()).toEqual(["Ulf"]);
    await send(9);
    expect(texts()).toEqual([]);
  });

  test("a name may come before its resource's, and speech stands above it", async () => {
    const { server, send, run, labels, texts } = await inWorld();
    await send(9, { resourceAttribute: { resource: 5, data: pack("Trader", 200, 0) } });
    server.bind(5, "ui/obj/buddy-n");
    await run();
    expect(texts()).toEqual(["Trader"]);
    await send(9, { speech: { speech: { height: 15, text: "Hail" } } });
    const [name, bubble] = labels();
    expect([bubble.text, bubble.y + bubble.h <= name.y]).toEqual(["Hail", true]);
    await send(9, { speech: { speech: { height: 15, text: "" } }, resourceAttribute: { resource: 5, data: NO_DATA } });
    expect(texts()).toEqual([]);
  });

  test("numbers rise clear of one another, and end their overlays after two seconds", async () => {
    const { server, session, send, run, labels, texts, problems } = await inWorld();
    server.bind(5, "gfx/fx/floatimg");
    const float = (id, ...data) =>
      send(9, { overlay: { id, persistent: false, sprite: { resource: 5, data: pack(data) } } });
    await float(1, i32(7), 0, i16(-1));
    await float(2, i32(3), 1, i16(-1));
    const [older, newer] = labels();
    expect([texts(), newer.y - older.y > older.h / 2]).toEqual([["7", "+3"], true]);
    await run(2100);
    expect([texts(), session.game.world.objects.get(9).overlays.size]).toEqual([[], 0]);
    await float(3, 1);
    expect(problems()).toContain("gfx/fx/floatimg");
  });
});

describe("av", () => {
  const BLUE = file(1, ["image", i16(0, 0), 0, i16(-1, 0, 0), png(4, 4, [0, 0, 255, 255])]);

  async function portrait(...args) {
    const graphics = await loadNodeGraphics();
    const asked = [];
    const views = {
      configure() {},
      warm() {},
      async portrait(_context, figure, size, camera) {
        asked.push([figure.base, figure.models.length, size.w, camera]);
        return graphics.createCanvas(size.w, size.h);
      },
    };
    const game = await connect({ graphics, views: ready(views), fetch: async () => BLUE });
    game.server.create(20, "av", 0, [at(300, 300)], ...args);
    await game.run();
    const colorAt = (x, y) => [...game.canvas.getContext("2d").getImageData(300 + x, 300 + y, 1, 1).data];
    const tell = async (...message) => game.server.tell(20, ...message) ?? game.run(200);
    return { ...game, asked, colorAt, tell };
  }

  test("it shows an object as it arrives and changes its dress, but not for each pose", async () => {
    const { send, asked, tell } = await portrait(9, at(50, 50), "equcam");
    await send(9, { composite: { base: 1 } });
    await send(9, { poses: { sequence: 1, blend: false, standing: [{ resource: 2, data: NO_DATA }] } });
    await send(9, { models: { models: [{ resource: 3, materials: [] }] } });
    await send(8, { composite: { base: 4 } });
    await tell("upd", 8);
    await tell("pop", 5, [], []);
    await send(8, { composite: { base: 6 } });
    expect(asked).toEqual(
      [
        [1, 0],
        [1, 1],
        [4, 0],
        [5, 0],
      ].map((figure) => [...figure, 50, "equcam"]),
    );
  });

  test("it has a background, a frame, and an object's flat avatar in place of its figure", async () => {
    const { server, send, run, colorAt, tell } = await portrait(null);
    await tell("bg", new Color(255, 0, 0, 255));
    await tell("col", new Color(0, 255, 0, 255));
    expect([colorAt(3, 3), colorAt(0, 30)]).toEqual([
      [255, 0, 0, 255],
      [0, 255, 0, 255],
    ]);
    server.bind(5, "face");
    await send(9, { avatar: { layers: [5] } });
    await tell("col", null);
    await tell("upd", 9);
    await expect.poll(async () => (await run()) ?? colorAt(30, 30)).toEqual([0, 0, 255, 255]);
    await tell("upd", null);
    expect(colorAt(0, 30)).toEqual([255, 0, 0, 255]);
  });

  test("it sends a click only once it may be activated", async () => {
    const { server, tree, click, tell } = await portrait(null);
    click(middleOf(tree.byServerId(20)), 3);
    await tell("act", 1);
    click(middleOf(tree.byServerId(20)), 3);
    expect(server.heard.filter(([id]) => id === 20)).toEqual([[20, "click", 3]]);
  });
});
