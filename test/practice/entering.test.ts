import { expect, test } from "vitest";
import { distance } from "../../src/base/geometry.ts";
import { readFigure } from "../../src/game/world/figure.ts";
import { logIn } from "../../src/host/net/index.ts";
import { flatLand } from "../../src/practice/land/flat.ts";
import { MAX_ACCOUNTS } from "../../src/practice/players/roster.ts";
import { MessageType } from "../../src/protocol/session/index.ts";
import { fromWirePosition, tileOf } from "../../src/protocol/units.ts";
import { Args, Coord } from "../../src/protocol/values/index.ts";
import { startGame } from "./support.ts";

test("a printed account logs in over TLS with its password", async () => {
  const { server } = await startGame();
  const { name, password } = server.accounts[1];
  const address = { host: "127.0.0.1", port: server.authPort };
  const { link } = await logIn({ server: address, certificate: server.certificate, user: name, secret: { password } });
  expect(link.account).toBe(name);
  await link.close();
});

test("the list shows three dressed characters, whose resources are served", async () => {
  const { server, connect } = await startGame();
  const client = await connect();
  const added = client.find("charlist").heard("add");
  expect(added.map(([name]) => name)).toEqual(["Astrid", "Bjorn", "Sigrid"]);
  expect(client.find("charlist").heard("biggu")).toEqual([[client.find("av").id]]);

  const args = new Args(added[0]);
  const figure = readFigure(args.list(1), args.list(2));
  expect(figure.models).toHaveLength(5);
  for (const id of [figure.base, ...[...figure.models, ...figure.poses].map(({ resource }) => resource)]) {
    const { name, version } = client.world.resources.ref(id).value;
    const file = Buffer.from(await (await fetch(`${server.resourceUrl}${name}.res`)).arrayBuffer());
    expect(file.readUInt16LE("Haven Resource 1".length)).toBe(version);
  }
});

test("the game screen is complete before the list goes", async () => {
  const client = await (await startGame()).enter();
  const story = client.log.flatMap(({ kind, type }) => ({ newWidget: type, destroyWidget: "destroy" })[kind] ?? []);
  expect(story.join(" ")).toBe(
    "ccnt charlist av btn gameui mapview inv item item epry item inv item item item " +
      "chr battr sattr inv skill credo expls wounds quests fmg frv buddy mchat im im im speedget pv scm destroy",
  );
  expect(client.items).toEqual({ "0,0": "Axe", "1,0": "Bread" });
  expect(client.find("gameui").heard("msg")[0][0]).toMatch(/right-click a bush/);
  expect(fromWirePosition(client.find("mapview").args[1])).toEqual(client.body.position);
  expect(client.world.globals.calendar.night).toBe(false);
  expect(client.world.globals.light.elevation).toBeGreaterThan(0);
});

test("the homestead's ground arrives as the land has it, and creatures move about", async () => {
  const { game, enter, until } = await startGame({ scenario: undefined });
  const { world, body } = await enter();
  world.map.want(body.position);
  await until(() => world.map.readyAround(body.position));
  const { land } = game.terrain;
  for (let along = -800; along <= 800; along += 37) {
    const position = { x: along, y: -along / 2 };
    const tile = tileOf(position);
    expect(world.groundAt(position)).toBe(land.tileAt(tile.x, tile.y));
    expect(world.map.cornerHeight(tile)).toBeCloseTo(land.heightAt(tile.x, tile.y), 1);
  }
  const moves = (kind) => [...world.objects.moving].some((object) => world.nameOf(object)?.includes(kind));
  await until(() => moves("kritter"));
  await until(() => moves("borka"));
});

test("only the world's own grids are answered", async () => {
  const { enter, until } = await startGame();
  const { world } = await enter();
  world.map.invalidate({ action: "refresh", grid: { x: 2, y: 0 } });
  world.map.invalidate({ action: "refresh", grid: { x: 1, y: 0 } });
  await until(() => world.map.grid({ x: 1, y: 0 }));
  expect([...world.map.grids]).toHaveLength(1);
});

test("a character keeps its place, its items and what it holds, across both ways of leaving", async () => {
  const { game, enter, until } = await startGame();
  const first = await enter();
  await first.walk({ x: 60, y: 60 });
  first.item("0,0").send("take", new Coord(3, 4));
  first.find("gameui").send("act", "lo", "cs");
  await until(() => first.find("charlist")?.heard("add").length === 3 && first.world.objects.size === 0);
  expect(first.find("gameui")).toBeUndefined();
  await first.play();
  first.find("gameui").send("act", "lo");
  expect(await until(() => first.ending)).toMatchObject({ clean: true });
  expect(game.players).toEqual([]);

  const second = await enter();
  expect(distance(second.body.position, { x: 60, y: 60 })).toBeLessThan(0.1);
  expect(second.items).toEqual({ hand: "Axe", "1,0": "Bread" });
});

test("a malformed or senseless message costs only itself", async () => {
  const { connect, faults } = await startGame();
  const client = await connect();
  client.find("charlist").send("play", "Loki");
  await client.play();
  client.link.send({ type: MessageType.widgetMessage, payload: Uint8Array.of(1) });
  client.link.send({ type: 99, payload: Uint8Array.of() });
  client.find("mapview").send("click", "here");
  client.find("mapview").send("dance");
  client.find("mchat").send("msg", 5);
  client.find("inv").send("drop", new Coord(0, 0));
  client.rightClick({ id: 12345, anchor: { x: 0, y: 0 } });
  await client.walk({ x: 20, y: 40 });
  expect(faults).toEqual(["practice message", "practice message", "practice mapview.click", "practice mchat.msg"]);
  expect(client.find("root").heard("err")).toHaveLength(1);
  expect(client.items).toEqual({ "0,0": "Axe", "1,0": "Bread" });
});

test("a scenario places things and sends widgets of its own", async () => {
  const scenario = {
    name: "well",
    land: () => flatLand(),
    start: (game) => game.place({ kind: "well", position: { x: 40, y: 0 }, angle: 0, shape: 0 }),
    arrive(player) {
      const window = player.screen.add("wnd", ["misc", new Coord(100, 100)], new Coord(120, 40), "Gift");
      window.add("btn", [new Coord(0, 0)], 120, "Take").on("activate", () => {
        player.inventory.add("apple");
        window.dispose();
      });
    },
  };
  const { enter, until } = await startGame({ scenario });
  const client = await enter();
  client.find("btn").send("activate");
  await until(() => client.object("well") && !client.find("wnd"));
  expect(client.items["2,0"]).toBe("Apple");
});

test("bad options are refused with the reason", async () => {
  await expect(startGame({ scenario: "moon" })).rejects.toThrow(/"moon".*homestead, meadow, crowd/);
  await expect(startGame({ accounts: MAX_ACCOUNTS + 1 })).rejects.toThrow(/from 1 to 500 accounts/);
  await expect(startGame({ seed: 0.5 })).rejects.toThrow(/whole number/);
  const land = () => flatLand({ spawn: { x: 5000, y: 0 } });
  await expect(startGame({ scenario: { name: "edge", land } })).rejects.toThrow(/spawn/);
});

test("with the most accounts, every character still has a name of its own", async () => {
  const { server, game } = await startGame({ accounts: MAX_ACCOUNTS });
  const names = server.accounts.flatMap(({ name }) => game.roster.charactersOf(name).map((each) => each.name));
  expect(new Set(names).size).toBe(3 * MAX_ACCOUNTS);
  expect(names.filter((name) => !/^[A-Z][a-z]+$/.test(name))).toEqual([]);
});
