import { Client } from "../../api/client.ts";
import { Callers } from "../../api/core/callers.ts";
import { Handle } from "../../api/core/handle.ts";
import type { ClientHost } from "../../api/core/host.ts";
import type { Caller } from "../../api/core/permissions.ts";
import type { Scope } from "../../api/core/scope.ts";
import { needsData, prepareData } from "../../api/data/index.ts";
import { type Chunk, compile, LuaEngine, LuaHalt, type LuaState, LuaSyntaxError } from "../../lua/index.ts";
import type { AddonFiles } from "../source.ts";
import { Binding } from "./binding.ts";
import { LuaLanguage } from "./language.ts";
import { showResults } from "./show.ts";

export interface RunnerOptions {
  /** Is shown each addon's Lua before its files run. Tests add their globals here. */
  readonly onOpen?: (lua: LuaContext) => void;
  /** Milliseconds since 1970, for `os.time` and `os.date`. Default: the real date. */
  readonly date?: () => number;
}

/** Ends a loop of slow calls into the client, which would take hours to spend its steps. One SQL statement may take 5 s. */
const MAX_CALL_SECONDS = 8;

const CONSOLE: Caller = { name: "(console)", may: () => true };

/** One caller's Lua. */
export class LuaContext {
  constructor(
    readonly scope: Scope,
    readonly language: LuaLanguage,
  ) {}

  get state(): LuaState {
    return this.language.state;
  }

  /** Loads the store and the assets, which the files then find at hand. */
  prepare(): Promise<void> {
    return prepareData(this.scope);
  }

  run(chunk: Chunk) {
    return this.scope.charge("events", () => this.state.run(chunk));
  }

  /** Runs a file for the console. */
  async runFile(source: Uint8Array, name: string): Promise<void> {
    const chunk = compile(source, name);
    await prepareData(this.scope, new TextDecoder().decode(source));
    this.run(chunk);
  }

  /** Runs an expression or statements, and gives the results as JSON. */
  async evaluate(text: string): Promise<string | undefined> {
    const chunk = compileLine(text);
    if (needsData(text)) await prepareData(this.scope, text);
    const results = this.run(chunk);
    return results.length === 0 ? undefined : showResults(results);
  }
}

function compileLine(text: string): Chunk {
  try {
    return compile(`return ${text}`, "console");
  } catch (error) {
    if (!(error instanceof LuaSyntaxError)) throw error;
    return compile(text, "console");
  }
}

export function compileFile(path: string, files: AddonFiles): Chunk {
  const source = files.get(path);
  if (!source) throw new Error(`${path} is listed in "files", but is not a file inside the addon's folder`);
  return compile(source, path);
}

/** One client's Lua engine, with the API bound into it. */
export class LuaRunner {
  readonly #engine: LuaEngine;
  readonly #binding = new Binding();

  constructor(
    private readonly client: ClientHost,
    private readonly options: RunnerOptions,
  ) {
    this.#engine = new LuaEngine({ clock: client.clock, date: options.date });
  }

  compileFiles(paths: readonly string[], files: AddonFiles): Chunk[] {
    return paths.map((path) => compileFile(path, files));
  }

  /** `onFatal` hears when it has run out of stack, memory or time. */
  openAddon(caller: Caller, dir: string, onFatal: (reason: string) => void): LuaContext {
    const onHalt = (halt: LuaHalt): void => void (halt.reason !== "budget" && onFatal(halt.message));
    const print = (line: string): void => this.client.log(line);
    const lua = this.#open(caller, this.#engine.createState({ print, onHalt }), onFatal);
    lua.state.globals.set("ADDON", lua.language.give({ id: caller.name, dir }));
    this.options.onOpen?.(lua);
    return lua;
  }

  openConsole(): LuaContext {
    const print = (line: string): void => this.client.notify(line);
    const lua = this.#open(CONSOLE, this.#engine.createState({ print, unsandboxed: true }));
    lua.state.globals.set("ADDON", lua.language.give({ id: CONSOLE.name }));
    return lua;
  }

  #open(caller: Caller, state: LuaState, onFatal?: (reason: string) => void): LuaContext {
    const callers = Callers.of(this.client);
    const checkTime = (): void => {
      if (!callers.running || this.client.clock.now() - callers.runningSince < MAX_CALL_SECONDS * 1000) return;
      onFatal?.(`one call of its code went on for over ${MAX_CALL_SECONDS} s`);
      throw new LuaHalt("budget");
    };
    const language = new LuaLanguage(state, this.#binding.userdataOf, checkTime);
    const client = new Client(this.client, caller, language);
    state.globals.set("hafen", this.#binding.hafenOf(client, language));
    return new LuaContext(Handle.scopeOf(client), language);
  }
}
