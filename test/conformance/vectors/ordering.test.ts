import { expect, test } from "vitest";
import { FakeClock } from "../../../src/base/fake-clock.ts";
import { CommandPlanner } from "../../../src/game/server/command-planner.ts";
import { CommandQueue } from "../../../src/game/server/command-queue.ts";
import { decodeServerMessage } from "../../../src/protocol/session/index.ts";
import { readFixtureJson } from "../fixtures.ts";
import { fromHex } from "./notation.ts";

test.each(readFixtureJson("vectors", "widgets.json").ordering)("widget commands are ordered: case %#", (expected) => {
  // The queue is never run, so no command finishes and none touches a widget.
  const queue = new CommandQueue(new FakeClock(), () => {});
  const queued = [];
  const planner = new CommandPlanner(undefined, (step) => queued.push(queue.submit(step)));
  for (const { type, hex } of expected.messages) planner.plan(decodeServerMessage({ type, payload: fromHex(hex) }));

  const asSet = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
  const observed = queued.map(({ command }, index) => ({
    op: command.action === "message" ? "msg" : command.action,
    id: command.id,
    deps: command.waitsFor,
    bars: command.holdsBack,
    waitsFor: queued.flatMap(({ followers }, earlier) => (followers?.includes(queued[index]) ? [earlier] : [])),
  }));
  expect(observed).toEqual(expected.commands.map((command) => ({ ...command, waitsFor: asSet(command.waitsFor) })));
});
