import { describe, expect, test } from "vitest";
import { distance } from "../../src/base/geometry.ts";
import { translate } from "../../src/client/orders/frames.ts";
import { Mod } from "../../src/ui/index.ts";
import { withMeadow } from "../api/practice.ts";

test("a place is carried between sessions by a grid that both have", () => {
  const map = (...grids) => ({ grids: grids.map(([id, x, y]) => ({ id, coord: { x, y } })) });
  const own = map([0n, 0, 0], [5n, 1, 0]);
  expect(translate({ x: 10, y: 20 }, own, map([9n, 0, 0], [5n, -2, 3]))).toEqual({ x: 10 - 3300, y: 20 + 3300 });
  expect(translate({ x: 10, y: 20 }, own, map([0n, 0, 0], [9n, 1, 0]))).toBeUndefined();
});

describe("with two characters in the world", () => {
  async function pair() {
    const set = await withMeadow({});
    const sessions = [await set.enter(), await set.enter()];
    const { application, screen, run } = set;
    const placeOf = (index) => sessions[index].game.screen.mapView.player.position;
    sessions[0].game.screen.mapView.click({ ground: { x: -60, y: 60 }, mods: 0 }, 1);
    await run(6000);
    const pixelOf = (place) => application.current.hud.mapView.project(place);
    const box = (from, to, mods = Mod.alt) => {
      screen.pointerMove({ ...from, mods });
      screen.pointerDown({ ...from, button: 1, mods });
      screen.pointerMove({ ...to, mods });
      screen.pointerUp({ ...to, button: 1, mods });
    };
    /** Clicks the ground, and gives who got there. */
    const send = async (place) => {
      set.click(pixelOf(place));
      await run(12_000);
      return [0, 1].filter((index) => distance(placeOf(index), place) < 10);
    };
    const rings = () => [...application.current.game.world.props].length;
    return { ...set, sessions, placeOf, pixelOf, box, send, rings };
  }

  test("a click moves only the one on screen until a box selects both", async () => {
    const { box, pixelOf, placeOf, send, rings, run, click } = await pair();
    expect([await send({ x: 0, y: 80 }), rings()]).toEqual([[1], 0]);
    box(pixelOf({ x: -100, y: 20 }), pixelOf({ x: 40, y: 110 }));
    expect([await send({ x: 60, y: 60 }), rings()]).toEqual([[0, 1], 2]);
    expect(distance(placeOf(0), placeOf(1))).toBeGreaterThan(5);
    click(pixelOf({ x: -80, y: 0 }), 1, Mod.alt);
    await run();
    expect([rings(), await send({ x: 0, y: 60 })]).toEqual([0, [1]]);
  });

  test("a box round the other alone sends only that one, and Shift adds and takes away", async () => {
    const { box, pixelOf, placeOf, send, click } = await pair();
    box(pixelOf({ x: -80, y: 40 }), pixelOf({ x: -40, y: 80 }));
    expect(await send({ x: -60, y: 100 })).toEqual([0]);
    for (const index of [1, 0]) click(pixelOf(placeOf(index)), 1, Mod.alt | Mod.shift);
    expect(await send({ x: 50, y: 70 })).toEqual([1]);
  });

  test("Alt and a click on a character goes to its screen", async () => {
    const { application, sessions, pixelOf, placeOf, click, send, problems } = await pair();
    click(pixelOf(placeOf(0)), 1, Mod.alt);
    expect(application.current).toBe(sessions[0]);
    expect([await send({ x: -20, y: 90 }), problems()]).toEqual([[0], []]);
  });

  test("a selected character who logs out leaves no ring behind", async () => {
    const { sessions, box, pixelOf, run, rings } = await pair();
    box(pixelOf({ x: -100, y: -40 }), pixelOf({ x: 60, y: 110 }));
    await run();
    void sessions[0].close();
    await run(5000);
    expect(rings()).toBe(0);
  });
});

test(":cam names the camera, chooses one and remembers it, and Ctrl+G shows the grid", async () => {
  const { application, preferences, enter, screen } = await withMeadow({});
  const answer = async (line) => (await application.console.run(line)).text;
  expect([await answer("cam"), await answer("cam ortho"), await answer("cam free")]).toEqual([
    "follow",
    "ortho",
    "bad",
  ]);
  expect(await answer("cam drone")).toMatch(/one of follow, ortho, bad, worse, rts/);
  expect(preferences.get("option/camera.mode")).toBe("bad");
  await enter();
  screen.keyDown({ key: "g", mods: Mod.ctrl });
  expect(application.settings.showGrid.value).toBe(true);
});
