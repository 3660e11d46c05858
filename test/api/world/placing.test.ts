import { describe, expect, test } from "vitest";
import { Mod } from "../../../src/ui/index.ts";
import { at } from "../../support/stage.ts";
import { idOf, onPlain } from "./support.ts";

const wire = (x, y) => at(Math.floor((x * 1024) / 11), Math.floor((y * 1024) / 11));

async function placing() {
  const set = await onPlain({ permissions: ["world.*"] });
  set.server.tell(2, "place", idOf("gfx/terobjs/crate"), Uint8Array.of(1), idOf("gfx/fx/flame"));
  await set.run();
  const point = async (x, y, mods = 0) => {
    set.screen.pointerMove({ ...set.pixelOf(x, y), mods });
    await set.run();
  };
  return { ...set, point };
}

describe("a building's preview", () => {
  test("snaps to the tile under the pointer, faces the builder, and is built by any click but the middle", async () => {
    const { lua, point, click, pixelOf, server } = await placing();
    await point(552, 585);
    lua(`p = world:placing() p:hitbox()
      eq(p:info(), {name = "gfx/terobjs/crate", position = {gridId = "1000", x = 555.5, y = 588.5}, facing = -math.pi / 2, exists = true})`);
    for (const button of [2, 3]) click(pixelOf(552, 585), button);
    expect(server.heard).toEqual([[2, "place", wire(555.5, 588.5), -16384, 3, 0]]);
  });

  test("Shift places it finely, and the wheel and the arrows turn it with Ctrl or Shift", async () => {
    const { lua, point, screen, pixelOf } = await placing();
    await point(583, 550, Mod.shift);
    lua("p = world:placing() eq({xy(p:position()), p:facing()}, {{583, 550}, math.pi})");
    screen.wheel({ ...pixelOf(583, 550), notches: 1, mods: Mod.ctrl });
    screen.wheel({ ...pixelOf(583, 550), notches: 1, mods: 0 });
    screen.keyDown({ key: "ArrowRight", mods: Mod.shift });
    await point(550, 600);
    expect(lua("return math.deg(p:facing())")).toBeCloseTo(-120);
  });

  test("has the footprint of what it will be, and goes when the server says", async () => {
    const { lua, point, server, run, session } = await placing();
    lua("p = world:placing() p:hitbox()");
    await point(520, 552);
    lua("eq(xy(p:hitbox()[1][1]), {517, 552.8})");
    expect([...session.game.world.props].map(({ shape }) => shape.overlays.length)).toEqual([1]);
    server.tell(2, "unplace");
    await run();
    lua("eq({world:placing(), p:exists(), p:name(), p:info(), p:hitbox()}, {nil, false})");
    expect([...session.game.world.props]).toEqual([]);
  });

  test("a script snaps and places as the player would", async () => {
    const { lua, server } = await placing();
    lua(`eq({xy(world:snapPlace(at(1, 12))), xy(world:snapPlace(at(1, 12), true))}, {{5.5, 16.5}, {1.4, 12.4}})
      eq({world:snapAngle(0.7), world:snapAngle(-math.pi), world:snapAngle(0.1, true)}, {math.pi / 4, math.pi, 0})
      eq(world:place(at(11, 22), math.pi / 2, 1, 2), world)`);
    expect(server.heard).toEqual([[2, "place", at(1024, 2048), 16384, 1, 2]]);
  });
});

describe("an area", () => {
  test("is dragged out up to the server's size, marked meanwhile, and sent in the order of the drag", async () => {
    const { server, run, screen, pixelOf, session, click } = await onPlain();
    const { markings } = session.game.world.map;
    server.tell(2, "sel", 1, at(3, 9));
    await run();
    screen.pointerDown({ ...pixelOf(555, 555), button: 1, mods: Mod.shift });
    screen.pointerMove({ ...pixelOf(490, 568), mods: 0 });
    expect(markings.marked.map(({ area }) => area)).toEqual([{ x: 48, y: 50, w: 3, h: 2 }]);
    screen.pointerUp({ ...pixelOf(490, 568), button: 1, mods: 0 });
    server.tell(2, "sel", 0);
    await run();
    click(pixelOf(500, 500));
    expect([markings.marked, server.heard[0], server.heard[1][1]]).toEqual([
      [],
      [2, "sel", at(50, 50), at(48, 51), 1],
      "click",
    ]);
  });

  test("a script selects by two positions", async () => {
    const { lua, server } = await onPlain({ permissions: ["world.select"] });
    lua(`world:select(at(23, 0), at(-1, 12), 4) raises(function() world:place(at(0, 0), 0) end, "world.place")`);
    expect(server.heard).toEqual([[2, "sel", at(2, 0), at(-1, 1), 4]]);
  });
});

test("the server flashes ground overlays for a while, shakes the camera, and moves a view that has no player", async () => {
  const { server, run, session } = await onPlain();
  const { world, screen } = session.game;
  server.tell(2, "flashol2", 50, "cplot");
  server.tell(2, "shake", 5);
  server.tell(2, "plob", null);
  server.tell(2, "move", at(1024, 2048));
  await run();
  expect([world.map.markings.shows("cplot"), world.globals.tremor > 0, screen.mapView.centre]).toEqual([
    true,
    true,
    { x: 11, y: 22 },
  ]);
  await run(600);
  expect(world.map.markings.shows("cplot")).toBe(false);
});
