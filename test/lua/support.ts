import { spawnSync } from "node:child_process";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { compile, LuaEngine, type StateOptions } from "../../src/lua/index.ts";

/** A state whose `run` takes source, as the file "main.lua". */
export function sandbox(options: Partial<StateOptions> = {}, engine = new LuaEngine({ clock: new FakeClock() })) {
  const lines: string[] = [];
  const state = engine.createState({ print: (line) => lines.push(line), ...options });
  return { engine, state, lines, run: (source, ...args) => state.run(compile(source, "main.lua"), ...args) };
}

export function failureOf(action) {
  try {
    action();
  } catch (failure) {
    return failure;
  }
  throw new Error("It did not fail.");
}

/** What a program prints, with spaces for tabs and a bar between lines. */
export function printed(source) {
  const { run, lines } = sandbox();
  run(source);
  return lines.join(" | ").replaceAll("\t", " ");
}

export const HAS_REFERENCE = !spawnSync("lua5.2", ["-v"]).error;

/** The lines that the real Lua 5.2 prints for a program named "main.lua". */
export function referenceLines(source) {
  const runner = 'assert(load(io.read("*a"), "=main.lua"))()';
  const { stdout, stderr, status } = spawnSync("lua5.2", ["-e", runner], { input: source, maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`lua5.2 failed: ${stderr}`);
  return stdout.toString().split("\n").slice(0, -1);
}

/** A weak reference keeps its target until the turn ends, so this waits for the next. */
export async function collectGarbage() {
  setFlagsFromString("--expose-gc");
  await nextTurn();
  runInNewContext("gc")();
}
