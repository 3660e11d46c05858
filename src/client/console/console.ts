import { messageOf } from "../../base/errors.ts";

export interface Command {
  readonly summary: string;
  /** Gets the words after the command's name. What it returns is shown. */
  run(words: readonly string[]): string | undefined | Promise<string | undefined>;
}

/** Runs the lines that the player types after a colon. */
export class Console {
  readonly #commands: ReadonlyMap<string, Command>;

  constructor(commands: Readonly<Record<string, Command>>) {
    const list = (): string => [...this.#commands].map(([name, { summary }]) => `:${name}  ${summary}`).join("\n");
    this.#commands = new Map([...Object.entries(commands), ["help", { summary: "List the commands", run: list }]]);
  }

  /** Gives the answer. A command that fails is an answer too. */
  async run(line: string): Promise<{ readonly text: string; readonly isError: boolean } | undefined> {
    const [name, ...words] = line.match(/\S+/g) ?? [];
    if (name === undefined) return undefined;
    try {
      const command = this.#commands.get(name);
      if (!command) throw new Error(`There is no command :${name}. :help lists them.`);
      const text = await command.run(words);
      return text === undefined ? undefined : { text, isError: false };
    } catch (error) {
      return { text: messageOf(error), isError: true };
    }
  }
}
