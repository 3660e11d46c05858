import { readFileSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { messageOf } from "../base/errors.ts";
import { printableLines } from "../base/faults.ts";
import { packageFile } from "../host/package-files.ts";
import { addAddonCommands } from "./addon/commands.ts";
import type { HeadlessCommand } from "./headless.ts";
import type { PlayCommand } from "./play.ts";

// Each command loads its own code when it runs, so that none pays for the start-up of another.

/** A practice server has this many accounts at most, and a client that many sessions. */
const MAX_SESSIONS = 500;
/** Timers overflow at 24 days. */
const MAX_SECONDS = 24 * 86_400;

const HOME = ["--home <folder>", "keep data there instead of in the user's data folder"] as const;
const ADDONS = ["--addons <folder>", "load the addons in there instead of those in the data folder"] as const;

const ELSEWHERE = "\nIf that is in the data folder, --home names another.";

const ENVIRONMENT = `
Environment:
  STENNESS_HOME     the data folder, as --home
  STENNESS_TOKEN    a login token in hex, for --user
  STENNESS_COOKIE   a session cookie in hex, for --user; skips the auth server, so PORT is the game's
  STENNESS_BROWSER  the Chrome, Edge or Chromium program to open the window with`;

export async function main(argv: readonly string[]): Promise<void> {
  // A reader that has had enough, such as `head`, is no error.
  process.stdout.on("error", () => {});
  try {
    await program(argv).parseAsync(withoutServerArguments(argv));
  } catch (error) {
    console.error(printableLines(`stenness: ${messageOf(error)}${isDenied(error) ? ELSEWHERE : ""}`));
    process.exitCode = 1;
  }
  // A script may have left timers or sockets open. The exit waits for piped output to be written.
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

function isDenied(error: unknown): boolean {
  return error instanceof Error && /\b(EACCES|EROFS|EPERM)\b/.test(error.message);
}

function withoutServerArguments(argv: readonly string[]): readonly string[] {
  return argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv;
}

function program(argv: readonly string[]): Command {
  const helloArgs = argv.slice(withoutServerArguments(argv).length + 1);
  const root = new Command("stenness")
    .description("An unofficial Haven & Hearth client. With no command, it opens the game in a window.")
    .version(JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version)
    .usage("[command] [options] [-- arguments for the server]")
    .enablePositionalOptions()
    .showHelpAfterError("Add --help to see what is accepted.");
  const optionsOf = <Options>(command: Command): Options => ({ ...command.optsWithGlobals(), helloArgs }) as Options;

  addWindowOptions(addServerOptions(root))
    .argument("[command]")
    .action(async (unknown: string | undefined) => {
      if (unknown !== undefined) root.error(`error: unknown command '${unknown}'`);
      await (await import("./play.ts")).play(optionsOf(root));
    });

  const headless = addJobOptions(addServerOptions(root.command("headless")))
    .description("run with no window; standard input is the console")
    .addOption(new Option("--practice", "enter the practice world").conflicts(["server", "user"]))
    .option("--sessions <count>", "with --practice: how many characters enter", wholeNumber(1, MAX_SESSIONS))
    .option("--character <name>", "which character to play (default: the first)")
    .action(async () => (await import("./headless.ts")).headless(optionsOf(headless)));

  const practice = addWorldOptions(root.command("practice"))
    .description("run only the practice server, on loopback")
    .option("--accounts <count>", "how many accounts it has (default: 4)", wholeNumber(1, MAX_SESSIONS))
    .option("--port <number>", "the port for logging in (default: a free one)", wholeNumber(0, 0xffff))
    .option("--json", "print its ports, certificate file and accounts as one line of JSON")
    .action(async () => (await import("./practice.ts")).practice(optionsOf(practice)));

  const replay = root
    .command("replay <file>")
    .description("play a recording")
    .option("--speed <factor>", "how fast (default: 1)", decimal(1000))
    .option("--resources <url>", "where its server's resources are, unless that was the practice world")
    .option("--headless", "with no window; quits when the recording ends")
    .option(...ADDONS)
    .option(...HOME);
  addWindowOptions(addJobOptions(replay)).action(async (file: string) => {
    const options = { ...optionsOf<HeadlessCommand & PlayCommand & { headless?: boolean }>(replay), replay: file };
    if ((options.record ?? options.server ?? options.user) !== undefined)
      throw new Error("A replay has no server, and cannot be recorded.");
    if (options.headless) return (await import("./headless.ts")).headless(options);
    if ((options.script ?? options.lua ?? options.approve ?? options.for ?? options.screenshot) === undefined)
      return (await import("./play.ts")).play(options);
    throw new Error("--script, --lua, --approve, --for and --screenshot need --headless.");
  });

  root
    .command("scrub <file> <copy>")
    .description("copy a recording without its names, chat and keys, to send with a report")
    .action(async (file: string, copy: string) => (await import("./scrub.ts")).scrub(file, copy));

  addAddonCommands(root);

  const res = root.command("res").description("look into a resource file");
  res
    .command("info <file>")
    .description("list its version and layers")
    .option("--json", "as JSON")
    .action(async (file: string, options: { json?: boolean }) => (await import("./res.ts")).resInfo(file, options));
  res
    .command("extract <file> <folder>")
    .description("write its pictures, sounds, models and other layers to a folder")
    .action(async (file: string, folder: string) => (await import("./res.ts")).resExtract(file, folder));
  const view = addWindowOptions(res.command("view <file-or-name>"))
    .description("show its model in a window, with its animations")
    .option("--resources <folder-or-url>", "where names are looked up (default: the practice world)")
    .option("--with <file-or-name...>", "models and poses to put on its skeleton")
    .option(...HOME)
    .action(async (subject: string) => (await import("./res/view.ts")).resView(subject, view.opts()));
  return root;
}

function addWindowOptions(command: Command): Command {
  return command
    .option("--port <number>", "the port that serves the page (default: a free one)", wholeNumber(0, 0xffff))
    .option("--no-open", "only print the page's address");
}

function addJobOptions(command: Command): Command {
  return command
    .option("--script <file>", "run a JS or TS module, whose default export gets the client, and then quit")
    .option("--lua <file>", "run a Lua file as :lua would, and then quit")
    .option("--approve", "grant the addons what they declare, for this run")
    .option("--for <seconds>", "stay that long, and then quit, whether or not a script is done", decimal(MAX_SECONDS))
    .option("--screenshot <file>", "save the interface as a PNG before quitting");
}

function addWorldOptions(command: Command): Command {
  return command
    .option(...HOME)
    .option("--scenario <name>", "which practice world (default: homestead)")
    .option("--seed <number>", "which landscape the practice world has", wholeNumber(0, 2 ** 31 - 1));
}

function addServerOptions(command: Command): Command {
  return addWorldOptions(command)
    .option("--server <host[:port]>", "the server to log in to (default: the official one)")
    .option("--user <name>", "log in at once, with a token, a cookie or a remembered login")
    .option("--certificate <file>", "with --server: trust this PEM certificate instead of the official authority")
    .option("--resources <url>", "with --server: where its resources are (default: https://HOST/res/)")
    .option(...ADDONS)
    .option("--record <file>", "record what the server sends; a second session goes to NAME-2, and so on")
    .addHelpText("after", ENVIRONMENT);
}

function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`It should be a whole number from ${low} to ${high}.`);
  };
}

function decimal(high: number): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`It should be a number up to ${high}, such as 2.5.`);
  };
}
