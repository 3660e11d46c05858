// The other limits are tested beside the code that they guard.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Replay } from "../../src/client/recording/replay.ts";
import { Channel } from "../../src/client/remote/channel.ts";
import { parseEvent, readRecording } from "../../src/protocol/recording/index.ts";
import { decodeList, encodeList } from "../../src/protocol/values/index.ts";
import { Label, Selector } from "../../src/ui/index.ts";
import { runCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";
import { stage } from "../support/stage.ts";

const repeated = (value, count) => Buffer.alloc(count * encodeList([value]).length, encodeList([value]));

test("a typed list may hold a million values, however they are nested, and no more", () => {
  expect(decodeList(repeated(null, 1_000_000))).toHaveLength(1_000_000);
  expect(() => decodeList(repeated(null, 1_000_001))).toThrow("more than 1000000 values");
  expect(() => decodeList(repeated(new Array(1000).fill(1), 1000))).toThrow("more than 1000000 values");
});

test("a frame of endless values between page and host costs only itself", () => {
  const heard = [];
  const channel = new Channel(expect.unreachable, (_, error) => heard.push(error.message));
  channel.on("hello", () => heard.push("hello"));
  channel.receive(repeated(null, 128 * 2 ** 20));
  channel.receive(encodeList(["hello"]));
  expect(heard).toEqual(["lists hold more than 1000000 values", "hello"]);
});

test("a text is laid out up to its 200,000th character", () => {
  const { layer } = stage().screen;
  const heightOf = (characters) => new Label(layer, `${"a".repeat(99)}\n`.repeat(characters / 100), { markup: true }).h;
  expect(heightOf(8_000_000)).toBe(heightOf(200_000));
  expect(heightOf(199_900)).toBeLessThan(heightOf(200_000));
});

test("a selector of over 1,024 characters is refused", () => {
  expect(() => new Selector("* ".repeat(513))).toThrow("at most 1024 characters");
});

test("a recording's line may be neither endless nor of endless words", () => {
  expect(() => parseEvent(`0 rmsg 1 ${"a".repeat(32 * 2 ** 20)}`)).toThrow("over 32 MiB");
  expect(() => parseEvent(`0 objd n 1 1${" 1:".repeat(5_000_000)}`)).toThrow("over 65536 words");
});

test("a recording ends after a thousand bad lines", () => {
  const said = [];
  const text = `0 close\n${"?\n".repeat(10_000_000)}1 close`;
  expect([...readRecording(text, (_, error) => said.push(error.message))]).toHaveLength(1);
  expect([said.length, said.at(-1)]).toEqual([1001, "over 1000 lines are bad, so it ends at line 1002"]);
  expect(() => new Replay(text.slice(8), expect.unreachable)).toThrow("This is not a recording");
});

test.each([
  ["over 1000 lines of it are no events", () => `0 close\n${"?\n".repeat(1_000_000)}`],
  ["a line of it is over 32 MiB", () => "?".repeat(33 * 2 ** 20)],
])("scrubbing stops where %s", async (reason, content) => {
  const folder = scratchFolder();
  const [file, copy] = [join(folder, "in.rec"), join(folder, "out.rec")];
  writeFileSync(file, content());
  const { status, stderr } = await runCommand(["scrub", file, copy]);
  expect([status, stderr, existsSync(copy)]).toEqual([1, expect.stringContaining(reason), false]);
});
