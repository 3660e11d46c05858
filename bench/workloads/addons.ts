import assert from "node:assert/strict";
import { number, text } from "../../src/api/core/checks.ts";
import { Handle } from "../../src/api/core/handle.ts";
import { declareVerbs } from "../../src/api/core/verbs.ts";
import { compile } from "../../src/lua/index.ts";
import { AttributeType, encodeAttribute, encodeDeltas } from "../../src/protocol/objects/index.ts";
import { MemoryAddons } from "../../test/support/memory-addons.ts";
import { stage } from "../../test/support/stage.ts";
import { median } from "../measure.ts";
import { CALL_LOOP } from "./lua.ts";

/** What most addons do while nothing happens: look at a flag each frame, and wait for timers, events and keys. */
const IDLE = `
local elapsed, active = 0, false
hafen.event():on("Update", function(seconds) if active then elapsed = elapsed + seconds end end)
hafen.event():on("GobAdded", function(gob) active = gob:name() == "gfx/rare" end)
hafen.event():message():on("rare", print)
hafen.timer():every(2, function() elapsed = 0 end)
hafen.console():on(ADDON.id, print)
hafen.client():options():keybindings():on("toggle", print)`;

const FRAMES = 2000;

async function load(addons) {
  const contexts = [];
  const set = stage({ host: { addons: new MemoryAddons(addons) }, addons: { onOpen: (lua) => contexts.push(lua) } });
  const { system } = set.application.addons;
  await system.settled;
  for (const { status, reason } of system.addons.values()) assert.equal(status, "loaded", reason);
  return { ...set, system, contexts };
}

const idleAddons = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`idle${index}`, IDLE]));

/** The stage's clock is fake, but reading a real one is part of what each callback costs. */
async function timeFrame(count) {
  const { clock, application, window } = await load(idleAddons(count));
  const now = clock.now.bind(clock);
  clock.now = () => now() + 0 * performance.now();
  application.onStep(() => {});
  const time = await median(() => clock.advance(16 * FRAMES));
  assert(window.frames > FRAMES);
  return time / FRAMES;
}

async function timeHostCalls(body) {
  const { contexts, logIn, run, clock } = await load({ caller: "" });
  const { server } = await logIn();
  server.bind(1, "gfx/terobjs/trees/oak");
  const attributes = [encodeAttribute({ type: AttributeType.sprite, sprite: { resource: 1, data: new Uint8Array() } })];
  server.client.objects(encodeDeltas([{ id: 7, flags: 0, frame: 1, attributes }]));
  await run();
  const [lua] = contexts;
  lua.run(compile(body, "bench.lua"));
  const time = await median(() => {
    for (let frame = 0; frame < 334; frame++) clock.advance(16);
  });
  assert(lua.state.globals.get("total") > 0);
  return time;
}

/** A thousand of each call in each frame, which is as a busy addon makes them. */
const HOST_CALLS = `
local w, gob = hafen.ui():widget(), hafen.session():current():world():gob():get(7)
total = 0
w:on("Draw", function(event)
  local g = event:g()
  for i = 1, 1000 do
    g:text("label", i, 2)
    total = total + w:position().x + #gob:name()
  end
end)`;

/** The three calls of the `host` workload, with no work behind them: what is left is the binding and its checks. */
async function timeBinding() {
  class Pen extends Handle {
    ink = 0;
    text(text, x, y) {
      this.ink += text.length + x + y;
    }
  }
  class Box extends Handle {
    get position() {
      return this.property(() => ({ x: 3, y: 4 }), assert.fail);
    }
  }
  class Thing extends Handle {
    name() {
      return "gfx/terobjs/trees/oak";
    }
  }
  declareVerbs(Pen, "Pen", {
    text: {
      args: [
        ["text", text],
        ["x", number],
        ["y", number],
      ],
    },
  });
  declareVerbs(Box, "Box", { position: { args: [["x", number]] } });
  declareVerbs(Thing, "Thing", {});
  const { contexts } = await load({ caller: "" });
  const [{ state, language, scope }] = contexts;
  const handles = [Pen, Box, Thing].map((Kind) => language.give(new Kind(scope)));
  const [loop] = state.run(compile(`return ${CALL_LOOP}`, "bench.lua"));
  return median(() => assert.equal(state.callForFirst(loop, ...handles), 333_334 * 24));
}

export const workloads = [
  {
    id: "addons-binding",
    title: "1M calls from Lua through the API's binding and checks",
    unit: "ms",
    baseline: 163,
    run: timeBinding,
  },
  {
    id: "addons-idle",
    title: "A frame's share of thirty idle addons",
    unit: "ms",
    run: async () => Math.max(0, (await timeFrame(30)) - (await timeFrame(0))),
  },
  {
    id: "addons-host",
    title: "1M calls of g:text, w:position and gob:name, through the real API and with its work",
    unit: "ms",
    run: () => timeHostCalls(HOST_CALLS),
  },
  {
    id: "addons-reload",
    title: "Reload thirty small addons",
    unit: "ms",
    async run() {
      const { system } = await load(idleAddons(30));
      return median(() => system.reload());
    },
  },
];
