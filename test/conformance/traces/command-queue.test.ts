import { setImmediate as turn } from "node:timers/promises";
import { expect, test } from "vitest";
import { createArt } from "../../../src/practice/art/index.ts";
import { NO_PARENT } from "../../../src/protocol/session/index.ts";
import { at, stage } from "../../support/stage.ts";
import { readFixtureJson } from "../fixtures.ts";
import { printCounts } from "./ui/replay.ts";

// A gate is a resource id that the server has not bound yet. A gated widget is a picture of that resource, and a
// gated message is a tooltip from it; the message's name in the trace rides along as a last argument.
const art = createArt();
const PICTURE = art.names.find((name) => name.startsWith("gfx/invobjs/"));

const OPERATIONS = {
  new: (server, id, gate) => server.create(id, gate === null ? "cnt" : "img", NO_PARENT, [], gate ?? at(10, 10)),
  add: (server, id, parent) => server.say({ kind: "addWidget", id, parent, placement: [at(0, 0)] }),
  msg: (server, id, name, gate) => server.tell(id, "tip", gate ?? "plain", 0, name),
  destroy: (server, id) => server.destroy(id),
  barrier: (server, waitsFor, holdsBack) => server.say({ kind: "barrier", waitsFor, holdsBack: holdsBack ?? waitsFor }),
  open: (server, gate) => server.bind(gate, PICTURE, art.get(PICTURE).version),
  dump() {},
};

/** Notes each step that the table takes, by widget. */
function watch(models) {
  const watcher = { ran: {} };
  const names = {
    create: () => "new",
    attach: () => "add",
    destroy: () => "destroy",
    deliver: (_, args) => args.string(2),
  };
  let depth = 0;
  for (const [step, nameOf] of Object.entries(names)) {
    const take = models[step].bind(models);
    models[step] = (id, ...rest) => {
      if (depth++ === 0) watcher.ran[id] = [...(watcher.ran[id] ?? []), nameOf(...rest)];
      take(id, ...rest);
      depth--;
    };
  }
  return watcher;
}

function dump(widget) {
  return [widget.serverId, widget.children.filter((child) => child.serverId !== undefined).map(dump)];
}

test("server commands run in the official client's order when resources are slow", async () => {
  const { cases } = readFixtureJson("traces", "cmdqueue.json");
  const replayed = cases.filter(({ quirks, forkDiffers }) => !quirks && !forkDiffers);
  let recorded = 0;
  for (const { name, steps } of replayed) {
    const { logIn, problems } = stage({ fetch: async (wanted) => art.get(wanted).bytes });
    const { session, server, tree } = await logIn();
    const { commands, models } = session.game;
    const watcher = watch(models);
    for (const [index, { op, ...expected }] of steps.entries()) {
      watcher.ran = {};
      OPERATIONS[op[0]](server, ...op.slice(1));
      // The clock stands still, so that no command runs out of patience.
      for (let before = -1; before !== commands.size; ) {
        before = commands.size;
        commands.run();
        await turn();
        commands.run();
      }
      const observed = { ran: watcher.ran, pending: commands.size, r: op[0] === "dump" ? dump(tree.root) : undefined };
      expect(observed, `${name}, step ${index}: ${JSON.stringify(op)}`).toEqual({ ran: {}, ...expected });
      recorded++;
    }
    expect(problems(), name).toEqual([]);
  }
  expect(recorded).toBeGreaterThan(0);
  printCounts("cmdqueue.json", { recorded, adjusted: 0, skipped: 0 }, cases.length - replayed.length);
});
