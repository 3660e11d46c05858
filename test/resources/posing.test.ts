import { expect, test } from "vitest";
import { placeBoneOffset } from "../../src/resources/posing/bone-offset.ts";
import { Playback } from "../../src/resources/posing/playback.ts";
import { Pose } from "../../src/resources/posing/pose.ts";
import { cpf, f32, i16, layerOf } from "./bytes.ts";

const near = (...values) => values.map((value) => expect.closeTo(value, 3));
const QUARTER_ABOUT_Z = i16(0x4000, 0, 0);

/** An arm along x from a shoulder one unit up. */
const arm = (length) =>
  layerOf(
    "skel",
    "\x01",
    "shoulder",
    "",
    f32(0, 0, length),
    i16(0, 0, 0),
    "hand",
    "shoulder",
    f32(length, 0, 0),
    i16(0, 0, 0),
  );

/** Over two seconds: in the first the shoulder rises by one and turns a quarter, and in the second it goes back. */
function swing(mode, nominalSpeed) {
  const keys = [cpf(0, 0, 0, 0, 0, 0, 0, 1), cpf(1, 0, 0, 1, Math.PI / 2, 0, 0, 1)];
  return layerOf(
    "skan",
    i16(0),
    nominalSpeed ? [1, mode, cpf(2, nominalSpeed)] : [0, mode, cpf(2)],
    "shoulder",
    i16(2),
    keys,
  );
}

function handOf(skeleton, ...playbacks) {
  const pose = new Pose(skeleton);
  for (const playback of playbacks) playback.applyTo(pose);
  pose.update();
  return [...pose.matrixOf("hand").subarray(12, 15)];
}

test("keys are blended, the last towards the first, and animations stack", () => {
  const skeleton = arm(1);
  const playback = new Playback(swing(1), skeleton);
  playback.advance(1);
  expect(handOf(skeleton, playback)).toEqual(near(0, 1, 2));
  expect(handOf(skeleton, playback, playback)).toEqual(near(-1, 0, 3));
  playback.advance(0.5);
  expect(handOf(skeleton, playback)).toEqual(near(Math.SQRT1_2, Math.SQRT1_2, 1.5));
});

test.each([
  ["once", 0, [2, 2], true],
  ["in a loop", 1, [0.5, 0.5], false],
  ["there and back", 2, [1.5, 0], true],
  ["there and back for ever", 3, [1.5, 0.5], false],
])("an animation plays %s", (_, mode, times, done) => {
  const playback = new Playback(swing(mode), arm(1));
  const after = (seconds) => {
    playback.advance(seconds);
    return playback.time;
  };
  expect([after(2.5), after(2), playback.done]).toEqual([...times, done]);
});

test("a walk keeps step with the object's speed, and a larger skeleton takes longer strides", () => {
  const playback = new Playback(swing(1, 10), arm(2), { madeFor: arm(1) });
  playback.advance(1, 20);
  expect(playback.time).toBe(1);
  expect(handOf(arm(2), playback)).toEqual(near(0, 2, 4));
});

test("a bone offset's steps nest, the first outermost", () => {
  const place = (...steps) => [...placeBoneOffset(layerOf("boneoff", "grip", steps), new Pose(arm(1)))];
  const turned = [2, "hand", 17, QUARTER_ABOUT_Z];
  expect(place(turned, 5, f32(2), 16, f32(1, 0, 0)).slice(12, 15)).toEqual(near(1, 2, 1));
  expect(place(turned, 4, 16, f32(1, 0, 0)).slice(12, 15)).toEqual(near(2, 0, 1));
  expect(place(19, i16(0, 0), "shoulder", "hand", 16, f32(0, 0, 3)).slice(12, 15)).toEqual(near(3, 0, 1));
  expect(() => place(2, "tail")).toThrow(/"tail"/);
});

test.each([
  ["once", 0, 1],
  ["loop", 1, 3],
  ["pong", 2, 2],
  ["pongLoop", 3, 3],
])("in the mode %s an event comes each time that it is passed", (_name, mode, times) => {
  const animation = layerOf("skan", i16(0), 0, mode, cpf(2), "{ctl}", i16(1), cpf(0.5), 1, "step");
  const playback = new Playback(animation, arm(1));
  const heard = [];
  for (let step = 0; step < 24; step++) playback.advance(0.25, 0, ({ id }) => heard.push(id));
  expect(heard).toEqual(Array(times).fill("step"));
});
