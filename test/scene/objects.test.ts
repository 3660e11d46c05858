import { fileURLToPath } from "node:url";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { OBJECT_SAMPLES } from "./object-samples.ts";
import { openStage } from "./stage.ts";

let browser = null;
/** Runs in the page, where `stage` is. */
const inPage = (action) => browser.page.evaluate(action);
const problems = () => inPage(() => stage.problems);

beforeAll(async () => {
  const entry = fileURLToPath(new URL("objects-page.ts", import.meta.url));
  browser = await openStage((name) => OBJECT_SAMPLES[name], { entry });
});
afterAll(() => browser?.close());
beforeEach(() => inPage(() => stage.clear()));
afterEach(async () => expect([...browser.errors.splice(0), ...(await problems())]).toEqual([]));

describe("materials and light", () => {
  browserTest("a bump map tilts the light, and a reflection adds the sky", async () => {
    const [plain, bumpy, mirror] = await inPage(async () => {
      stage.light({ azimuth: Math.PI, elevation: 1 });
      for (const id of [0, 1, 2]) stage.sprite(id + 1, "test/bumpy", { x: 20 * id, y: -20 * id }, [1 << id]);
      await stage.settle();
      return [0, 1, 2].map((id) => stage.colorOf({ x: 20 * id, y: -20 * id }, 1));
    });
    expect(bumpy.r).toBeLessThan(plain.r / 3);
    expect(mirror.b).toBeGreaterThan(100);
  });

  browserTest("a light shines on the ground round it, and a linked one only while its link is on", async () => {
    const [lamp, off, on] = await inPage(async () => {
      const dark = { r: 10, g: 10, b: 10, a: 255 };
      stage.light({ ambient: dark, diffuse: dark });
      const seen = [];
      for (const [name, data] of [
        ["test/lamp", []],
        ["test/lantern", [0]],
        ["test/lantern", [1]],
      ]) {
        stage.sprite(1, name, { x: 0, y: 0 }, data);
        await stage.settle();
        seen.push(stage.colorOf({ x: 5, y: 5 }).r);
      }
      return seen;
    });
    expect(Math.min(lamp, on)).toBeGreaterThan(off + 30);
  });

  browserTest(
    "a variable material dresses its slot, even if it is named late, and a script may replace it",
    async () => {
      const seen = await inPage(async () => {
        const colors = [];
        const look = async () => (await stage.settle()) && colors.push(stage.sees(0, 0));
        stage.sprite(1, "test/variable", { x: 0, y: 0 });
        const slots = Uint8Array.of(...stage.idBytes("test/square"), 0, ...stage.idBytes("test/green"), 255);
        stage.send(1, { resourceAttribute: { resource: 900, data: slots } });
        await look();
        stage.bind(900, "lib/vmat");
        await look();
        const materials = new Map([[1, { resource: { name: "test/mats", version: 1 }, id: 0 }]]);
        stage.world.looks.set(1, { scale: 1, visible: true, materials });
        await look();
        return colors;
      });
      expect(seen).toEqual(["red", "green", "red"]);
    },
  );

  browserTest("damage cracks a thing, and more of it cracks it more", async () => {
    const reds = await inPage(async () => {
      stage.sprite(1, "test/square", { x: 0, y: 0 });
      stage.world.looks.set(1, { scale: 4, visible: true });
      await stage.settle();
      return [1, 0.75, 0.25, 1].map((health) => stage.send(1, { health: { health } }) ?? stage.reds());
    });
    expect([reds[0] > reds[1], reds[1] > reds[2], reds[2] > reds[0] / 2, reds[3]]).toEqual([true, true, true, reds[0]]);
  });
});

describe("animation and motion", () => {
  browserTest("a vertex animation moves its mesh, and ends its overlay when it comes round", async () => {
    const seen = await inPage(async () => {
      stage.sprite(1, "test/sound", { x: 0, y: 0 });
      stage.overlay(1, 7, "test/morph", [], false);
      await stage.settle();
      const look = (seconds) => stage.draw(seconds) && [stage.sees(0, 0, 1), stage.sees(0, 0, 31)];
      return [look(0), look(1000), look(1000), stage.world.objects.get(1).overlays.size];
    });
    expect(seen).toEqual([["red", "other"], ["other", "red"], ["other", "other"], 0]);
  });

  browserTest("an animation's events spawn sounds and sprites, and add overlays that go with it", async () => {
    const seen = await inPage(async () => {
      const cues = [];
      stage.world.objects.onCue(({ object, resource }) => cues.push([object.id, resource.name]));
      stage.sprite(1, "test/cues", { x: 0, y: 0 }, [1]);
      await stage.settle();
      const early = cues.length;
      stage.draw(100);
      while (stage.sees(0, 0, 31) !== "red" || stage.sees(0, 0) !== "red")
        await new Promise((resolve) => setTimeout(resolve));
      stage.draw(20);
      const later = [stage.sees(0, 0, 31), stage.sees(0, 0)];
      stage.sprite(1, "test/cues", { x: 0, y: 0 }, [0]);
      await stage.settle();
      return { early, cues, later, last: stage.sees(0, 0) };
    });
    expect(seen).toEqual({
      early: 0,
      cues: [
        [1, "test/sound"],
        [1, "test/square"],
      ],
      later: ["other", "red"],
      last: "other",
    });
  });

  browserTest("a rider sits at its bone offset and goes along, and a ring of riders costs nothing", async () => {
    const seen = await inPage(async () => {
      const ride = (id, target) =>
        stage.send(id, { follow: { following: { target, resource: stage.id("test/square"), at: "seat" } } });
      stage.sprite(1, "test/sound", { x: 0, y: 0 });
      stage.sprite(2, "test/square", { x: 200, y: 0 });
      ride(2, 1);
      await stage.settle();
      stage.send(1, { move: { position: { x: 20, y: -20 }, angle: 0 } });
      const carried = [stage.sees(20, -20, 31), stage.pickAt({ x: 20, y: -20 }, 31).hit.objectId, stage.view.liftOf(2)];
      ride(1, 2);
      await stage.settle();
      return carried;
    });
    expect(seen).toEqual(["red", 2, 30]);
  });

  browserTest("a pose keeps in step with the animation of the object that it names", async () => {
    const seen = await inPage(async () => {
      const lift = stage.id("test/lift");
      const models = [{ resource: lift, materials: [stage.use("test/lift")] }];
      stage.sprite(1, "test/lift", { x: 100, y: 100 });
      await stage.settle();
      stage.draw(600);
      stage.figure(
        2,
        { x: 20, y: -20 },
        { base: lift, models, equipment: [], poses: [stage.use("test/in-step", [1, 0, 0, 0])] },
      );
      await stage.settle();
      const high = stage.sees(20, -20, 31);
      stage.send(1);
      return [high, stage.sees(20, -20, 1)];
    });
    expect(seen).toEqual(["red", "red"]);
  });

  browserTest("things stand on a slope as their resources say", async () => {
    const seen = await inPage(async () => {
      stage.plain((x) => -5.5 * x);
      const lifts = [];
      for (const name of ["test/square", "test/base", "test/plane", "test/line"]) {
        stage.sprite(1, name, { x: 0, y: 0 });
        await stage.settle();
        lifts.push([Math.round(stage.view.liftOf(1)) + 0, stage.sees(-4, 0, 1) === "red"]);
      }
      return lifts;
    });
    expect(seen).toEqual([
      [0, false],
      [-11, false],
      [0, true],
      [0, false],
    ]);
  });

  browserTest("what stands still is found again as the camera moves on", async () => {
    const seen = await inPage(async () => {
      stage.sprite(1, "test/by-ground", { x: 700, y: 0 });
      await stage.settle();
      const before = stage.reds();
      for (; stage.centre.x < 700; stage.draw(1)) stage.centre = { x: stage.centre.x + 20, y: 0 };
      await stage.settle();
      return [before, stage.sees(700, 0)];
    });
    expect(seen).toEqual([0, "red"]);
  });
});

describe("served sprites", () => {
  browserTest("a tree follows its season, its size and its hidden parts", async () => {
    const seen = await inPage(async () => {
      const looks = [];
      for (const data of [[0x10], [0x20], [0x30], [0x11], [0x10, 200]]) {
        stage.sprite(1, "test/tree", { x: 0, y: 0 }, data);
        stage.send(1, { zOffset: { offset: 5 } });
        await stage.settle();
        looks.push([stage.sees(0, 0, 6), stage.sees(9, 0, 7)]);
      }
      return looks;
    });
    expect(seen.map(([middle]) => middle)).toEqual(["red", "green", "other", "other", "red"]);
    expect([seen[0][1], seen[4][1]]).toEqual(["other", "red"]);
  });

  browserTest("trees sway and drop leaves in autumn, unless the player has turned that off", async () => {
    const seen = await inPage(async () => {
      for (let id = 0; id < 8; id++)
        stage.sprite(id + 1, "test/shedding", { x: 12 * id - 48, y: 48 - 12 * id }, [0x30]);
      const watch = async (treeEffects) => {
        stage.views.configure({ shadows: false, treeEffects });
        await stage.settle();
        const crowns = [1, 2, 3].map((seconds) => stage.count((r, g, b) => g > 250 && r + b < 9, seconds));
        return { sways: new Set(crowns).size > 1, leaves: stage.reds() > 0 };
      };
      return [await watch(true), await watch(false)];
    });
    expect(seen).toEqual([
      { sways: true, leaves: true },
      { sways: false, leaves: false },
    ]);
  });

  browserTest("crops, herbs and fallen fruit are several copies, and fewer if the player wants", async () => {
    const seen = await inPage(async () => {
      const bare = (await stage.settle()).triangles;
      const copies = async (name, data, video) => {
        stage.views.configure({ shadows: false, ...video });
        stage.sprite(1, name, { x: 0, y: 0 }, data);
        return ((await stage.settle()).triangles - bare) / 2;
      };
      const counts = [
        await copies("test/herb", []),
        await copies("test/herb", [], { forage: 1 }),
        await copies("test/orchard", []),
      ];
      counts.push(await copies("test/crop", [0], { crops: 50 }), await copies("test/crop", [1]));
      const ripe = [stage.reds(), stage.count((r, _, b) => b > 250 && r < 9) > 0];
      await copies("test/trellis", [0]);
      stage.world.looks.set(1, { scale: 4, visible: true });
      return { counts, ripe, row: [stage.sees(0, 11, 4), stage.sees(0, -11, 4), stage.sees(11, 0, 4)] };
    });
    expect(seen).toEqual({ counts: [6, 1, 5, 4, 8], ripe: [0, true], row: ["red", "red", "other"] });
  });

  browserTest("a building site and a barter area are fenced, and a small site has only its sign", async () => {
    const seen = await inPage(async () => {
      const look = async (name, data) => {
        stage.sprite(1, name, { x: 0, y: 0 }, data);
        await stage.settle();
        return [
          stage.sees(0, 0),
          stage.sees(22, 22),
          stage.sees(22, 5, 1.5),
          stage.pickAt({ x: 22, y: 5 }, 1.5).hit?.objectId ?? 0,
        ];
      };
      const box = [129, 129, 127, 127];
      return [
        await look("gfx/terobjs/consobj", [0x31, ...box, 0]),
        await look("gfx/terobjs/consobj", [0x30, ...box, 0]),
        await look("gfx/terobjs/barterarea", [1, 2, ...box]),
      ];
    });
    expect(seen).toEqual([
      ["red", "red", "blue", 1],
      ["red", "other", "other", 0],
      ["other", "red", "green", 1],
    ]);
  });

  browserTest(
    "things are attached to their hosts: by overlay, by link, on a spit, on a pole and as a decal",
    async () => {
      const seen = await inPage(async () => {
        const name = [...new TextEncoder().encode("seat"), 0];
        stage.sprite(1, "test/square", { x: -40, y: 40 });
        stage.overlay(1, 5, "gfx/fx/eq", [...stage.idBytes("test/mats"), 2, ...name, 1, 2]);
        stage.sprite(2, "test/carrier", { x: -20, y: 20 });
        stage.sprite(3, "gfx/terobjs/roastspit", { x: 0, y: 0 }, [1, ...stage.idBytes("test/speck")]);
        stage.sprite(4, "gfx/terobjs/peacebreaker-full", { x: 20, y: -20 }, [255]);
        stage.sprite(5, "test/square", { x: 40, y: -40 });
        stage.overlay(5, 1, "gfx/terobjs/items/decal", [0, 0, 0, 0, ...stage.idBytes("test/icon")]);
        await stage.settle();
        const colors = [
          [-40, 31],
          [-20, 31],
          [0, 1],
          [0, 21],
          [20, 19],
          [40, 21],
        ].map(([x, height]) => stage.sees(x, -x, height));
        return { colors, hit: stage.pickAt({ x: -40, y: 40 }, 31).hit };
      });
      expect(seen).toEqual({
        colors: ["blue", "red", "blue", "red", "red", "blue"],
        hit: { objectId: 1, overlayId: 5, part: 1 },
      });
    },
  );

  browserTest("a rope hangs between its posts, and a click names the thing on it", async () => {
    const hits = await inPage(async () => {
      const hung = [...stage.idBytes("test/speck"), 0];
      stage.sprite(1, "test/speck", { x: -30, y: 30 });
      stage.sprite(2, "test/speck", { x: 30, y: -30 });
      stage.overlay(1, 9, "gfx/fx/hangrope", [2, 0, 0, 0, ...hung, ...hung, ...hung]);
      await stage.settle();
      const middle = () => stage.pickAt({ x: 0, y: 0 }, 25 - Math.hypot(60, 60) / 10 - 2).hit;
      return [middle(), stage.send(2) ?? middle()];
    });
    expect(hits).toEqual([{ objectId: 1, overlayId: 9, part: 1 }, undefined]);
  });

  browserTest("smoke, dust, rings and wedges show, cannot be clicked, and end when they should", async () => {
    const seen = await inPage(async () => {
      stage.sprite(1, "test/sound", { x: 0, y: 0 });
      const bare = (await stage.settle()).triangles;
      const found = [];
      const effects = [
        ["gfx/fx/ismoke", [0, 30, 0, 0x0f, 0xf0, 3, 90, 20, 20, 10]],
        ["test/chimney", []],
        ["gfx/fx/bprad", [0, 0x40]],
        ["gfx/fx/cavewarn", [20, 0x40, 0x40, 0x40, 100]],
        ["gfx/fx/dowse", [0, 40]],
      ];
      for (const [index, [name, data]] of effects.entries()) {
        const before = stage.count((r, g, b) => (r + g + b) % 2);
        stage.overlay(1, index + 1, name, data, false);
        while (stage.draw().triangles === bare) await new Promise((resolve) => setTimeout(resolve));
        const shows = stage.count((r, g, b) => (r + g + b) % 2) !== before;
        const { hit } = stage.pickAt({ x: 0, y: 0 }, 8);
        stage.draw(200);
        found.push([shows, hit, stage.world.objects.get(1).overlays.size === 0]);
        stage.send(1, { overlay: { id: index + 1, persistent: false } });
      }
      return found;
    });
    expect(seen).toEqual([false, false, false, true, true].map((ends) => [true, undefined, ends]));
  });

  browserTest("a clump of itself, and a long chain of riders, are cut short", async () => {
    const seen = await inPage(async () => {
      const bare = (await stage.settle()).triangles;
      stage.sprite(1, "test/endless", { x: 0, y: 0 });
      for (let id = 2; id < 20; id++) {
        stage.send(id, { follow: { following: { target: id - 1, resource: stage.id("test/square"), at: "seat" } } });
      }
      const { triangles } = await stage.settle();
      return {
        triangles: triangles - bare,
        lifts: [9, 10].map((id) => stage.view.liftOf(id)),
        problems: stage.reports.splice(0),
      };
    });
    expect(seen).toEqual({ triangles: 60 * 2, lifts: [240, 0], problems: [expect.stringMatching(/repeats a part/)] });
  });

  browserTest("bad data gets a marker, unknown code the default sprite, and each one report", async () => {
    const seen = await inPage(async () => {
      const bad = [
        ["test/crop", [9]],
        ["gfx/terobjs/consobj", [0xf0]],
        ["gfx/fx/eq", [1]],
        ["test/unknown-code", []],
      ];
      for (const [index, [name, data]] of bad.entries())
        stage.sprite(index + 1, name, { x: 20 * index, y: -20 * index }, data);
      stage.sprite(9, "ui/gobcp", { x: -20, y: 20 }, [9, 0, 0, 0]);
      stage.overlay(9, 1, "gfx/fx/floatimg", [1, 0, 0, 0, 0, 0, 0]);
      await stage.settle();
      const hits = bad.map((_, index) => stage.pickAt({ x: 20 * index, y: -20 * index }, 2).hit?.objectId);
      const { length } = stage.problems;
      stage.reports.length = 0;
      return { hits, length };
    });
    expect(seen).toEqual({ hits: [1, 2, 3, 4], length: 4 });
  });
});

describe("local looks and props", () => {
  browserTest("an object is scaled, tinted, ringed and hidden, and clicks follow what is drawn", async () => {
    const seen = await inPage(async () => {
      stage.sprite(1, "test/square", { x: 0, y: 0 });
      await stage.settle();
      const green = { r: 0, g: 255, b: 0, a: 255 };
      const look = (changes) => {
        stage.world.looks.set(1, { scale: 1, visible: true, ...changes });
        const ring = stage.count((r, g, b) => g > 240 && r + b < 30) > 0;
        return [
          stage.sees(0, 0),
          stage.pickAt({ x: 25, y: 0 }, 5).hit?.objectId ?? 0,
          stage.pickAt({ x: 0, y: 0 }, 1).hit?.objectId ?? 0,
          ring,
        ];
      };
      return [{ scale: 5 }, { tint: green }, { outline: { color: green, width: 4 } }, { visible: false }, {}].map(look);
    });
    expect(seen).toEqual([
      ["red", 1, 1, false],
      ["green", 0, 1, true],
      ["red", 0, 1, true],
      ["other", 0, 0, false],
      ["red", 0, 1, false],
    ]);
  });

  browserTest("a prop is drawn, may be see-through or a copy, and takes a click only if it asks to", async () => {
    const seen = await inPage(async () => {
      stage.sprite(1, "test/square", { x: 40, y: -40 });
      const prop = new stage.Prop({
        kind: "resource",
        ...stage.use("ui/gobcp", [1, 0, 0, 0]),
        overlays: [stage.use("ui/plob-dir")],
      });
      const change = (changes) => stage.world.props.show(Object.assign(prop, changes));
      change({ lift: 10 });
      await stage.settle();
      const solid = [prop.status, stage.sees(0, 0, 11), stage.pickAt({ x: 0, y: 0 }, 11).prop === prop];
      change({ alpha: 0.5, clickable: true });
      const { r } = stage.colorOf({ x: 0, y: 0 }, 11);
      const faint = [r > 128 && r < 250, stage.pickAt({ x: 0, y: 0 }, 11).prop === prop];
      stage.world.props.hide(prop);
      return [solid, faint, stage.pickAt({ x: 0, y: 0 }, 11).prop];
    });
    expect(seen).toEqual([["drawn", "red", false], [true, true], undefined]);
  });

  browserTest("mine supports show their reach while another is being placed", async () => {
    const rings = await inPage(async () => {
      stage.sprite(1, "test/sound", { x: 0, y: 0 });
      stage.attribute(1, "gfx/fx/msradius", [0, 0x40]);
      const bare = (await stage.settle()).triangles;
      const overlays = [stage.use("gfx/fx/msradius", [0, 0x40])];
      const prop = new stage.Prop({ kind: "resource", ...stage.use("test/sound"), overlays });
      stage.world.props.show(prop);
      const placing = (await stage.settle()).triangles;
      stage.world.props.hide(prop);
      return [placing, stage.draw().triangles].map((triangles) => (triangles - bare) / 64);
    });
    expect(rings).toEqual([2, 0]);
  });

  browserTest("a picture that faces the camera says where its corners are", async () => {
    const [topLeft, topRight, bottomRight] = await inPage(async () => {
      const source = new ImageData(Uint8ClampedArray.of(0, 0, 255, 255), 1, 1);
      const prop = new stage.Prop({
        kind: "picture",
        size: { w: 20, h: 20 },
        facesCamera: true,
        pixels: () => ({ source, revision: 0 }),
      });
      stage.world.props.show(prop);
      await stage.settle();
      return prop.corners;
    });
    expect([topRight.y, bottomRight.x]).toEqual([expect.closeTo(topLeft.y), expect.closeTo(topRight.x)]);
    expect(topRight.x - topLeft.x).toBeCloseTo(bottomRight.y - topRight.y);
    expect(topRight.x).toBeGreaterThan(topLeft.x);
  });

  browserTest("a click goes through the holes of something large, with either kind of camera", async () => {
    const seen = await inPage(async () => {
      stage.sprite(1, "test/holes", { x: 0, y: 0 });
      stage.send(1, { zOffset: { offset: 5 } });
      stage.sprite(2, "test/square", { x: 0, y: 0 });
      const hits = [];
      for (const mode of ["follow", "ortho"]) {
        stage.views.configure({ shadows: false, mode });
        await stage.settle();
        hits.push([stage.pickAt({ x: 0, y: 0 }, 1).hit?.objectId, stage.pickAt({ x: 20, y: -20 }, 6).hit]);
      }
      return hits;
    });
    expect(seen).toEqual(Array(2).fill([2, undefined]));
  });
});
