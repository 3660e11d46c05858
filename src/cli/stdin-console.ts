import { createInterface } from "node:readline";
import type { Application } from "../client/application.ts";

/** Runs each line of standard input as a console command, one after another. The end of the input does not quit. */
export async function readConsole({ console: commands, onQuit }: Application): Promise<void> {
  const { stdin, stdout } = process;
  const terminal = stdin.isTTY === true && stdout.isTTY === true;
  const completer = (line: string): [string[], string] => {
    const { choices } = commands.complete(line.replace(/^:/, ""));
    return [[...choices], /[^\s:]*$/.exec(line)![0]];
  };
  const lines = createInterface({
    input: stdin,
    ...(terminal && { output: stdout, completer }),
    terminal,
    prompt: ":",
  });
  // A terminal in raw mode sends Ctrl+C as a key.
  lines.on("SIGINT", () => process.emit("SIGINT"));
  onQuit(() => lines.close());
  if (terminal) lines.prompt();
  for await (const line of lines) {
    const answer = await commands.run(line);
    if (answer) console[answer.isError ? "error" : "log"](answer.text);
    if (terminal) lines.prompt();
  }
}
