import { describe, expect, test } from "vitest";
import { hexColor, rgba } from "../../src/base/color.ts";
import { Color, Coord, ResourceRef, Uid, Writer } from "../../src/protocol/values/index.ts";
import { Mod } from "../../src/ui/index.ts";
import { middleOf } from "../support/stage.ts";
import { COLORS, explore, PLAYER } from "./support.ts";

const BOAR = "gfx/terobjs/mm/boar";
const CAVE = "gfx/terobjs/mm/cave";
const PLAYERS = "gfx/hud/mmap/plo";
/** The middle of a tile, as the server hears it. */
const wire = (x, y) => new Coord(1024 * x + 512, 1024 * y + 512);
const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

/** The character stands on the north-west corner of tile 50, 50, in the middle of each map. A tile is a pixel. */
async function inWorld(options) {
  const set = await explore({
    painting: true,
    preferences: ["corner-zoom", "zoom"].map((key) => [`map/${key}`, "0"]),
    ...options,
  });
  const entered = await set.enter();
  const { screen, application, until, run } = set;
  const find = (selector) => entered.tree.locate(selector).find();
  async function drawn() {
    for (let pass = 0; pass < 2; pass++) {
      await run();
      await until(() => !application.mapPictures.busy && !application.maps.busy && !application.pictures.busy);
    }
  }
  const press = (key, mods = 0) => screen.keyDown({ key, code: `Key${key.toUpperCase()}`, mods });
  await drawn();
  return {
    ...{ ...set, ...entered, find, drawn, press },
    corner: find("@CornerMap"),
    colorAt({ x, y }) {
      const [r, g, b] = set.canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      return (r << 16) | (g << 8) | b;
    },
    async openMap() {
      press("a", Mod.ctrl);
      await drawn();
      return find("@MapWnd @MiniMap");
    },
    drag(from, to) {
      screen.pointerDown({ ...from, button: 1, mods: 0 });
      screen.pointerMove({ ...to, mods: 0 });
      screen.pointerUp({ ...to, button: 1, mods: 0 });
    },
  };
}

describe("the minimap", () => {
  test("shows each tile in its tileset's colour, cliffs dark, and follows the character", async () => {
    const land = {
      tileAt: (x, y) => (y > 70 ? "crag" : x > 60 ? "sand" : "grass"),
      heightAt: (_, y) => (y > 80 ? 40 : 0),
    };
    const { corner, colorAt, move, drawn, problems } = await inWorld({ land });
    const tile = (x, y) => colorAt(shifted(middleOf(corner), x - 50, y - 50));
    expect([tile(30, 30), tile(70, 30), tile(30, 75), tile(50, 50)]).toEqual([
      COLORS.grass,
      COLORS.sand,
      COLORS.crag,
      0xffffff,
    ]);
    expect(tile(30, 80) & 255).toBeLessThan(40);
    move(PLAYER, 90 * 11, 550);
    await drawn();
    expect([tile(30, 30), problems()]).toEqual([COLORS.sand, []]);
  });

  test("is not redrawn while nothing changes, and is not even ticked in the background", async () => {
    const { corner, run, enter, move } = await inWorld();
    let damaged = 0;
    corner.listen("damage", () => damaged++);
    await run(500);
    expect(damaged).toBe(0);
    await enter({ character: "Bjorn" });
    move(PLAYER, 600, 600);
    await run();
    expect(corner.hears("tick")).toBe(false);
  });

  test("sends a click on the middle of the tile, and with an icon's object", async () => {
    const { corner, click, server, putIcon, drawn, screen } = await inWorld();
    server.tell(1, "map-icons", 1, BOAR, 1, 1);
    putIcon(20, BOAR, 80 * 11, 50 * 11);
    await drawn();
    const [ground, boar] = [shifted(middleOf(corner), -60, 7), shifted(middleOf(corner), 30, 0)];
    click(ground, 1, Mod.shift);
    click(boar, 3);
    screen.wheel({ ...ground, notches: -1, mods: 0 });
    click(ground);
    expect(server.heard).toEqual([
      [2, "click", Coord.of(ground), wire(-10, 57), 1, Mod.shift],
      [2, "click", Coord.of(boar), wire(80, 50), 3, 0, 0, 20, new Coord(80 * 1024, 50 * 1024), 0, -1],
      [2, "click", Coord.of(ground), wire(20, 53), 1, 0],
    ]);
  });

  test("names the terrain and the icon under the pointer, never as markup", async () => {
    const { corner, map, explorer, drawn } = await inWorld();
    map.markers.addAt(explorer.here, { name: "$b{Odd}", color: rgba(1, 2, 3) });
    await drawn();
    expect(corner.tooltipAt({ x: 10, y: 10 })).toEqual({ markup: "Terrain: GRASS" });
    expect(corner.tooltipAt({ x: corner.w / 2 + 4, y: corner.h / 2 - 9 }).markup).toMatch(
      /^\$b\{\$\$b\$\{Odd\$\}\}\nTerrain/,
    );
  });

  test("shows claims, in the world too, while their switch is on, which is remembered", async () => {
    const { corner, colorAt, find, click, drawn, session, enter } = await inWorld({
      land: { overlays: { cplot: (x) => x < 30 } },
    });
    const claimed = () => [
      colorAt(shifted(middleOf(corner), -21, -30)),
      session.game.world.map.markings.shows("cplot"),
    ];
    expect(claimed()).toEqual([COLORS.grass, false]);
    click(shifted(find("@MapMenu").rootBox, 8, 8));
    await drawn();
    expect(claimed()).toEqual([0xff0000, true]);
    expect((await enter()).session.game.world.map.markings.shows("cplot")).toBe(true);
  });

  test("shows the party in its colours, in sight or not", async () => {
    const { corner, colorAt, server, drawn } = await inWorld();
    server.create(5, "pv", 1, ["party"], PLAYER);
    server.tell(5, "list", PLAYER, 30);
    server.tell(5, "m", 30, wire(10, 20), Color.of(hexColor(0xff00ff)));
    await drawn();
    expect(colorAt(shifted(middleOf(corner), -40, -30))).toBe(0xff00ff);
  });
});

describe("icons", () => {
  test("are listed by an exchange of tags, which the character's next login remembers", async () => {
    const { server, run, explorer, enter } = await inWorld({ painting: false });
    server.tell(1, "map-icons", 5);
    server.tell(1, "map-icons", 5, [BOAR, 1, 1, CAVE, 2, Uint8Array.of(1), 2]);
    server.tell(1, "map-icons", 6, PLAYERS, 1, Uint8Array.of(0), 1);
    await run();
    expect(server.heard).toEqual([[1, "map-icons", -1]]);
    expect(explorer.iconSettings.names.map((name) => explorer.iconSettings.shows(name, ""))).toEqual([
      true,
      true,
      false,
    ]);

    const again = await enter();
    again.server.tell(1, "map-icons", 6);
    again.server.tell(1, "map-icons", 7);
    await run();
    expect([again.server.heard, again.explorer.iconSettings.names.length]).toEqual([[[1, "map-icons", 6]], 3]);
  });

  test("are drawn as the settings window says, and announced if it asks", async () => {
    const { server, putIcon, drawn, colorAt, corner, find, tree, click, session } = await inWorld();
    const boar = () => colorAt(shifted(middleOf(corner), 30, 30));
    putIcon(20, BOAR, 880, 880);
    await drawn();
    expect(boar()).toBe(COLORS.grass);
    server.tell(1, "map-icons", 1, BOAR, 1, 1);
    await drawn();
    expect(boar()).toBe(COLORS.boar);

    click(shifted(find("@MapMenu").rootBox, 80, 8));
    await drawn();
    const box = (index) => tree.locate("@SettingsWindow @CheckBox").all()[index];
    expect(find("@SettingsWindow [text=Boar]")).toBeDefined();
    click(middleOf(box(1)));
    const said = [];
    session.hud.notices.onPost(({ text }) => said.push(text));
    for (const id of [21, 22]) putIcon(id, BOAR, 0, 0);
    await drawn();
    click(middleOf(box(0)));
    await drawn();
    expect([said, boar()]).toEqual([["In sight: Boar"], COLORS.grass]);
  });

  test("of players take the colour of their kin group, and the dead their own", async () => {
    const { server, putIcon, send, drawn, explorer, idOf, colorAt, corner } = await inWorld();
    server.tell(1, "map-icons", 1, PLAYERS, 1, 1);
    server.create(5, "buddy", 1, ["buddy"]);
    server.tell(5, "add", 4, "Ulf", 1, 2, 1);
    putIcon(20, PLAYERS, 880, 880);
    send(20, { resourceAttribute: { resource: idOf("ui/obj/buddy"), data: new Writer().int8(1).int32(4).finish() } });
    putIcon(21, PLAYERS, 0, 0);
    putIcon(22, PLAYERS, 0, 0, Uint8Array.of(1));
    await drawn();
    expect([...explorer.icons.shown()].map(({ title }) => title)).toEqual([
      "Player, red kin",
      "Player, unknown",
      "Player, dead",
    ]);
    expect(colorAt(shifted(middleOf(corner), 30, 30))).toBe(0xff0000);
  });
});

describe("the server's markers", () => {
  const listed = ({ markers }) => [...markers].map((marker) => [marker.name, marker.tile, marker.icon.thing]);

  test("wait for their object, stand on its tile once, and pass a click on to it", async () => {
    const { server, idOf, move, run, map, drawn, click, corner } = await inWorld();
    server.tell(1, "map-mark", 20, new Uid(9n), idOf(CAVE), "Cave");
    server.tell(1, "map-mark", 99, new Uid(1n), idOf(CAVE), "Never comes");
    await run();
    move(20, 880, 330);
    await run(300);
    server.tell(1, "map-mark", 20, new Uid(9n), new ResourceRef(CAVE, 1), "Deep cave", Uint8Array.of(3));
    await drawn();
    expect(listed(map)).toEqual([["Deep cave", { x: 80, y: 30 }, 9n]]);
    click(shifted(middleOf(corner), 30, -20), 3);
    expect(server.heard[0].slice(6, 8)).toEqual([0, 20]);
  });

  test("are left by an icon whose picture asks for one", async () => {
    const { server, putIcon, drawn, map } = await inWorld({ painting: false });
    server.tell(1, "map-icons", 1, [CAVE, 1, 1, BOAR, 1, 1]);
    putIcon(20, CAVE, 11, 22);
    putIcon(21, BOAR, 0, 0);
    await drawn();
    expect(listed(map)).toEqual([["Cave", { x: 1, y: 2 }, 0n]]);
  });

  test("and lists that make no sense cost only themselves", async () => {
    const { server, run, problems, explorer } = await inWorld({ painting: false });
    for (const args of [[], ["x"], [20, "id", 1], [PLAYER, 1, 100, "Big", new Uint8Array(999)]])
      server.tell(1, "map-mark", ...args);
    for (const args of [[], [1, 2], [1, [3, 4]], [1, [BOAR]]]) server.tell(1, "map-icons", ...args);
    await run();
    expect([problems(), explorer.map.markers.size]).toEqual([["gameui.map-mark", "gameui.map-icons"], 0]);
  });
});

describe("the map window", () => {
  test("is dragged, zoomed about the pointer, and goes back to the character with Home", async () => {
    const { openMap, drag, screen, server, press, move, run, find } = await inWorld({ painting: false });
    expect(find("@MapWnd")).toBeUndefined();
    const view = await openMap();
    drag(middleOf(view), shifted(middleOf(view), -100, 40));
    move(PLAYER, 660, 550);
    await run();
    expect([view.centre, server.heard]).toMatchObject([{ x: 150, y: 10 }, []]);
    screen.wheel({ ...shifted(middleOf(view), 20, 0), notches: 2, mods: 0 });
    expect([view.zoom, view.centre]).toMatchObject([-2, { x: 90, y: 10 }]);
    screen.wheel({ ...middleOf(view), notches: 50, mods: 0 });
    expect(view.zoom).toBe(-8);
    press("Home");
    expect(view.centre).toMatchObject({ x: 60, y: 50 });
  });

  test("draws overviews when zoomed out, and provinces when asked", async () => {
    const land = { tileAt: (x) => (x >= 100 ? "sand" : "grass"), overlays: { realm: (_, y) => y < -40 } };
    const { openMap, drawn, colorAt, tree } = await inWorld({ land });
    const view = await openMap();
    view.zoom = -2;
    await drawn();
    const tile = (x, y) => colorAt(shifted(middleOf(view), (x - 50) / 4, (y - 50) / 4));
    expect([tile(-70, -70), tile(170, 170), tile(450, 50)]).toEqual([COLORS.grass, COLORS.sand, 0x17120d]);
    await tree.locate("@MapWnd button[text=Provinces]").click();
    await drawn();
    expect(tile(-70, -70) & 255).toBeGreaterThan(COLORS.grass & 255);
  });

  test("adds, names, colours, finds and removes a marker", async () => {
    const { openMap, click, type, map, tree, find, drawn, explorer, server } = await inWorld();
    map.markers.addAt({ ...explorer.here, x: 170 }, { name: "Well", color: rgba(1, 2, 3) });
    const view = await openMap();
    await tree.locate("@MapWnd button[text^=Add a marker]").click();
    click(shifted(middleOf(view), -30, 20));
    type("Clay pit\n");
    click(shifted(find("@MapWnd @GroupSelector").rootBox, 45, 5));
    await tree.locate("@MapWnd [text=Show in the world]").click();
    await drawn();
    const marker = [...map.markers][1];
    expect(marker).toMatchObject({ name: "Clay pit", tile: { x: 20, y: 70 }, color: { r: 255, g: 0 }, inWorld: true });
    expect([find("@MapView [text=Clay pit]").visible, server.heard]).toEqual([true, []]);

    const rows = () =>
      tree
        .locate("@MapWnd @TextItem")
        .all()
        .map(({ text }) => text)
        .slice(1)
        .sort();
    expect(rows()).toEqual(["Clay pit", "Well"]);
    click(middleOf(tree.locate("@MapWnd @TextEntry").all()[0]));
    type("WEL");
    expect(rows()).toEqual(["Well"]);
    click(middleOf(find("@MapWnd @TextItem[text=Well]")));
    expect(view.centre).toMatchObject({ x: 170, y: 50 });
    await tree.locate("@MapWnd button[text=Remove]").click();
    await drawn();
    expect([[...map.markers], rows(), find("@MapWnd button[text=Remove]").visible]).toEqual([[marker], [], false]);
  });

  test("has keys that hide the markers and the list, which work only while it is open", async () => {
    const { openMap, press, find } = await inWorld({ painting: false });
    const view = await openMap();
    const [window, width] = [find("@MapWnd"), view.w];
    const before = window.w;
    press("m", Mod.ctrl);
    press("a", Mod.alt);
    expect([view.showsMarkers, view.w, window.w < before]).toEqual([false, width, true]);
    press("a", Mod.ctrl);
    press("m", Mod.ctrl);
    expect([window.visible, view.showsMarkers]).toEqual([false, false]);
  });
});
