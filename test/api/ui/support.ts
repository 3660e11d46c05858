import { expect, onTestFinished } from "vitest";
import { loadNodeGraphics } from "../../../src/host/canvas.ts";
import { withAddons } from "../../support/addon.ts";
import { at } from "../../support/stage.ts";

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];

const graphics = await loadNodeGraphics();

export function png(color, w = 8, h = 8) {
  const canvas = graphics.createCanvas(w, h);
  Object.assign(canvas.getContext("2d"), { fillStyle: color }).fillRect(0, 0, w, h);
  return canvas.toBuffer("image/png");
}

const ADDON = {
  main: "ui = hafen.ui() function S() return hafen.session():current():ui() end",
  assets: { "red.png": png("red"), "green.png": png("lime"), "blue.png": png("blue", 12, 6) },
};

/**
 * The addons `sample` and `other`, each with `ui` and `S()`, the current session's widgets. With `painted` there is a
 * canvas, and no login screen behind the layer.
 */
export async function uiStage({ permissions, painted = false, ...options } = {}) {
  const canvases = [];
  const keeping = Object.assign(Object.create(graphics), {
    createCanvas(w, h) {
      const made = graphics.createCanvas(w, h);
      if (w === 1024 && h === 768) canvases.push(made);
      return made;
    },
    createPath: (data) => graphics.createPath(data),
    decode: (bytes) => graphics.decode(bytes),
  });
  const addons = { sample: { ...ADDON, permissions }, other: ADDON };
  const set = await withAddons(addons, { ...options, ...(painted && { graphics: keeping }) });
  const { screen, luaIn, run } = set;
  onTestFinished(() => expect([set.errors, set.problems()]).toEqual([[], []]));
  const lua = (code) => luaIn("sample", code);
  const input = (x, y, rest) => ({ x, y, mods: 0, button: 1, ...rest });
  const pixels = (...box) => {
    screen.draw();
    return canvases[0].getContext("2d").getImageData(...box).data;
  };

  return {
    ...set,
    lua,
    other: (code) => luaIn("other", code),
    pixel: (x, y) => [...pixels(x, y, 1, 1)],
    /** Every pixel of the screen. */
    picture: () => Buffer.from(pixels(0, 0, 1024, 768)),
    move: (x, y, mods = 0) => screen.pointerMove(input(x, y, { mods })),
    down: (x, y, button = 1) => screen.pointerDown(input(x, y, { button })),
    up: (x, y, button = 1) => screen.pointerUp(input(x, y, { button })),
    wheel: (x, y, notches) => screen.wheel(input(x, y, { notches })),
    key: (key, mods = 0) => screen.keyDown({ key, mods }),
    /** Clicks the widget that a Lua expression gives, this far from its corner. */
    clickOn(expression, across = 5, down = 5) {
      const { x, y } = lua(`return ${expression}:rootPos()`);
      set.click({ x: x + across, y: y + down });
    },
    drag(from, to) {
      screen.pointerMove(input(...from));
      screen.pointerDown(input(...from));
      screen.pointerMove(input(...to));
      screen.pointerUp(input(...to));
    },
    /** In the world, with a window "Chest" (10) that has a label (11), button (12), checkbox (13) and entry (14). */
    async enter(character = "Sigrid") {
      const login = await set.logIn();
      const { server } = login;
      server.openGame(character);
      server.create(10, "wnd", 1, ["misc", at(300, 200)], at(200, 120), "Chest");
      server.create(11, "lbl", 10, [at(0, 0)], "Oak");
      server.create(12, "btn", 10, [at(0, 20)], 80, "Take");
      server.create(13, "chk", 10, [at(0, 50)], "Locked");
      server.create(14, "text", 10, [at(0, 70)], 120, "");
      await run();
      server.heard.length = 0;
      return login;
    },
    /** Turns an addon off, as the player would. */
    async disable(id = "sample") {
      await set.command(`addons disable ${id}`);
      await set.system.reload();
    },
  };
}
