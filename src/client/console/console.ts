import type { ConsoleAnswer, ConsoleCommand, ConsoleHost, SessionHost } from "../../api/core/host.ts";
import { messageOf } from "../../base/errors.ts";
import type { Cancel } from "../../base/owner.ts";

/** A word is a run of plain characters, escaped ones and quoted stretches. A quote left open runs to the end. */
const WORD = /(?:[^\s"\\]|\\.?|"(?:[^"\\]|\\.?)*"?)+/gsu;

/** Double quotes group, and a backslash escapes. */
function splitWords(line: string): string[] {
  return (line.match(WORD) ?? []).map((word) => word.replace(/\\(.?)|"/gsu, "$1"));
}

function quoted(word: string): string {
  return /[\s"\\]/.test(word) ? `"${word.replace(/["\\]/g, "\\$&")}"` : word;
}

interface Completion {
  /** The line, made longer as far as all the choices agree. */
  readonly line: string;
  readonly choices: readonly string[];
}

/** The commands that follow a colon. */
export class Console implements ConsoleHost {
  readonly #commands = new Map<string, ConsoleCommand>();

  constructor(private readonly current: () => SessionHost | undefined) {
    this.register("help", {
      summary: "List the commands, or explain one",
      usage: "[COMMAND]",
      run: ([name]) =>
        name === undefined ? this.#names.map((each) => this.#summary(each)).join("\n") : this.#explain(name),
      complete: (words) => (words.length === 0 ? this.#names : []),
    });
  }

  register(name: string, command: ConsoleCommand): Cancel {
    if (!/^[^\s"\\]+$/.test(name)) throw new Error("A command's name is one word.");
    if (this.#commands.has(name)) throw new Error(`There is already a command :${name}.`);
    this.#commands.set(name, command);
    return () => {
      if (this.#commands.get(name) === command) this.#commands.delete(name);
    };
  }

  has(name: string): boolean {
    return this.#commands.has(name);
  }

  /** A command that fails is an answer too. A leading colon is allowed. */
  async run(typed: string, session = this.current()): Promise<ConsoleAnswer | undefined> {
    const [, name, rest = ""] = /^\s*:?(\S+)\s*(.*)$/su.exec(typed) ?? [];
    if (name === undefined || name === ":") return undefined;
    try {
      const text = await this.#named(name).run(splitWords(rest), { rest, session });
      return text === undefined ? undefined : { text, isError: false };
    } catch (error) {
      return { text: messageOf(error), isError: true };
    }
  }

  complete(line: string): Completion {
    const last = [...line.matchAll(WORD)].at(-1);
    const start = last && last.index + last[0].length === line.length ? last.index : line.length;
    const [name, ...words] = splitWords(line.slice(0, start));
    const [partial = ""] = splitWords(line.slice(start));
    const offered = name === undefined ? this.#names : (this.#commands.get(name)?.complete?.(words) ?? []);
    const choices = offered.filter((choice) => choice.toLowerCase().startsWith(partial.toLowerCase()));
    const [first = ""] = choices;
    if (choices.length === 1) return { line: `${line.slice(0, start)}${quoted(first)} `, choices };
    let shared = first.length;
    while (!choices.every((choice) => choice.startsWith(first.slice(0, shared)))) shared--;
    return { line: shared > partial.length ? line.slice(0, start) + quoted(first.slice(0, shared)) : line, choices };
  }

  get #names(): string[] {
    return [...this.#commands.keys()].sort();
  }

  #named(name: string): ConsoleCommand {
    const command = this.#commands.get(name);
    if (!command) throw new Error(`There is no command :${name}. :help lists them.`);
    return command;
  }

  #summary(name: string): string {
    return `:${name} - ${this.#named(name).summary}`;
  }

  #explain(name: string): string {
    const { usage = "", summary } = this.#named(name);
    return `${`:${name} ${usage}`.trim()}\n${summary}`;
  }
}
