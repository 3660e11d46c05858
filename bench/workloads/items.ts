import assert from "node:assert/strict";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { compile } from "../../src/lua/index.ts";
import { Args } from "../../src/protocol/values/index.ts";
import { MemoryAddons } from "../../test/support/memory-addons.ts";
import { stage } from "../../test/support/stage.ts";
import { inPage } from "../app/in-page.ts";
import { FIRST_ITEM, iconFile, itemFlood, tooltipOf } from "../app/item-flood.ts";
import { median } from "../measure.ts";

const PAGE = new URL("../app/items-page.ts", import.meta.url);

const BEST_ITEM = `
local best
for _, item in ipairs(hafen.session():current():ui():root():items():list("kind")) do
  if item:durability() and (not best or item:quality() > best:quality()) then best = item end
end
return best:quality()`;

async function withItems(count) {
  const graphics = await loadNodeGraphics();
  const png = await graphics.encodePng(graphics.createCanvas(128, 128));
  const contexts = [];
  const set = stage({
    fetch: async (name) => iconFile(name, png),
    host: { addons: new MemoryAddons({ reader: "" }) },
    addons: { onOpen: (lua) => contexts.push(lua) },
  });
  const { session, server, tree } = await set.logIn();
  for (const message of itemFlood(count)) server.say(message);
  await set.run(2000);
  assert.deepEqual([tree.locate("item").all().length, set.problems()], [count, []]);
  return { lua: contexts[0], models: session.game.models, tree };
}

async function query(count) {
  const { lua } = await withItems(count);
  const chunk = compile(BEST_ITEM, "bench");
  return median(() => assert(lua.state.run(chunk)[0] > 10), { warmUp: 50 });
}

async function decode(count) {
  const { models } = await withItems(count);
  const tooltips = Array.from({ length: count }, (_, index) => new Args(tooltipOf(index)));
  return median(() => {
    for (const [index, args] of tooltips.entries()) {
      models.deliver(FIRST_ITEM + index, "tt", args);
      assert(models.get(FIRST_ITEM + index).info.facts.food);
    }
  });
}

async function layOut(count) {
  const icons = (await withItems(count)).tree.locate("item").all();
  return median(() => {
    for (const icon of icons) {
      assert(icon.tooltipAt().h > 0);
      icon.hoverChanged(false);
    }
  });
}

export const workloads = [50, 500].flatMap((count) =>
  [
    ["query", `find the best of ${count} items from Lua`, () => query(count)],
    ["decode", `take and decode ${count} tooltips of six lines`, () => decode(count)],
    ["tips", `lay out those ${count} tooltips`, () => layOut(count)],
    ["redraw", `redraw a screen of ${count} marked icons, one of them changed`, () => inPage(PAGE, "redraw", count, 1)],
    ["repaint", `the same with all ${count} changed`, () => inPage(PAGE, "redraw", count, count)],
  ].map(([name, title, run]) => ({ id: `items-${name}-${count}`, title, unit: "ms", run })),
);
