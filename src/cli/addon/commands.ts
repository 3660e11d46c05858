import type { Command } from "commander";

const FOLDER = ["[folder]", "the addon's folder", "."] as const;

/** `stenness addon`. Each command loads its own code when it runs. */
export function addAddonCommands(root: Command): void {
  const addon = root.command("addon").description("make, check, test and pack a Lua addon");
  addon
    .command("new")
    .argument("<folder>", "where to make it; the last part of the path is its id")
    .description("make a working addon, with editor completion and a test")
    .action(async (folder: string) => (await import("./new.ts")).newAddon(folder));
  addon
    .command("check")
    .argument(...FOLDER)
    .description("find manifest errors, syntax errors, and protected calls without their permission")
    .action(async (folder: string) => (await import("./check.ts")).checkCommand(folder));
  addon
    .command("test")
    .argument(...FOLDER)
    .description("run the Lua files in its tests folder, with no window, in the practice world")
    .option("--only <text>", "only the tests whose name holds this")
    .option("--scenario <name>", "which practice world (default: homestead)")
    .action(async (folder: string, options: object) => (await import("./test.ts")).testAddon(folder, options));
  addon
    .command("pack")
    .argument(...FOLDER)
    .description("check it, and make the zip that players drop on their window")
    .option("--out <file>", "the zip's path (default: ID-VERSION.zip, beside the folder)")
    .action(async (folder: string, options: object) => (await import("./pack.ts")).packAddon(folder, options));
}
