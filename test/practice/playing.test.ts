import { describe, expect, test } from "vitest";
import { distance } from "../../src/base/geometry.ts";
import { stateOf } from "../../src/practice/art/catalogue/index.ts";
import { flatLand } from "../../src/practice/land/flat.ts";
import { clearance } from "../../src/practice/land/land.ts";
import { MAX_LINE_LENGTH } from "../../src/practice/social/chat.ts";
import { PICKINGS_PER_PLAYER } from "../../src/practice/work/harvesting.ts";
import { Coord } from "../../src/protocol/values/index.ts";
import { startGame } from "./support.ts";

const thing = (kind, x, y, angle = 0) => ({ kind, position: { x, y }, angle, shape: 0 });
const on = (land) => startGame({ scenario: { name: "test", land: () => land } });
const STARTER = { "0,0": "Axe", "1,0": "Bread" };
const GRIP = new Coord(5, 6);

describe("walking", () => {
  test("a click walks there, in the walking pose", async () => {
    const { enter, until } = await startGame();
    const client = await enter();
    const pose = () => client.world.resources.nameOf(client.body.appearance.figure.poses[0].resource);
    client.click({ x: 5.5, y: 200 });
    await until(() => pose()?.endsWith("walking") && client.body.motion.serverTime > 0);
    expect(client.body.facing).toBeCloseTo(Math.PI / 2, 2);
    await until(() => !client.body.motion);
    expect(distance(client.body.position, { x: 5.5, y: 200 })).toBeLessThan(0.1);
    expect(pose()).toMatch(/idle$/);
  });

  test("a walk goes round a house, and a click on the house ends at its wall", async () => {
    const house = thing("longhouse", 60, 5, Math.PI / 2);
    const client = await (await on(flatLand({ things: [house] }))).enter();
    const passed = await client.walk({ x: 120, y: 5 });
    expect(distance(passed.at(-1), { x: 120, y: 5 })).toBeLessThan(0.1);
    passed.push(...(await client.walk(house.position)));
    expect(Math.min(...passed.map((point) => clearance(house, point)))).toBeGreaterThan(0);
    expect(clearance(house, passed.at(-1))).toBeLessThan(7);
  });

  test("a walk ends at the water's edge, and well short of the end of the map", async () => {
    const land = { ...flatLand({ spawn: { x: 1300, y: 0 } }), walkable: ({ y }) => y < 50 };
    const client = await (await on(land)).enter();
    expect((await client.walk({ x: 1300, y: 400 })).at(-1).y).toSatisfy((y) => y > 47 && y < 50);
    const end = (await client.walk({ x: 20_000_000, y: 0 })).at(-1);
    client.world.map.want(end);
    expect(await client.until(() => client.world.map.readyAround(end))).toBe(true);
  });

  test("a bush, an apple tree and a boulder near the homestead's spawn can be picked", async () => {
    const { game, enter } = await startGame({ scenario: "homestead" });
    const client = await enter();
    for (const kind of ["bushes/", "appletree", "bumlings/"])
      await client.pick(await client.until(() => client.object(kind)));
    expect(client.errors).toEqual([]);
    expect(game.players[0].character.pack.places.size).toBe(5);
  });
});

describe("picking", () => {
  test("the menu's choice walks to the bush, shows progress and gives berries", async () => {
    const { enter, until } = await startGame();
    const client = await enter();
    const bush = await until(() => client.object("bush"));
    await client.pick(bush);
    const menu = client.log.find(({ type }) => type === "sm");
    expect(menu).toMatchObject({ parent: 0, placement: [{ x: -1, y: -1 }, "u"], args: ["Pick berries"] });
    expect(client.find("sm")).toBeUndefined();
    expect(client.items).toEqual({ ...STARTER, "2,0": "Lingonberries" });
    expect(distance(client.body.position, bush.position)).toBeLessThan(12);
    const progress = client.find("gameui").heard("prog");
    expect([progress[0], progress.at(-2), progress.at(-1)]).toEqual([[0], [90], []]);
  });

  test("closing the menu, or walking off, picks nothing", async () => {
    const { enter, until, run } = await startGame();
    const client = await enter();
    const bush = await until(() => client.object("bush"));
    client.rightClick(bush);
    const menu = await until(() => client.find("sm"));
    menu.send("cl", -1);
    await until(() => !client.find("sm"));
    expect(menu.heard("cancel")).toHaveLength(1);

    client.rightClick(bush);
    (await until(() => client.find("sm"))).send("cl", 0, 0);
    await until(() => client.find("gameui").heard("prog").length > 0);
    client.click({ x: 0, y: 30 });
    await run(3);
    expect(client.find("gameui").heard("prog").at(-1)).toEqual([]);
    expect(client.items).toEqual(STARTER);
  });

  test("a bush goes bare, and grows its berries again", async () => {
    const { enter, until } = await startGame();
    const client = await enter();
    const bush = await until(() => client.object("bush"));
    const shows = (fruit) => String(bush.appearance.data) === String(stateOf(0, fruit));
    for (let picking = 0; picking < PICKINGS_PER_PLAYER; picking++) await client.pick(bush);
    await until(() => shows("bare"));
    await client.pick(bush);
    expect(client.errors).toEqual([expect.stringMatching(/nothing left/)]);
    await until(() => shows("ripe"));
    await client.pick(bush);
    expect(client.carried).toHaveLength(2 + PICKINGS_PER_PLAYER + 1);
  });

  test("a herb stays while the inventory is full; picked, it goes and comes back", async () => {
    const { game, enter, until } = await on(flatLand({ things: [thing("chanterelle", 20, 0)] }));
    const client = await enter();
    while (game.players[0].inventory.add("stone"));
    await until(() => client.items["5,3"]);
    await client.pick(await until(() => client.object("chanterelle")));
    expect(client.errors).toEqual([expect.stringMatching(/no room/)]);

    client.item("1,2").send("drop", GRIP, 1);
    await until(() => !client.item("1,2"));
    await client.pick(client.object("chanterelle"));
    expect(client.items["1,2"]).toBe("Chanterelle");
    await until(() => !client.object("chanterelle"));
    await until(() => client.object("chanterelle"));
  });

  test("what cannot be reached is refused", async () => {
    const land = { ...flatLand({ things: [thing("boulder", 80, 0)] }), walkable: ({ x }) => x < 30 || x > 50 };
    const client = await (await on(land)).enter();
    await client.pick(await client.until(() => client.object("granite")));
    expect(client.errors).toEqual(["You cannot get there."]);
  });
});

describe("items", () => {
  test("an item is taken, swapped with another and put in a cell", async () => {
    const client = await (await startGame()).enter();
    client.item("0,0").send("take", GRIP);
    client.item("1,0").send("take", GRIP);
    await expect.poll(() => client.items).toEqual({ hand: "Axe", "1,0": "Bread" });
    expect(client.item("hand")).toMatchObject({ parent: client.find("gameui").id, placement: ["hand", GRIP] });
    for (const cell of [new Coord(6, 0), new Coord(-1, 1), new Coord(1, 0)]) client.find("inv").send("drop", cell);
    await expect.poll(() => client.items).toEqual({ hand: "Bread", "1,0": "Axe" });
    client.find("inv").send("drop", new Coord(2, 3));
    await expect.poll(() => client.items).toEqual({ "2,3": "Bread", "1,0": "Axe" });
  });

  test("a dropped item lies on the ground, and only one of two players gets it", async () => {
    const { enter, until } = await startGame();
    const clients = [await enter(0), await enter(1)];
    const [astrid] = clients;
    astrid.item("1,0").send("take", GRIP);
    astrid.find("mapview").send("drop", new Coord(0, 0), new Coord(0, 0), 0);
    await until(() => clients.every((client) => client.object("bundle")));
    expect(astrid.items).toEqual({ "0,0": "Axe" });

    for (const client of clients) client.rightClick(client.object("bundle"));
    await until(() => clients.every((client) => !client.object("bundle") && !client.body.motion));
    const loaves = () => clients.flatMap(({ items }) => Object.values(items)).filter((title) => title === "Bread");
    await expect.poll(loaves).toHaveLength(2);
  });

  test("when the ground is full, a dropped item stays where it was", async () => {
    const { game, enter, until } = await startGame();
    const client = await enter();
    while (game.groundItems.lay("stone", { x: 1050, y: 1050 }));
    client.item("0,0").send("drop", GRIP, 1);
    await until(() => client.errors.length > 0);
    expect([client.errors, client.items]).toEqual([[expect.stringMatching(/on the ground already/)], STARTER]);
  });
});

describe("chat", () => {
  test("a line reaches those near under the speaker's name, with a bubble that goes again", async () => {
    const { game, enter, until } = await startGame();
    const [speaker, near, far] = [await enter(0), await enter(1), await enter(2)];
    game.players[2].body.place({ x: 1050, y: 0 });
    await until(() => !far.world.objects.get(speaker.body.id));
    speaker.find("mchat").send("msg", "God dag! $b{ö}");
    speaker.find("mchat").send("msg", "God dag! $b{ö}");

    const seen = await until(() => near.world.objects.get(speaker.body.id));
    await until(() => seen.speech?.text === "God dag! $b{ö}" && near.find("mchat").heard("msg").length === 2);
    const [[kin, name], ...others] = near.find("buddy").heard("add");
    expect([name, others]).toEqual(["Astrid", []]);
    expect(near.find("mchat").heard("msg")[0]).toEqual([kin, "God dag! $b{ö}"]);
    await until(() => !seen.speech);
    expect(speaker.find("mchat").heard("msg")[0]).toEqual([null, "God dag! $b{ö}"]);
    expect(far.find("mchat").heard("msg")).toEqual([]);
  });

  test("a long line is shortened in the bubble, and one past the limit is refused", async () => {
    const { enter, until } = await startGame();
    const client = await enter();
    const longest = "🪓".repeat(MAX_LINE_LENGTH / 2);
    client.find("mchat").send("msg", `${longest}!`);
    client.find("mchat").send("msg", longest);
    expect((await until(() => client.body.speech)).text).toBe(`${"🪓".repeat(120)}…`);
    await expect.poll(() => client.find("mchat").heard("msg")).toEqual([[null, longest]]);
    expect(client.errors).toEqual([expect.stringMatching(/at most 1000/)]);
  });
});
