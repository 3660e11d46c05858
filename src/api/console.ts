import type { Cancel } from "../base/owner.ts";
import { callback, check, text, word } from "./core/checks.ts";
import { Collection } from "./core/collection.ts";
import { Sub } from "./core/events.ts";
import { ApiError, Handle } from "./core/handle.ts";
import type { Scope } from "./core/scope.ts";
import { declareVerbs } from "./core/verbs.ts";
import type { SessionScope } from "./game/session-scope.ts";

/** The commands of all callers, by name. */
class TakenCommands {
  readonly subs = new Map<string, Sub>();
}

/** The caller's own console commands. A string filter matches a part of the name. */
export class Commands extends Collection<Sub> {
  constructor(scope: Scope) {
    super(
      scope,
      () => [...scope.shared(TakenCommands).subs.values()].filter((sub) => Handle.scopeOf(sub) === scope),
      (sub) => sub.key(),
    );
  }

  /**
   * Adds the command `:name`. The handler gets the words after it: double quotes group, and a backslash escapes.
   * The newest handler of a name takes it over, but the client's own commands cannot be taken.
   */
  on(name: string, handler: (words: string[]) => void): Sub {
    const { scope } = this;
    const { subs } = scope.shared(TakenCommands);
    const holder = subs.get(name);
    if (!holder && scope.client.console.has(name)) {
      throw new ApiError(`Commands.on: :${name} is one of the client's own commands.`);
    }
    const loser = holder && Handle.scopeOf(holder.off());
    if (loser && loser !== scope) scope.log(`took the command :${name} over from ${loser.caller.name}`);
    const unregister: Cancel = scope.client.console.register(name, {
      summary: `From the addon ${scope.caller.name}`,
      run: (words) => void scope.run("hooks", handler, [...words]),
    });
    const sub = new Sub(scope, name, () => {
      unregister();
      subs.delete(name);
    });
    if (!scope.disposed) subs.set(name, sub);
    return sub;
  }

  /** The caller's command of that name. */
  get(name: string): Sub | undefined {
    return this.find((sub) => sub.key() === name);
  }
}

declareVerbs(Commands, "Commands", {
  on: {
    args: [
      ["name", word],
      ["handler", callback<never>()],
    ],
  },
  get: { args: [["name", text]] },
});

/** The console, as typed at one session. */
export class SessionConsole extends Handle {
  readonly #within: SessionScope;

  constructor(within: SessionScope) {
    super(within.scope);
    this.#within = within;
  }

  /** Runs a line, given without its colon. Its answer or its failure is shown to the player, and does not raise. */
  run(line: string): Promise<void> {
    const { client } = this.scope;
    return client.console.run(line, this.#within.require("SessionConsole.run")).then((answer) => {
      if (answer) client.notify(answer.text, answer.isError);
    });
  }
}

const commandLine = check<string>(
  "a command without its colon",
  (value) => typeof value === "string" && /^\s*[^\s:]/.test(value),
);

declareVerbs(SessionConsole, "SessionConsole", { run: { permission: "console.run", args: [["line", commandLine]] } });
