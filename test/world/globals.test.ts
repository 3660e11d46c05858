import { expect, test } from "vitest";
import { rgba } from "../../src/base/color.ts";
import { FULL_TURN } from "../../src/base/geometry.ts";
import { writeGlobal } from "../../src/protocol/session/index.ts";
import { makeWorld } from "./support.ts";

function speakToGlobals() {
  const { world, faults } = makeWorld();
  const send = (incremental, global) => world.globals.receive({ incremental, entries: [writeGlobal(global)] });
  return { world, globals: world.globals, faults, send };
}

test("game time runs at three to one, eases toward the server's, and jumps when far off", () => {
  const { world, globals, send } = speakToGlobals();
  send(true, { name: "tm", seconds: 1000 });
  world.tick(10);
  expect(globals.time).toBe(1030);
  for (let second = 0; second < 400; second++) {
    const before = globals.time;
    if (second % 10 === 0) send(true, { name: "tm", seconds: 1035 + 3 * second });
    world.tick(1);
    expect(globals.time - before).toSatisfy((passed) => passed > 2.7 && passed < 3.4);
  }
  expect(globals.time).toBeCloseTo(1035 + 3 * 400, 0);
  send(true, { name: "tm", seconds: 9000 });
  expect(globals.time).toBe(9000);
});

test("light fades over two seconds, turning the short way round", () => {
  const { world, globals, send } = speakToGlobals();
  const light = (grey, azimuth) => {
    const color = rgba(grey, grey, grey);
    return { name: "light", light: { ambient: color, diffuse: color, specular: color, azimuth, elevation: 1 } };
  };
  send(false, light(0, FULL_TURN - 0.5));
  send(true, light(200, 0.5));
  world.tick(1);
  expect(globals.light).toMatchObject({ ambient: { r: 100 }, azimuth: expect.closeTo(FULL_TURN) });
  world.tick(1);
  expect([globals.light, globals.lightFade]).toEqual([light(200, 0.5).light, undefined]);
});

test("a bad global costs only itself, and an unknown one is skipped", () => {
  const { globals, faults } = speakToGlobals();
  const changes = [];
  globals.onChange(({ name }) => changes.push(name));
  const entries = ["light", "tides", "tm"].map((name) => ({ name, args: [5] }));
  globals.receive({ incremental: false, entries });
  expect([changes, globals.time, faults]).toEqual([["tm"], 5, [expect.stringMatching(/^globals.light: argument 1/)]]);
});
