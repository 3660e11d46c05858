import { createInterface } from "node:readline";
import { printableLines } from "../base/faults.ts";
import type { Application } from "../client/application.ts";

/**
 * Runs each line of standard input as a console command, one after another. The end of the input does not quit.
 * `caughtUp` waits for the lines that have been read so far.
 */
export function readConsole({ console: commands, onQuit }: Application): { caughtUp(): Promise<void> } {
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
  let running = Promise.resolve();
  let open = true;
  // A terminal in raw mode sends Ctrl+C as a key.
  lines.on("SIGINT", () => process.emit("SIGINT"));
  lines.on("line", (line) => {
    running = running.then(async () => {
      const answer = open ? await commands.run(line) : undefined;
      if (answer) console[answer.isError ? "error" : "log"](printableLines(answer.text));
      if (terminal && open) lines.prompt();
    });
  });
  onQuit(() => {
    open = false;
    lines.close();
  });
  if (terminal) lines.prompt();
  return { caughtUp: () => running };
}
