import type { Clock } from "../../base/clock.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { LuaTable } from "../values/table.ts";
import { toText } from "../values/text.ts";
import { type LuaFunction, type LuaValue, NO_RESULTS } from "../values/value.ts";
import { Arguments, type Functions } from "./arguments.ts";
import { baseFunctions, iterators } from "./base.ts";
import { loader } from "./load.ts";
import { mathMembers, randomFunctions } from "./math.ts";
import { osFunctions } from "./os.ts";
import { protectedCalls } from "./protected-calls.ts";
import { formatter } from "./strings/format.ts";
import { searchFunctions } from "./strings/searching.ts";
import { simpleFunctions } from "./strings/simple.ts";
import { tableFunctions } from "./table.ts";

export interface GlobalsOptions {
  /** Gets each line of `print` as text, without a line end. */
  readonly print: (line: string) => void;
  /** Adds `load`. */
  readonly unsandboxed?: boolean;
}

/** Keeps an endless loop of `print` to a hundred thousand lines. */
const PRINT_STEPS = 100;

/** The sandbox's library. An engine makes its functions once, and each state gets tables of its own to hold them. */
export class Library {
  readonly #runtime: Runtime;
  readonly #read: Arguments;
  readonly #base: Functions;
  readonly #modules: Record<"string" | "table" | "math" | "os", Record<string, LuaValue>>;

  constructor(runtime: Runtime, clock: Pick<Clock, "now">, date: () => number) {
    const read = new Arguments(runtime);
    this.#runtime = runtime;
    this.#read = read;
    this.#base = {
      ...baseFunctions(runtime, read),
      ...iterators(runtime, read),
      ...protectedCalls(runtime),
    };
    this.#modules = {
      string: {
        ...simpleFunctions(runtime, read),
        ...searchFunctions(runtime, read),
        format: formatter(runtime, read),
      },
      table: tableFunctions(runtime, read),
      math: mathMembers(read),
      os: osFunctions(runtime, read, clock, date),
    };
    for (const [module, members] of Object.entries({ "": this.#base, ...this.#modules })) {
      for (const [name, member] of Object.entries(members)) {
        runtime.calls.libraryNames.set(member, module === "" ? name : `${module}.${name}`);
      }
    }
    runtime.calls.stringMetatable.set("__index", LuaTable.from(this.#modules.string));
    runtime.calls.stringMetatable.set("__metatable", "locked");
  }

  createGlobals({ print, unsandboxed }: GlobalsOptions): LuaTable {
    const { string, table, math, os } = this.#modules;
    const globals = LuaTable.from({
      ...this.#base,
      print: this.#printer(print),
      _VERSION: "Lua 5.2",
      string: LuaTable.from(string),
      table: LuaTable.from(table),
      math: LuaTable.from({ ...math, ...randomFunctions(this.#read) }),
      os: LuaTable.from(os),
    });
    globals.set("_G", globals);
    if (unsandboxed) globals.set("load", loader(this.#runtime, this.#read, this.#base.pcall!, globals));
    return globals;
  }

  #printer(print: GlobalsOptions["print"]): LuaFunction {
    const { meter, operators } = this.#runtime;
    return (...args) => {
      const line = args.reduce<string>((start, value) => meter.append(start, `\t${operators.stringify(value)}`), "");
      meter.spend(PRINT_STEPS + line.length / 2);
      print(toText(line.slice(1)));
      return NO_RESULTS;
    };
  }
}
