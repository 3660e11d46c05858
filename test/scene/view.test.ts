import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from "vitest";
import { createArt } from "../../src/practice/art/index.ts";
import { browserTest } from "../support/browser.ts";
import { SAMPLES } from "./samples.ts";
import { openStage } from "./stage.ts";

const art = createArt();
const near = (value, digits = 1) => expect.closeTo(value, digits);
const brightness = ({ r, g, b }) => r + g + b;
const dominant = (color) => Object.keys(color).reduce((a, b) => (color[a] >= color[b] ? a : b));

let browser = null;
/** Runs in the page, where `stage` is. */
const inPage = (action) => browser.page.evaluate(action);

beforeAll(async () => {
  browser = await openStage((name) => SAMPLES[name] ?? art.get(name)?.bytes);
});
afterAll(() => browser?.close());
beforeEach(() => inPage(() => stage.begin()));
afterEach(() => expect(browser.errors.splice(0)).toEqual([]));

describe("the ground", () => {
  browserTest(
    "a software renderer gets the light settings, and nothing counts as drawn before the ground",
    async () => {
      const seen = await inPage(async () => {
        stage.draw();
        const before = [
          stage.canvas.getContext("webgl2").getContextAttributes().antialias,
          stage.view.drawn,
          stage.view.pick({ x: 240, y: 160 }),
        ];
        stage.ground();
        await stage.settle();
        return [...before, stage.view.drawn];
      });
      expect(seen).toEqual([false, false, undefined, true]);
    },
  );

  browserTest(
    "each tiler shows its ground, and an unknown one shows its colour on the map and is reported once",
    async () => {
      const seen = await inPage(async () => {
        const [field, water, grass] = ["field", "deep", "grass"].map((name) => `gfx/tiles/${name}`);
        stage.ground({ tileAt: (x, y) => (x < 0 ? (y < 0 ? water : field) : y < 0 ? grass : "test/lava") });
        await stage.settle();
        const at = (x, y) => stage.colorOf({ x, y });
        return {
          water: at(-60, -60),
          field: at(-40, 40),
          grass: at(40, -40),
          flat: [at(30, 30), at(45, 35)],
          reports: stage.reports,
        };
      });
      expect([seen.water, seen.field, seen.grass].map(dominant)).toEqual(["b", "r", "g"]);
      expect(seen.flat[0]).toEqual(seen.flat[1]);
      expect(seen.reports).toEqual(['scene test/lava: its tiler "lava" is unknown']);
      expect(seen.flat[0].r).toBeGreaterThan(5 * seen.flat[0].g);
    },
  );

  browserTest("a grid that is sent again is built again, and the server's light falls on it", async () => {
    const [grass, dirt, night] = await inPage(async () => {
      const colors = [];
      for (const tile of ["gfx/tiles/grass", "gfx/tiles/dirt"]) {
        stage.ground({ tileAt: () => tile });
        await stage.settle();
        colors.push(stage.colorOf({ x: 0, y: 0 }));
      }
      stage.light({ ambient: { r: 20, g: 20, b: 60, a: 255 }, diffuse: { r: 10, g: 10, b: 30, a: 255 } });
      return [...colors, stage.colorOf({ x: 0, y: 0 })];
    });
    expect([grass, dirt].map(dominant)).toEqual(["g", "r"]);
    expect(brightness(night)).toBeLessThan(brightness(dirt) / 4);
  });
});

describe("objects", () => {
  browserTest("data chooses the meshes, and materials give colour, links and holes", async () => {
    const seen = await inPage(async () => {
      stage.ground();
      stage.sprite(1, "test/mats", { x: -30, y: 30 }, [1]);
      stage.sprite(2, "test/mats", { x: 0, y: 0 }, [2]);
      stage.sprite(3, "test/mats", { x: 30, y: -30 }, [4]);
      await stage.settle();
      const colors = [-30, 0, 30].map((x) => stage.colorOf({ x, y: -x }, 1));
      stage.sprite(1, "test/mats", { x: -30, y: 30 }, [2]);
      await stage.settle();
      return [...colors, stage.colorOf({ x: -30, y: 30 }, 1)];
    });
    expect(seen[0]).toEqual({ r: 255, g: 0, b: 0 });
    expect(seen[1]).toEqual({ r: 0, g: 0, b: 255 });
    expect(dominant(seen[2])).toBe("g");
    expect(seen[3]).toEqual(seen[1]);
  });

  browserTest("what cannot be drawn gets a marker that can be clicked, and one report", async () => {
    const seen = await inPage(async () => {
      stage.ground();
      const names = ["test/absent", "test/absent", "test/served", "test/sound"];
      for (const [index, name] of names.entries()) stage.sprite(index + 1, name, { x: 20 * index, y: -20 * index });
      await stage.settle();
      return {
        hits: names.map((_, index) => stage.pickAt({ x: 20 * index, y: -20 * index }, 4).hit),
        reports: stage.reports,
      };
    });
    expect(seen.hits).toEqual([...[1, 2, 3].map((objectId) => ({ objectId, part: -1 })), undefined]);
    expect(seen.reports.toSorted()).toEqual([
      expect.stringContaining("test/absent"),
      expect.stringContaining("test/served"),
    ]);
  });

  browserTest("a ring of links ends in a report", async () => {
    const reports = await inPage(async () => {
      stage.ground();
      stage.sprite(1, "test/ring", { x: 0, y: 0 });
      await stage.settle();
      return stage.reports;
    });
    expect(reports).toEqual([expect.stringMatching(/test\/ring.*more than/)]);
  });

  browserTest("draw calls follow the number of models, not of objects", async () => {
    const [few, many] = await inPage(async () => {
      stage.ground();
      const add = (index) => {
        const position = { x: (index % 8) * 8 - 30, y: Math.floor(index / 8) * 8 - 30 };
        if (index % 2) stage.figure(index + 1, position);
        else stage.thing(index + 1, { kind: "barrel", position });
      };
      for (let index = 0; index < 2; index++) add(index);
      const before = await stage.settle();
      for (let index = 2; index < 64; index++) add(index);
      return [before, await stage.settle()];
    });
    expect(many.triangles).toBeGreaterThan(few.triangles + 5000);
    expect(many.calls).toBe(few.calls);
  });

  browserTest("a thing casts its shadow away from the sun, for as long as it is there", async () => {
    const seen = await inPage(async () => {
      stage.ground({ tileAt: () => "test/lava" });
      stage.light({ azimuth: 0, elevation: Math.PI / 4 });
      stage.sprite(1, "test/mats", { x: 0, y: 0 }, [1]);
      stage.send(1, { zOffset: { offset: 30 } });
      await stage.settle();
      const colors = [stage.colorOf({ x: -31, y: 0 }), stage.colorOf({ x: 31, y: 0 })];
      stage.send(1);
      return [...colors, stage.colorOf({ x: -31, y: 0 })];
    });
    expect(brightness(seen[0])).toBeLessThan(brightness(seen[1]) * 0.7);
    expect(seen[2]).toEqual(seen[1]);
  });

  browserTest("an animation moves what is drawn and what is hit, and ends its overlay", async () => {
    const seen = await inPage(async () => {
      const look = (height) => [
        stage.colorOf({ x: 0, y: 0 }, height).r === 255,
        stage.pickAt({ x: 0, y: 0 }, height).hit,
      ];
      stage.ground();
      stage.sprite(1, "test/sound", { x: 0, y: 0 });
      stage.send(1, { overlay: { id: 7, persistent: false, sprite: stage.use("test/lift") } });
      await stage.settle();
      const start = [look(1), look(31)];
      stage.draw(1000);
      const middle = [look(1), look(31)];
      stage.draw(1000);
      return { start, middle, overlays: stage.world.objects.get(1).overlays.size };
    });
    const [there, gone] = [
      [true, { objectId: 1, overlayId: 7, part: -1 }],
      [false, undefined],
    ];
    expect(seen).toEqual({ start: [there, gone], middle: [gone, there], overlays: 0 });
  });

  browserTest("the figure at the centre shows through what hides it, and others do not", async () => {
    const [centred, aside] = await inPage(async () => {
      stage.ground();
      stage.figure(1, { x: 0, y: 0 });
      stage.sprite(2, "test/mats", { x: 40, y: 40 }, [1]);
      stage.send(2, { zOffset: { offset: 47 } });
      await stage.settle();
      const first = stage.colorOf({ x: 0, y: 0 }, 11);
      stage.centre = { x: 3, y: 3 };
      return [first, stage.colorOf({ x: 0, y: 0 }, 11)];
    });
    expect(aside).toEqual({ r: 255, g: 0, b: 0 });
    expect(centred.b).toBeGreaterThan(150);
  });

  browserTest("a walker keeps to the ground's height", async () => {
    const seen = await inPage(async () => {
      stage.ground({ heightAt: (x) => 6 * x });
      stage.figure(1, { x: 0, y: 0 });
      await stage.settle();
      stage.send(1, { lineBegin: { start: { x: 0, y: 0 }, velocity: { x: 100, y: 0 } } });
      stage.world.tick(0.5);
      stage.draw(0.5);
      return [stage.pickAt({ x: 45, y: 0 }, 12).hit?.objectId, stage.pickAt({ x: 0, y: 0 }, 12).hit];
    });
    expect(seen).toEqual([1, undefined]);
  });
});

describe("picking and the camera", () => {
  browserTest("the pixel of a place picks that place, on hills and from any side", async () => {
    const picks = await inPage(async () => {
      stage.ground({ heightAt: (x, y) => 40 + 8 * Math.sin(x / 3) + y });
      await stage.settle();
      return [0, 2, 2].map((turn) => {
        stage.view.turn(turn, 0.1);
        stage.draw(5);
        return stage.pickAt({ x: 31.5, y: -22.25 }).ground;
      });
    });
    expect(picks).toEqual(Array(3).fill({ x: near(31.5), y: near(-22.25) }));
  });

  browserTest("a hit names the mesh, the body layer or the equipment, and comes with the ground behind", async () => {
    const seen = await inPage(async () => {
      stage.ground();
      stage.sprite(5, "test/mats", { x: -30, y: 30 }, [2]);
      const held = (z) => ({ kind: 0, at: "", ...stage.use("test/mats", [2]), offset: [0, 0, z] });
      const lift = { resource: stage.id("test/lift"), materials: [stage.use("test/lift")] };
      const models = [{ ...lift, materials: [] }, lift];
      stage.figure(6, { x: 0, y: 0 }, { base: lift.resource, models, equipment: [held(-9), held(30)], poses: [] });
      await stage.settle();
      return [stage.pickAt({ x: -30, y: 30 }, 1), stage.pickAt({ x: 0, y: 0 }, 1), stage.pickAt({ x: 0, y: 0 }, 31)];
    });
    expect(seen.map(({ hit }) => hit)).toEqual([
      { objectId: 5, part: 1 },
      { objectId: 6, part: 0x01000100 },
      { objectId: 6, part: 0x02010001 },
    ]);
    expect(seen[2].ground.x).toBeLessThan(-20);
  });

  browserTest("a small thing takes a near miss, but not a wide one, and not through a hill", async () => {
    const seen = await inPage(async () => {
      stage.ground({ heightAt: (x, y) => (x + y === -6 ? 40 : 0) });
      stage.thing(1, { kind: "harebell", position: { x: 0, y: 0 } });
      stage.thing(2, { kind: "barrel", position: { x: -45, y: -45 } });
      await stage.settle();
      const flower = (pixels) => stage.pickAt({ x: 0, y: 0 }, 1, pixels).hit?.objectId;
      return [flower(9), flower(25), stage.pickAt({ x: -45, y: -45 }, 3).hit];
    });
    expect(seen).toEqual([1, undefined, undefined]);
  });

  browserTest("the camera glides, stays within limits and above the ground, and can be reset", async () => {
    const seen = await inPage(async () => {
      const span = (seconds) => stage.draw(seconds) && stage.view.project({ x: 5, y: -5 }, 0).x - 240;
      stage.ground({ heightAt: (x, y) => Math.max(0, Math.hypot(x, y) - 4) * 6 });
      await stage.settle();
      const home = span(5);
      stage.view.zoom(-1000);
      const spans = [home, span(0.02), span(5)];
      stage.view.zoom(1008);
      stage.view.turn(0, -10);
      spans.push(span(5));
      const middle = stage.pickAt({ x: 0, y: 0 }, 11).ground;
      stage.view.resetCamera();
      return { spans, middle, reset: span(5), behind: stage.view.project({ x: 900, y: 900 }, 0) };
    });
    const [home, gliding, closest, furthest] = seen.spans;
    expect([furthest, home, gliding, closest]).toEqual(seen.spans.toSorted((a, b) => a - b));
    expect([closest < 100, furthest > 2]).toEqual([true, true]);
    expect(seen).toMatchObject({ middle: { x: near(0, -2), y: near(0, -2) }, reset: near(home), behind: undefined });
  });
});

describe("settings and warming", () => {
  browserTest("the camera carries over to the next view", async () => {
    const [before, after] = await inPage(async () => {
      const look = async () => (await stage.settle()) && stage.view.project({ x: 30, y: 0 }, 0);
      stage.ground();
      stage.view.turn(1, 0.3);
      stage.view.zoom(-3);
      const first = await look();
      stage.view.dispose();
      stage.view = stage.views.world(stage.context, stage.world);
      stage.view.resize({ w: innerWidth, h: innerHeight });
      return [first, await look()];
    });
    expect(after).toEqual({ x: near(before.x), y: near(before.y) });
  });

  browserTest("video settings apply to the view that is showing", async () => {
    const [usual, full, bare] = await inPage(async () => {
      stage.ground();
      stage.light({ azimuth: 0, elevation: Math.PI / 4 });
      stage.sprite(1, "test/mats", { x: 0, y: 0 }, [1]);
      stage.send(1, { zOffset: { offset: 30 } });
      const seen = [];
      for (const video of [{}, { quality: "full" }, { shadows: false, flavor: 0, renderScale: 0.5 }]) {
        stage.views.configure(video);
        const { triangles } = await stage.settle();
        seen.push({ triangles, width: stage.canvas.width, shade: stage.colorOf({ x: -31, y: 0 }).g });
      }
      return seen;
    });
    expect([usual.width, bare.width]).toEqual([480, 240]);
    expect([bare.triangles < usual.triangles, usual.triangles < full.triangles]).toEqual([true, true]);
    expect(full.shade).toBeCloseTo(usual.shade, -1.5);
    expect(bare.shade).toBeGreaterThan(usual.shade * 1.4);
  });

  browserTest("after warming, a first world finds its mesher running and its programs compiled", async () => {
    const [warmed, inWorld] = await inPage(async () => {
      const other = new Stage("light", document.createElement("canvas"));
      const warm = await new Promise((resolve) => {
        other.views.warm();
        const timer = setInterval(() => {
          const now = other.views.statistics();
          if (now.programs < 17) return;
          clearInterval(timer);
          resolve(now);
        });
      });
      other.ground({
        tileAt: (x, y) => `gfx/tiles/${x < 0 ? (y < 0 ? "water" : "field") : y < 0 ? "grass" : "beach"}`,
      });
      other.figure(1, { x: 0, y: 0 });
      other.thing(2, { kind: "oak", position: { x: 20, y: 0 } });
      const after = await other.settle();
      other.view.dispose();
      other.views.dispose();
      return [warm, after];
    });
    expect(warmed.workers.poolSize).toBe(1);
    expect(inWorld.programs).toBe(warmed.programs);
  });

  browserTest("ground that cannot be built again stays as it was, at the cost of one report", async () => {
    const seen = await inPage(async () => {
      stage.ground();
      await stage.settle();
      const before = stage.colorOf({ x: 0, y: 0 });
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function () {
        postMessage.call(this, {});
      };
      stage.ground({ tileAt: () => "gfx/tiles/dirt" });
      await stage.settle();
      Worker.prototype.postMessage = postMessage;
      return { before, after: stage.colorOf({ x: 0, y: 0 }), reports: stage.reports };
    });
    expect(seen).toEqual({
      before: seen.before,
      after: seen.before,
      reports: [expect.stringMatching(/^scene terrain/)],
    });
  });
});

describe("the context", () => {
  browserTest(
    "a portrait shows the figure on a clear background, and what it put on the GPU serves the next",
    async () => {
      const seen = await inPage(async () => {
        const other = new Stage("light", document.createElement("canvas"));
        const covers = [];
        const geometries = [];
        for (const camera of ["avacam", "no such camera"]) {
          const bitmap = await other.views.portrait(other.context, other.figureOf(), { w: 40, h: 60 }, camera);
          const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
          context.drawImage(bitmap, 0, 0);
          const alpha = (x, y) => context.getImageData(x, y, 1, 1).data[3];
          covers.push([bitmap.width, bitmap.height, alpha(20, 30), alpha(0, 0)]);
          geometries.push(other.views.statistics().geometries);
        }
        other.view.dispose();
        other.views.dispose();
        return { covers, geometries };
      });
      expect(seen.covers).toEqual(Array(2).fill([40, 60, 255, 0]));
      expect(seen.geometries[1]).toBe(seen.geometries[0]);
    },
  );

  browserTest(
    "ground that is left behind is freed, and so are all meshes and textures when the view is disposed",
    async () => {
      const [here, away, disposed] = await inPage(async () => {
        stage.ground();
        stage.figure(1, { x: 0, y: 0 });
        const first = await stage.settle();
        stage.centre = { x: 50_000, y: 0 };
        const second = stage.draw(60);
        stage.centre = { x: 0, y: 0 };
        await stage.settle();
        stage.view.dispose();
        return [first, second, stage.views.statistics()];
      });
      expect(here.geometries).toBeGreaterThan(5);
      expect(away.geometries).toBe(0);
      expect(disposed).toMatchObject({ geometries: 0, textures: 0, programs: here.programs });
    },
  );

  browserTest("the next view draws as much without compiling or decoding again", async () => {
    const { first, next, calls } = await inPage(async () => {
      stage.ground();
      stage.figure(1, { x: 0, y: 0 });
      stage.thing(2, { kind: "cupboard", position: { x: 20, y: 0 } });
      const look = async () => [(await stage.settle()).triangles, stage.colorOf({ x: 20, y: 0 }, 5)];
      const first = await look();
      stage.view.dispose();

      const gl = stage.canvas.getContext("webgl2");
      const [compile, decode] = [gl.createProgram, createImageBitmap];
      const calls = [];
      gl.createProgram = () => calls.push("compile") && compile.call(gl);
      globalThis.createImageBitmap = (source, options) => {
        if (source instanceof Blob) calls.push("decode");
        return decode(source, options);
      };
      stage.view = stage.views.world(stage.context, stage.world);
      stage.view.resize({ w: innerWidth, h: innerHeight });
      const next = await look();
      [gl.createProgram, globalThis.createImageBitmap] = [compile, decode];
      return { first, next, calls };
    });
    expect([next, calls]).toEqual([first, []]);
  });

  browserTest("a lost context comes back with the same picture", async () => {
    const [before, after] = await inPage(async () => {
      const sample = () => [-20, -10, 0, 10, 20].map((x) => stage.colorOf({ x, y: -x }, 2));
      stage.ground();
      stage.thing(1, { kind: "oak", position: { x: 0, y: 0 } });
      await stage.settle();
      const first = sample();
      await stage.loseContext();
      return [first, sample()];
    });
    expect(after).toEqual(before);
  });
});
