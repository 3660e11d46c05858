import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from "vitest";
import { createArt } from "../../src/practice/art/index.ts";
import { browserTest } from "../support/browser.ts";
import { openStage } from "./stage.ts";

const art = createArt();
const near = (value, digits = 0) => expect.closeTo(value, digits);
const brightness = ({ r, g, b }) => r + g + b;
const NOTHING = { brighter: 0, darker: 0, changed: 0 };

let browser = null;
/** Runs in the page, where `stage` is. */
const inPage = (action) => browser.page.evaluate(action);

beforeAll(async () => {
  browser = await openStage((name) => art.get(name)?.bytes, { width: 360, height: 240 });
});
afterAll(() => browser?.close());
beforeEach(() => inPage(() => stage.begin()));
afterEach(() => expect(browser.errors.splice(0)).toEqual([]));

describe("rock and water", () => {
  browserTest("a cliff shows its own material, and rock is dark behind its walls", async () => {
    const { grass, cliff, wall, rock, reports } = await inPage(async () => {
      const tileAt = (_, y) => (y > 2 ? `gfx/tiles/${y > 7 ? "mine" : "rocks/gneiss"}` : "gfx/tiles/grass");
      stage.ground({ tileAt, heightAt: (x, y) => (x < 0 && y < 1 ? 30 : 0) });
      stage.views.configure({ flavor: 0, shadows: false });
      await stage.settle();
      const at = (x, y, height) => stage.colorOf({ x, y }, height);
      return {
        grass: at(30, -20),
        cliff: at(0, -20, 12),
        wall: at(40, 88, 8),
        rock: at(40, 45),
        reports: stage.reports,
      };
    });
    expect([grass.g > grass.r, cliff.r > cliff.g]).toEqual([true, true]);
    expect(brightness(wall)).toBeGreaterThan(2 * brightness(rock));
    expect(reports).toEqual([]);
  });

  browserTest("mist rises under a waterfall, and turf hangs over a brink, unless flavour is off", async () => {
    const [fall, brink] = await inPage(async () => {
      const effects = [];
      for (const tile of ["gfx/tiles/deep", "gfx/tiles/dirt"]) {
        stage.ground({ tileAt: () => tile, heightAt: (x) => (x < 0 ? 30 : 0) });
        const colors = [];
        for (const flavor of [0, 1]) {
          stage.views.configure({ flavor });
          await stage.settle();
          const places = [-22, -11, 0, 11, 22].map((y) =>
            tile.endsWith("deep") ? [{ x: 1, y }, 4] : [{ x: -11, y }, 0],
          );
          colors.push({ ...stage.draw(), red: places.reduce((sum, place) => sum + stage.colorOf(...place).r, 0) });
        }
        effects.push(colors);
      }
      return effects;
    });
    expect(fall[1].red).toBeGreaterThan(fall[0].red + 50);
    expect(brink[1].triangles).toBeGreaterThan(brink[0].triangles + 500);
  });

  browserTest("under flat terrain, things, picks and projections are on the plane that is drawn", async () => {
    const [flat, level] = await inPage(async () => {
      const look = async () => {
        await stage.settle();
        const place = { x: 40, y: -30 };
        const pixel = stage.view.project(place, 0);
        return { pixel, hit: stage.pickAt(place, 4).hit?.objectId, ground: stage.pickAt({ x: -20, y: 9 }).ground };
      };
      stage.ground({ heightAt: (x, y) => 200 + 6 * x - 3 * y });
      stage.thing(1, { kind: "barrel", position: { x: 40, y: -30 } });
      await stage.settle();
      stage.views.configure({ flatTerrain: true });
      const first = await look();
      stage.views.configure({});
      stage.ground();
      return [first, await look()];
    });
    const { pixel } = level;
    expect(flat).toEqual({
      pixel: { x: near(pixel.x), y: near(pixel.y) },
      hit: 1,
      ground: { x: near(-20), y: near(9) },
    });
  });
});

describe("markings", () => {
  browserTest("a claim shows while its tag is held or flashed, and only where it lies", async () => {
    const { hidden, held, outside, released, flashed, over } = await inPage(async () => {
      const { markings } = stage.world.map;
      stage.ground({ overlays: { "gfx/tiles/overlay/cplot": (x) => x >= 0 } });
      const red = async (x = 30) => (await stage.settle()) && stage.colorOf({ x, y: 0 }).r;
      const seen = { hidden: [await red(), await red(-30)] };
      const release = markings.show("cplot");
      Object.assign(seen, { held: await red(), outside: await red(-30) });
      release();
      seen.released = await red();
      markings.flash(["cplot"], 1);
      seen.flashed = await red();
      stage.world.tick(1);
      return { ...seen, over: await red() };
    });
    expect(held).toBeGreaterThan(hidden[0] + 10);
    expect([released, flashed, over, outside]).toEqual([hidden[0], held, hidden[0], hidden[1]]);
  });

  browserTest("the client's own rectangle and the tile grid come and go at once", async () => {
    const { marked, colors, unmarked, grid } = await inPage(async () => {
      stage.ground();
      await stage.settle();
      let unmark = null;
      const paints = { fill: { r: 0, g: 0, b: 255, a: 255 }, outline: { r: 255, g: 0, b: 0, a: 255 } };
      const marked = await stage.effectOf(() => {
        unmark = stage.world.map.markings.mark({ x: -1, y: -1, w: 3, h: 2 }, paints);
      });
      const colors = [-5, 17, 27].map((x) => stage.colorOf({ x, y: 0 }).b === 255);
      const unmarked = await stage.effectOf(unmark);
      return { marked, colors, unmarked, grid: await stage.effectOf(() => stage.views.configure({ showGrid: true })) };
    });
    expect(colors).toEqual([true, true, false]);
    expect(unmarked.brighter).toBe(marked.darker);
    expect([grid.brighter > 1000, grid.darker]).toEqual([true, 0]);
  });
});

describe("light and weather", () => {
  browserTest("a torch lights the ground round it at night, and full brightness makes that noon", async () => {
    const [noon, near, far, bright] = await inPage(async () => {
      stage.ground();
      stage.sprite(1, "gfx/terobjs/torchpost", { x: 0, y: 0 });
      await stage.settle();
      const colors = [stage.colorOf({ x: 70, y: -70 })];
      stage.light({ ambient: { r: 20, g: 20, b: 60, a: 255 }, diffuse: { r: 10, g: 10, b: 30, a: 255 } });
      colors.push(stage.colorOf({ x: 11, y: 0 }), stage.colorOf({ x: 70, y: -70 }));
      stage.views.configure({ brightness: 2 });
      return [...colors, stage.colorOf({ x: 70, y: -70 })].map(({ r, g, b }) => r + g + b);
    });
    expect(near).toBeGreaterThan(2 * far);
    expect(bright).toBeCloseTo(noon, -1.7);
  });

  browserTest("each effect changes the picture, and none does once its option is off", async () => {
    const seen = await inPage(async () => {
      stage.ground();
      await stage.settle();
      stage.light({ azimuth: 2.3, elevation: 0.6 });
      const effects = {
        clouds: ["clouds", 300, 30, 55, 0, 100],
        rain: ["rain", 60_000],
        snow: ["snow", 5000],
        wet: ["wetGround", stage.color(200, 200, 200), 4],
        bottle: ["intoxication", 1],
        dragon: ["intoxication", 0, 1],
        lucy: ["intoxication", 1, 1],
        shroomed: ["intoxication", 1],
      };
      const results = {};
      for (const [name, [option, ...args]] of Object.entries(effects)) {
        const apply = async (video) => {
          stage.weather([]);
          stage.views.configure(video);
          return stage.effectOf(() => stage.weather([[`gfx/fx/${name}`, ...args]]));
        };
        const [on, off] = [await apply({}), await apply({ [option]: false })];
        results[name] = [on.changed > 100, off];
      }
      return { results, reports: stage.reports };
    });
    for (const [name, result] of Object.entries(seen.results)) expect(result, name).toEqual([true, NOTHING]);
    expect(seen.reports).toEqual([]);
  });

  browserTest("a change of weather fades in, and weather that cannot be read costs only itself", async () => {
    const { begun, ended, reports } = await inPage(async () => {
      stage.ground();
      await stage.settle();
      const effects = [
        ["gfx/fx/rain", "hard"],
        ["gfx/fx/frogs"],
        ["gfx/fx/snow", -5],
        ["gfx/fx/clouds", 900, 0, 0, 0, 0],
      ];
      const begun = await stage.effectOf(() => stage.weather(effects, true));
      return { begun, ended: await stage.effectOf(() => {}, 2), reports: stage.reports };
    });
    expect([begun, ended.darker > 50_000]).toEqual([NOTHING, true]);
    expect(reports.map((line) => line.split(":")[0])).toEqual(["scene gfx/fx/rain", "scene gfx/fx/frogs"]);
  });

  browserTest("outlines darken the edges of things but not bare ground, also after a lost context", async () => {
    const { bare, edged, restored, showers } = await inPage(async () => {
      const outlined = async () => {
        stage.views.configure({ quality: "full", outlines: false, flavor: 0, treeEffects: false });
        await stage.settle();
        return stage.effectOf(() => stage.views.configure({ quality: "full", flavor: 0, treeEffects: false }));
      };
      stage.ground({ heightAt: (x) => x });
      const bare = await outlined();
      stage.thing(1, { kind: "storehouse", position: { x: 0, y: 0 } });
      const edged = await outlined();
      const shower = async () => {
        const { changed } = await stage.effectOf(() => stage.weather([["gfx/fx/rain", 9000]]));
        stage.weather([]);
        return changed > 0;
      };
      const rained = await shower();
      const restored = await stage.effectOf(() => stage.loseContext());
      return { bare, edged, restored, showers: [rained, await shower()] };
    });
    expect([bare, restored, showers]).toEqual([NOTHING, NOTHING, [true, true]]);
    expect([edged.darker > 50, edged.brighter]).toEqual([true, 0]);
  });
});

describe("cameras", () => {
  browserTest("each keeps the character in the middle, and picks what it projects", async () => {
    const seen = await inPage(async () => {
      stage.ground({ heightAt: (x, y) => 8 * Math.sin(x / 3) + y });
      stage.thing(1, { kind: "barrel", position: { x: -30, y: 10 } });
      await stage.settle();
      return ["follow", "ortho", "bad", "worse", "rts"].map((mode) => {
        stage.views.configure({ mode });
        stage.draw(5);
        const hit = stage.pickAt({ x: -30, y: 10 }, 4).hit?.objectId;
        return [stage.view.project(stage.centre, 11), stage.pickAt({ x: 31, y: -22 }).ground, hit];
      });
    });
    expect(seen).toEqual(Array(5).fill([{ x: near(180), y: near(120) }, { x: near(31), y: near(-22) }, 1]));
  });

  browserTest("ortho has no perspective, and rests on the diagonals", async () => {
    const { close, far, settled, stepped } = await inPage(async () => {
      stage.ground();
      stage.views.configure({ mode: "ortho" });
      await stage.settle();
      const width = (away) => stage.draw(5) && stage.view.project({ x: away + 20, y: away }, 0).x - 180;
      const seen = { close: width(50), far: width(-200) };
      stage.view.turn(0.5, 0.5);
      stage.view.settle();
      seen.settled = width(0);
      for (const step of [1, 1]) stage.view.step(step);
      return { ...seen, stepped: width(0) };
    });
    expect([far, settled, stepped]).toEqual([near(close), near(close), near(-close)]);
  });

  browserTest("rts goes where it is sent or dragged, within the map, until it is reset", async () => {
    const seen = await inPage(async () => {
      stage.ground();
      await stage.settle();
      const place = { x: 300, y: 200 };
      const pixelAfter = (action, point = place) => {
        action();
        stage.draw(5);
        return stage.view.project(point, 11);
      };
      const ignored = pixelAfter(() => stage.view.focus(place), stage.centre);
      stage.views.configure({ mode: "rts" });
      return [
        ignored,
        pixelAfter(() => stage.view.focus(place)),
        pixelAfter(() => stage.view.focus({ x: 9000, y: 0 })),
        pixelAfter(() => stage.view.pan({ x: 20, y: 0 })),
        pixelAfter(() => stage.view.pan({ x: -20, y: 4 })),
        pixelAfter(() => stage.view.resetCamera(), stage.centre),
      ];
    });
    const at = (x, y) => ({ x: near(x), y: near(y) });
    expect(seen).toEqual([at(180, 120), at(180, 120), at(180, 120), at(200, 120), at(180, 124), at(180, 120)]);
  });

  browserTest("worse follows at once where bad glides, and a shake dies away", async () => {
    const { bad, worse, shaken, calm } = await inPage(async () => {
      stage.ground();
      await stage.settle();
      const offset = () => stage.draw(0.01) && Math.abs(stage.view.project(stage.centre, 11).x - 180);
      const [bad, worse] = ["bad", "worse"].map((mode) => {
        stage.views.configure({ mode });
        stage.centre = { x: stage.centre.x + 50, y: 0 };
        return offset();
      });
      stage.world.globals.shake(40);
      const shaken = Math.max(...Array.from({ length: 8 }, offset));
      for (const seconds of [2, 2]) stage.world.tick(seconds);
      return { bad, worse, shaken, calm: offset() };
    });
    expect([bad > 10, worse, shaken > 1, calm]).toEqual([true, near(0), true, near(0)]);
  });
});
