import { existsSync, readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, expect } from "vitest";
import { readFigure } from "../../../src/game/world/figure.ts";
import { decodeServerMessage, MessageType } from "../../../src/protocol/session/index.ts";
import { decodeBundle } from "../../../src/protocol/transport/bundle.ts";
import { Args, Reader, readList } from "../../../src/protocol/values/index.ts";
import { openStage } from "../../scene/stage.ts";
import { browserTest } from "../../support/browser.ts";
import { fixturePath, readFixtureJson } from "../fixtures.ts";

const { files } = readFixtureJson("corpus", "manifest.json");
const has = (file, type) => file.layers.some((layer) => layer.type === type);
const models = files.filter((file) => file.layers.some(({ type, info }) => type === "mesh" && info?.mat >= 0));
/** The corpus is not closed: its links lead to names and versions that it lacks. */
const DANGLING = /: (not found|\S+ is at version \d+, but \d+ is wanted)$/;

/** A marker, and its shadow. */
const MARKER_TRIANGLES = 16;

let browser = null;
beforeAll(async () => {
  browser = await openStage((name) => {
    const path = fixturePath("corpus", name.endsWith(".res") ? name : `res/${name}.res`);
    return existsSync(path) ? readFileSync(path) : undefined;
  });
});
afterAll(() => browser?.close());

browserTest(
  "every model draws, in each of its states, and can be clicked",
  async () => {
    expect(models.length).toBeGreaterThan(0);
    for (const model of models) {
      const isTree = JSON.stringify(model.layers).includes("lib/tree");
      const states = isTree ? [[], [0x10], [0x20, 60], [0x30], [0x4f]] : [[], [1], [255, 255, 255, 255]];
      const seen = await browser.page.evaluate(
        async ([name, datas]) => {
          stage.begin();
          stage.ground({ tileAt: () => "gfx/tiles/none", grids: { x: 0, y: 0, w: 1, h: 1 } });
          stage.centre = { x: 550, y: 550 };
          const bare = (await stage.settle()).triangles;
          const drawn = [];
          for (const data of datas) {
            stage.sprite(1, name, stage.centre, data);
            drawn.push((await stage.settle()).triangles - bare);
          }
          const heights = Array.from({ length: 60 }, (_, step) => step / 2 - 2);
          stage.sprite(1, name, stage.centre, datas[drawn.indexOf(Math.max(...drawn))]);
          stage.send(1, { zOffset: { offset: 10 } });
          await stage.settle();
          const hit = heights.some((height) => stage.pickAt(stage.centre, 10 + height).hit?.objectId === 1);
          return { most: Math.max(...drawn), hit, reports: stage.reports };
        },
        [model.file, states],
      );
      expect([seen.most > MARKER_TRIANGLES, seen.hit], model.file).toEqual([true, true]);
      expect(
        seen.reports.filter((report) => !DANGLING.test(report)),
        model.file,
      ).toEqual([]);
      expect(browser.errors.splice(0), model.file).toEqual([]);
    }
  },
  240_000,
);

browserTest("each animation that lies beside a skeleton plays on its model", async () => {
  const folderOf = ({ name }) => name.slice(0, name.lastIndexOf("/"));
  for (const base of models.filter((file) => has(file, "skel") && !has(file, "skan"))) {
    for (const pose of files.filter((file) => has(file, "skan") && folderOf(file) === folderOf(base))) {
      const seen = await browser.page.evaluate(
        async ([model, idle]) => {
          stage.begin();
          const picture = await stage.portraitOf(stage.figureOf({ base: model, models: [model], poses: { idle } }));
          return { covered: picture.some(Boolean), reports: stage.reports };
        },
        [base.name, pose.name],
      );
      expect(seen.covered, pose.name).toBe(true);
      expect(seen.reports.filter((report) => !DANGLING.test(report))).toEqual([]);
    }
  }
  expect(browser.errors.splice(0)).toEqual([]);
});

/** The figures that a real datagram adds to a character list, and the names of their resources. Widget ids have 16 bits. */
function charactersIn(datagram) {
  const { messages } = decodeBundle(datagram.subarray(1));
  const bindings = messages.filter(({ type }) => type === MessageType.resourceBinding).map(decodeServerMessage);
  const figures = messages.flatMap(({ type, payload }) => {
    const reader = new Reader(payload.subarray(2));
    if (type !== MessageType.widgetMessage || reader.string() !== "add") return [];
    const args = new Args(readList(reader));
    return readFigure(args.list(1), args.has(2) ? args.list(2) : undefined);
  });
  return { figures, names: bindings.map(({ id, resource }) => [id, resource.name]) };
}

browserTest("the real dressed characters draw whole, with nothing reported", async () => {
  for (const file of readdirSync(fixturePath("corpus", "traffic")).filter((name) => name.endsWith(".bin"))) {
    const { figures, names } = charactersIn(readFileSync(fixturePath("corpus", "traffic", file)));
    for (const { localIds, ...figure } of figures) {
      const seen = await browser.page.evaluate(
        async ([given, local, bindings]) => {
          stage.begin();
          for (const [id, name] of bindings) stage.bind(id, name);
          const dressed = { ...given, localIds: new Map(local) };
          const cover = async (shown) =>
            (await stage.portraitOf(shown, "equcam")).filter((_, at) => at % 4 === 3).filter(Boolean).length;
          return { covers: [await cover({ ...dressed, equipment: [] }), await cover(dressed)], reports: stage.reports };
        },
        [figure, [...(localIds ?? [])], names],
      );
      expect(seen.reports.filter((report) => !DANGLING.test(report))).toEqual([]);
      expect(seen.covers[0]).toBeGreaterThan(100);
      if (figure.equipment.length > 0) expect(seen.covers[1]).toBeGreaterThan(seen.covers[0]);
    }
  }
  expect(browser.errors.splice(0)).toEqual([]);
});
