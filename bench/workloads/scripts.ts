// What scripts ask of the game, each job written in Lua and in TypeScript to the same effect.
import assert from "node:assert/strict";
import { compile } from "../../src/lua/index.ts";
import { MemoryAddons } from "../../test/support/memory-addons.ts";
import { enterPlain, fetchPlain } from "../../test/support/plain.ts";
import { at, FRAME, stage } from "../../test/support/stage.ts";
import { median } from "../measure.ts";

const FIRST_ID = 100;
const CENTRE = 550;

/** Crates with a tile or two between them, scattered evenly round the character, and as many labels in windows. */
async function crowded(count) {
  const contexts = [];
  const addons = new MemoryAddons({ bench: { permissions: ["player.move"] } });
  const set = stage({
    fetch: fetchPlain,
    host: { addons },
    addons: { approve: true, onOpen: (lua) => contexts.push(lua) },
  });
  const { put, server } = await enterPlain(set);
  for (let index = 0; index < count; index++) {
    const [turn, radius] = [index * 2.399963, 14 * Math.sqrt(index + 4)];
    const kind = index % 10 === 0 ? "plants/flax" : "crate";
    put(FIRST_ID + index, `gfx/terobjs/${kind}`, CENTRE + radius * Math.cos(turn), CENTRE + radius * Math.sin(turn), {
      angle: turn,
    });
    const window = FIRST_ID + count + Math.floor(index / 50);
    if (index % 50 === 0) server.create(window, "wnd", 1, ["misc", at(0, 0)], at(100, 100), `Chest ${index / 50}`);
    server.create(FIRST_ID + index, "lbl", window, [at(0, index % 50)], `Line ${index % 50}`);
  }
  await set.run(2000);
  assert.deepEqual(set.problems(), []);
  return { ...set, lua: contexts[0], server, reach: 14 * Math.sqrt(count) + 30 };
}

const JOBS = {
  nearest: {
    title: "find the nearest of a kind among % objects",
    lua: `return world:gob():nearest("flax"):id()`,
    ts: ({ world }) => world.gob().nearest("flax").id(),
  },
  scan: {
    title: "read the name and place of % objects",
    lua: `local sum = 0 for _, gob in ipairs(world:gob():list()) do sum = sum + #gob:name() + gob:position():x() end return sum`,
    ts: ({ world }) =>
      world
        .gob()
        .list()
        .reduce((sum, gob) => sum + gob.name().length + gob.position().x(), 0),
  },
  selector: {
    title: "match a selector of two steps among % widgets",
    lua: `return #s:ui():matchAll("window[title=Chest 3] label[text=Line 7]")`,
    ts: ({ session }) => session.ui().matchAll("window[title=Chest 3] label[text=Line 7]").length,
  },
  path: {
    title: "plan a way out from among % obstacles, over as many frames as it takes",
    lua: `s:player():walkTo(world:position(${CENTRE} + reach, ${CENTRE})) return s:player():walking()`,
    ts({ session, world, reach }) {
      void session.player().walkTo(world.position(CENTRE + reach, CENTRE));
      return session.player().walking();
    },
  },
};

async function time(job, language, count) {
  const { client, clock, lua, reach, server } = await crowded(count);
  const session = client.session().current();
  const chunk = compile(
    `local s, reach = hafen.session():current(), ${reach} local world = s:world() ${job.lua}`,
    "bench",
  );
  const run =
    language === "lua" ? () => lua.state.run(chunk)[0] : () => job.ts({ session, world: session.world(), reach });
  async function untilFirstStep() {
    server.heard.length = 0;
    assert(run());
    for (let frames = 0; server.heard.length === 0; frames++) {
      assert(frames < 10_000);
      await clock.advance(FRAME);
    }
  }
  return median(job === JOBS.path ? untilFirstStep : () => assert(run()), { warmUp: job === JOBS.path ? 5 : 100 });
}

export const workloads = Object.entries(JOBS).flatMap(([name, job]) =>
  Object.entries({ lua: "Lua", ts: "TypeScript" }).flatMap(([language, spelled]) =>
    [500, 5000].map((count) => ({
      id: `${name}-${count}-${language}`,
      title: `${job.title.replace("%", count.toLocaleString("en"))}, from ${spelled}`,
      unit: "ms",
      run: () => time(job, language, count),
    })),
  ),
);
