import type { Addon } from "../../addons/addon.ts";
import type { ConsoleCommand } from "../../api/core/host.ts";
import { messageOf } from "../../base/errors.ts";
import type { Application } from "../application.ts";
import { installMacros } from "../macros/install.ts";
import { buildAddonsPage } from "./addons-page.ts";
import { AddonManager, type AddonOptions } from "./manager.ts";

/** Loads the addons, follows their files, and gives the player the commands and the page for them. */
export function installAddons(application: Application, options: AddonOptions = {}): AddonManager {
  const manager = new AddonManager(application, options);
  const { system } = manager;
  const inBackground = (work: Promise<void>): void =>
    void work.catch((error) => application.notify(`The addons could not be loaded: ${messageOf(error)}`, true));

  application.console.register("reload", {
    summary: "Load the addons afresh; sessions stay online",
    async run() {
      await system.reload();
      const loaded = [...system.addons.values()].filter(({ status }) => status === "loaded");
      return `Loaded ${loaded.length} of ${system.addons.size} addons.`;
    },
  });
  application.console.register("addons", addonsCommand(manager));
  application.console.register("lua", {
    summary: "Run Lua with every permission, and show its result",
    usage: "EXPRESSION",
    async run(_words, { rest }) {
      if (rest === "") throw new Error("Usage: :lua EXPRESSION");
      const shown = await system.inConsole((lua) => lua.evaluate(rest));
      return shown && `lua= ${shown}`;
    },
  });
  application.optionPages.add({
    title: "AddOns",
    build: (column) => buildAddonsPage(column, manager, () => inBackground(system.reload())),
  });
  installMacros(application, system);

  const stopFollowing = application.platform.host.addons.onSave((id) =>
    inBackground(
      system.reloadOnly([id]).then(() => {
        if (system.addons.get(id)?.status === "loaded") application.notify(`[${id}] reloaded`);
      }),
    ),
  );
  application.beforeQuit(() => {
    stopFollowing();
    return system.close();
  });
  inBackground(system.reload());
  // Addons count on hearing a session from its first message.
  application.holdLogins(system.settled);
  return manager;
}

function addonsCommand(manager: AddonManager): ConsoleCommand {
  const { system } = manager;
  const usage = "[enable|disable ID]";
  return {
    summary: "List the addons, or turn one on or off from the next reload",
    usage,
    complete: (words) => [["enable", "disable"], [...system.addons.keys()]][words.length] ?? [],
    async run([verb, id, ...surplus]) {
      await system.settled;
      if (verb === undefined) return [...system.addons.values()].map(describe).join("\n") || "No addons are installed.";
      if ((verb !== "enable" && verb !== "disable") || id === undefined || surplus.length > 0) {
        throw new Error(`Usage: :addons ${usage}`);
      }
      const addon = system.addons.get(id);
      if (!addon) throw new Error(`There is no addon ${id}. :addons lists them, and :reload looks for new ones.`);
      if (verb === "disable") manager.disable(id);
      else if (!(await manager.enable(addon))) return `${id} stays disabled.`;
      return `${id} is ${verb}d from the next :reload.`;
    },
  };
}

function describe({ info: { id, version, status, reason } }: Addon): string {
  return `${id}${version ? ` ${version}` : ""} [${status}]${reason ? ` ${reason}` : ""}`;
}
